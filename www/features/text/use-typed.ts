import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Page } from "../../ui/page.ts";
import { type Erasing, erasingAfter } from "./erasing.ts";
import type { TextEdit } from "./field.ts";
import { type Typed, takeTyped } from "./typed.ts";

interface Typing {
  typed: (Typed & { caret: number }) | undefined;
  /** Whether the box holds edits that `typed` does not. */
  isAhead: boolean;
  edit(edit: TextEdit): void;
  revert(): void;
}

/** Text that is no puzzle yet, kept while another tab is shown. */
class Unfinished {
  typed: Typing["typed"];
}

/** Reads the box as it is edited, one reading at a time. */
export function useTyped(page: Page): Typing {
  const { workspace } = page;
  const { puzzle } = workspace.doc.value;
  // In an object, so that the end of each reading renders, even one that gave nothing.
  const [{ last }, setState] = useState<{ last?: Typing["typed"] }>({ last: page.own(Unfinished).typed });
  const typed = last?.puzzle === puzzle ? last : undefined;
  useLayoutEffect(() => {
    page.own(Unfinished).typed = typed?.error === undefined && !typed?.waiting ? undefined : typed;
  }, [typed]);
  const unread = useRef<TextEdit>(undefined);
  const isAhead = useRef(false);
  const erasing = useRef<Erasing>({ text: "", erased: 0 });
  // Otherwise an undo would bring the old text back with the old drawing.
  useLayoutEffect(() => setState((now) => (now.last && now.last.puzzle !== puzzle ? {} : now)), [puzzle]);

  const readAll = async (): Promise<void> => {
    const kind = workspace.kind.peek();
    let result: Typing["typed"];
    isAhead.current = true;
    while (unread.current) {
      // Chromium sends two events for each line of an inserted text, and reading after every one would take minutes.
      await new Promise((resolve) => setTimeout(resolve));
      const [[text, caret], { pasted }] = [unread.current.read(), unread.current];
      unread.current = undefined;
      const [now, doesAway] = erasingAfter(erasing.current, text);
      erasing.current = now;
      if (doesAway) workspace.history.value.endGroup();
      const read = workspace.kind.peek() === kind ? await takeTyped(page, text, pasted) : undefined;
      // The drawing has changed some other way, and its text is about to replace these edits.
      if (!read) unread.current = undefined;
      result = read && { ...read, caret };
    }
    isAhead.current = false;
    setState({ last: result });
  };

  return {
    typed,
    isAhead: isAhead.current,
    edit({ read, pasted }) {
      unread.current = { read, pasted: pasted || Boolean(unread.current?.pasted) };
      if (!isAhead.current) readAll();
    },
    revert: () => setState({}),
  };
}

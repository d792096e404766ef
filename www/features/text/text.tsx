import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isInputError } from "../../../js/lib/errors.ts";
import { writeDoc } from "../../model/doc.ts";
import { chooseFile } from "../../ui/files.ts";
import { usePage } from "../../ui/page.ts";
import { isLong } from "../incoming/found.ts";
import { offer, takeFiles } from "../incoming/incoming.tsx";
import { ERROR_ID, type FieldProps, type LongPaste } from "./field.ts";
import { LongField } from "./long-field.tsx";
import { ShortField } from "./short-field.tsx";
import { useTyped } from "./use-typed.ts";
import { words } from "./words.ts";
import "./text.css";

/** Past contest size, writing the text again after each stroke would make drawing slow. */
const MOST_PACKED_BYTES = 63_000;

export function TextBox(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const doc = workspace.doc.value;
  const { typed, isAhead, edit, revert } = useTyped(page);
  const [wantsLarge, setWantsLarge] = useState(false);
  const [paste, setPaste] = useState<LongPaste>();
  useLayoutEffect(() => setPaste(undefined), [paste]);
  const isUnread = isAhead || paste !== undefined;
  const isOwn = typed?.text === undefined && !isUnread;
  const hidden = isOwn && !wantsLarge && doc.puzzle.length > MOST_PACKED_BYTES;
  const own = useMemo(() => (!isOwn || hidden ? "" : writeDoc(workspace.engine, doc)), [doc.puzzle, isOwn, hidden]);
  const text = isUnread ? undefined : (typed?.text ?? own);
  const { error, waiting = [] } = typed ?? {};
  // The browser lays out the whole of its own box at once. The long one stays while the user types, however little is left.
  const long = useRef(false);
  long.current = paste !== undefined || isLong(text ?? "") || (long.current && !isOwn);
  const field: FieldProps = {
    text,
    label: t.text,
    isInvalid: error !== undefined,
    badLine: isInputError(error) ? error.line : undefined,
    onEdit: edit,
    onBlur: () => workspace.history.value.endGroup(),
  };
  const tab = useRef<HTMLDivElement>(null);
  const putBack = ({ detail: clicks }: MouseEvent): void => {
    revert();
    // The button goes, and the keyboard needs a place to stand. After a tap, that would bring up a phone's keys.
    if (clicks > 0) return;
    workspace.engine.turns.afterRender(() => tab.current?.querySelector<HTMLElement>("textarea, .cm-content")?.focus());
  };

  return (
    <div class="text stack" ref={tab}>
      <div class="row">
        <p class="muted small grow">{page.say(page.puzzle.value.words).format}</p>
        <button type="button" onClick={() => chooseFile((file) => takeFiles(page, [file]))}>
          <FolderOpen size={16} aria-hidden />
          {t.openFile}
        </button>
      </div>
      {hidden ? (
        <button type="button" onClick={() => setWantsLarge(true)}>
          {t.showText}
        </button>
      ) : long.current ? (
        <LongField {...field} paste={paste} caret={typed?.caret} />
      ) : (
        <ShortField {...field} onLongPaste={setPaste} />
      )}
      <p id={ERROR_ID} class="error" aria-live="polite">
        {error !== undefined && page.describe(error)}
      </p>
      {(error !== undefined || waiting[0]) && (
        <div class="row">
          {waiting[0] && (
            <button type="button" class="primary" onClick={() => offer(page, waiting)}>
              {waiting.length > 1
                ? t.choose(waiting.length)
                : t.readsAs(page.say(page.parts.puzzles[waiting[0].doc.kind].words).name)}
            </button>
          )}
          <button type="button" onClick={putBack}>
            {t.revert}
          </button>
        </div>
      )}
    </div>
  );
}

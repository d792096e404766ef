import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isInputError } from "../../lib/errors.ts";
import { t as common } from "../messages/common.ts";
import { describeError } from "../messages/errors.ts";
import { t } from "../messages/panel.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { chooseFile } from "../share/files.ts";
import { type Found, offer, readAny, readAs, takeFile } from "../share/incoming.ts";
import { writeDoc } from "../state/doc.ts";
import { expected } from "../state/ui.ts";
import { commit, history, stage } from "../state/workspace.ts";

/** A text box with more than a contest-size city in it makes the whole page slow. */
const MOST_PACKED_BYTES = 63_000;
const LINE_PIXELS = 20;
const GUTTER_LINES = 60;

/** What the user has typed. It stands until the drawing changes some other way. */
interface Typed {
  text: string;
  puzzle: Uint8Array;
  error?: unknown;
  /** Puzzles in it that wait for a click: several, or one of the other kind. */
  waiting?: Found[];
}

function readOtherKind(text: string): Found[] | undefined {
  try {
    return readAny(text);
  } catch {
    return undefined;
  }
}

function take(text: string, pasted: boolean): Typed {
  let [found, error]: [Found[] | undefined, unknown] = [undefined, undefined];
  try {
    found = readAs(stage.doc.value.kind, text);
  } catch (fault) {
    [found, error] = [readOtherKind(text), fault];
  }
  const [only] = found?.length === 1 ? found : [];
  // Half-typed text may happen to read as the other puzzle, so only a paste turns the page over to it.
  if (only && !error) {
    commit(only.doc, "text");
    expected.value = only.expected;
  } else if (found && pasted) {
    offer(found);
  }
  const taken = only && (pasted || !error);
  return {
    text,
    puzzle: stage.doc.value.puzzle,
    error: found && pasted ? undefined : error,
    waiting: taken ? undefined : found,
  };
}

export function TextBox(): JSX.Element {
  const doc = stage.doc.value;
  const [lastTyped, setTyped] = useState<Typed>();
  const [wantsLarge, setWantsLarge] = useState(false);
  const [scroll, setScroll] = useState(0);
  const typed = lastTyped?.puzzle === doc.puzzle ? lastTyped : undefined;
  // Otherwise an undo would bring the old text back with the old drawing.
  useLayoutEffect(() => setTyped(typed), [doc.puzzle]);
  const hidden = !typed && !wantsLarge && doc.puzzle.length > MOST_PACKED_BYTES;
  const own = useMemo(() => (typed || hidden ? "" : writeDoc(doc)), [doc.puzzle, !typed, hidden]);
  // Chromium sends two events for each line of an inserted text, and reading after every one would take minutes.
  const unread = useRef(false);
  const readSoon = (box: HTMLTextAreaElement, pasted: boolean): void => {
    if (unread.current) return;
    unread.current = true;
    setTimeout(() => {
      unread.current = false;
      if (stage.doc.value.kind === doc.kind) setTyped(take(box.value, pasted));
    });
  };
  const { error, waiting = [] } = typed ?? {};
  const badLine = isInputError(error) ? error.line : undefined;
  const firstLine = Math.floor(scroll / LINE_PIXELS) + 1;
  const lineCount = useMemo(() => (typed?.text ?? own).split("\n").length, [typed, own]);
  const numbers = Array.from(
    { length: Math.max(Math.min(GUTTER_LINES, lineCount - firstLine + 1), 0) },
    (_, at) => firstLine + at,
  );

  return (
    <div class="text stack">
      <div class="row">
        <p class="muted small grow">{PUZZLES[doc.kind].words().format}</p>
        <button type="button" onClick={() => chooseFile(takeFile)}>
          <FolderOpen size={16} aria-hidden />
          {t.value.openFile}
        </button>
      </div>
      {hidden ? (
        <button type="button" onClick={() => setWantsLarge(true)}>
          {t.value.showText}
        </button>
      ) : (
        <div class="editor">
          <div class="gutter" aria-hidden="true" style={{ top: `${-(scroll % LINE_PIXELS)}px` }}>
            {numbers.map((line) => (
              <div key={line} class={line === badLine ? "bad-line" : undefined}>
                <span>{line}</span>
              </div>
            ))}
          </div>
          <textarea
            aria-label={t.value.text}
            aria-invalid={error !== undefined}
            aria-describedby="text-error"
            value={unread.current ? undefined : (typed?.text ?? own)}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            onInput={(event) => readSoon(event.currentTarget, event.inputType === "insertFromPaste")}
            onScroll={(event) => setScroll(event.currentTarget.scrollTop)}
            onBlur={() => history().endGroup()}
          />
        </div>
      )}
      <p id="text-error" class="error" aria-live="polite">
        {error !== undefined && describeError(error)}
      </p>
      {(error !== undefined || waiting[0]) && (
        <div class="row">
          {waiting[0] && (
            <button type="button" class="primary" onClick={() => offer(waiting)}>
              {waiting.length > 1
                ? t.value.choose(waiting.length)
                : t.value.readsAs(common.value.kinds[waiting[0].doc.kind])}
            </button>
          )}
          <button type="button" onClick={() => setTyped(undefined)}>
            {t.value.revert}
          </button>
        </div>
      )}
    </div>
  );
}

import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isInputError } from "../../../lib/errors.ts";
import { writeDoc } from "../../model/doc.ts";
import { chooseFile } from "../../ui/files.ts";
import { usePage } from "../../ui/page.ts";
import { offer, takeFiles } from "../incoming/incoming.tsx";
import { type Typed, takeTyped } from "./typed.ts";
import { words } from "./words.ts";
import "./text.css";

/** A text box with more than a contest-size city in it makes the whole page slow. */
const MOST_PACKED_BYTES = 63_000;
const LINE_PIXELS = 20;
const GUTTER_LINES = 60;

export function TextBox(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const doc = workspace.doc.value;
  const [lastTyped, setTyped] = useState<Typed>();
  const [wantsLarge, setWantsLarge] = useState(false);
  const [scroll, setScroll] = useState(0);
  const typed = lastTyped?.puzzle === doc.puzzle ? lastTyped : undefined;
  // Otherwise an undo would bring the old text back with the old drawing.
  useLayoutEffect(() => setTyped(typed), [doc.puzzle]);
  const isOwn = typed?.text === undefined;
  const hidden = isOwn && !wantsLarge && doc.puzzle.length > MOST_PACKED_BYTES;
  const own = useMemo(() => (!isOwn || hidden ? "" : writeDoc(workspace.engine, doc)), [doc.puzzle, isOwn, hidden]);
  // Chromium sends two events for each line of an inserted text, and reading after every one would take minutes.
  const unread = useRef(false);
  const readSoon = (box: HTMLTextAreaElement, pasted: boolean): void => {
    if (unread.current) return;
    unread.current = true;
    setTimeout(() => {
      unread.current = false;
      if (workspace.kind.value === doc.kind) setTyped(takeTyped(page, box.value, pasted));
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
      ) : (
        <div class="text-box">
          <div class="gutter" aria-hidden="true" style={{ top: `${-(scroll % LINE_PIXELS)}px` }}>
            {numbers.map((line) => (
              <div key={line} class={line === badLine ? "bad-line" : undefined}>
                <span>{line}</span>
              </div>
            ))}
          </div>
          <textarea
            aria-label={t.text}
            aria-invalid={error !== undefined}
            aria-describedby="text-error"
            value={unread.current ? undefined : (typed?.text ?? own)}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            onInput={(event) => readSoon(event.currentTarget, event.inputType === "insertFromPaste")}
            onScroll={(event) => setScroll(event.currentTarget.scrollTop)}
            onBlur={() => workspace.history.value.endGroup()}
          />
        </div>
      )}
      <p id="text-error" class="error" aria-live="polite">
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
          <button type="button" onClick={() => setTyped(undefined)}>
            {t.revert}
          </button>
        </div>
      )}
    </div>
  );
}

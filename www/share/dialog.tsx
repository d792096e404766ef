import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../lib/wasm/stepladder.js";
import { t as common } from "../messages/common.ts";
import { readCount } from "../messages/numbers.ts";
import { LANGUAGES } from "../panel/listings.ts";
import { Dialog } from "../parts/dialog.tsx";
import { writeDoc } from "../state/doc.ts";
import { notify, notifyError } from "../state/notices.ts";
import { player, stage } from "../state/workspace.ts";
import { copyText, download } from "./files.ts";
import { downloadText, EmbedField, LinkField, useFragment } from "./links.tsx";
import { sheet, worksheet } from "./papers.ts";
import { gif, png, svg } from "./pictures.ts";
import { csv, jsonLines } from "./tables.ts";
import { type Range, Task } from "./task.ts";
import { t } from "./words.ts";

const USUAL_RANGE = 20n;
const MOST_STEPS = { gif: 1000, sheet: 200, jsonLines: 1_000_000 };

type Make = (task: Task) => Blob | Promise<Blob>;

/** One export at a time. Closing the dialog cancels it, and so does another puzzle. */
function useExport(): { share: number | undefined; start(ending: string, make: Make): void; cancel(): void } {
  const [share, setShare] = useState<number>();
  const control = useRef(new AbortController());
  const cancel = (): void => {
    control.current.abort();
    setShare(undefined);
  };
  useLayoutEffect(() => cancel, [stage.doc.value]);
  const start = async (ending: string, make: Make): Promise<void> => {
    cancel();
    control.current = new AbortController();
    const { signal } = control.current;
    try {
      const file = await make(new Task(signal, setShare));
      signal.throwIfAborted();
      download(`${stage.doc.value.kind}${ending}`, file);
    } catch (error) {
      if (!signal.aborted) notifyError(error);
    }
    if (!signal.aborted) setShare(undefined);
  };
  return { share, start, cancel };
}

function readRange(from: string, to: string, length: bigint): Range | undefined {
  const [first, last] = [readCount(from, length), readCount(to, length)];
  return first && last && first <= last && last <= length ? { first: first - 1n, last: last - 1n } : undefined;
}

export function ShareDialog(): JSX.Element {
  useLayoutEffect(() => player.pause(), []);
  const [doc, length, fragment] = [stage.doc.value, stage.run.value.length ?? 0n, useFragment()];
  const here = player.position.value.step + 1n;
  const first = here >= length ? (length > USUAL_RANGE ? length - USUAL_RANGE + 1n : 1n) : here;
  const last = first + USUAL_RANGE > length ? length : first + USUAL_RANGE - 1n;
  // Until they are typed in, the fields follow the run, which a hard search delivers late.
  const [from = String(first), setFrom] = useState<string>();
  const [to = String(last), setTo] = useState<string>();
  const range = readRange(from, to, length);
  const { share, start, cancel } = useExport();

  const button = (label: string, onClick: () => void, disabled = false): JSX.Element => (
    <button key={label} type="button" disabled={disabled} onClick={onClick}>
      {label}
    </button>
  );
  const ranged = (
    label: string,
    ending: string,
    most: number,
    make: (task: Task, range: Range) => Promise<Blob>,
  ): JSX.Element =>
    button(
      label,
      () =>
        range &&
        (range.last - range.first < most
          ? start(ending, (task) => make(task, range))
          : notify(t.value.longRange(most))),
      !range,
    );
  const words = t.value;
  return (
    <Dialog title={common.value.share}>
      <LinkField fragment={fragment} />
      <h3>{words.puzzle}</h3>
      <div class="row">
        {button(words.plain, () => copyText(writeDoc(doc)))}
        {(Object.keys(LANGUAGES) as Language[]).map((language) =>
          button(LANGUAGES[language].name, () => copyText(writeDoc(doc, language))),
        )}
        <button type="button" class="link" onClick={() => downloadText(doc)}>
          {words.file}
        </button>
      </div>
      <h3>{words.thisStep}</h3>
      <div class="row">
        {button("SVG", () => start(".svg", svg))}
        {button("PNG", () => start(".png", png))}
        {button(words.csv, () => start(".csv", csv))}
        {button(words.worksheet, () => start("-worksheet.html", worksheet), length === 0n)}
      </div>
      <h3>{words.range}</h3>
      <div class="fields">
        <label class="field">
          {words.from}
          <input value={from} aria-invalid={!range} onInput={(event) => setFrom(event.currentTarget.value)} />
        </label>
        <label class="field">
          {words.to}
          <input value={to} aria-invalid={!range} onInput={(event) => setTo(event.currentTarget.value)} />
        </label>
      </div>
      {!range && (
        <p class="error" role="alert">
          {length === 0n ? words.noTrace : words.badRange(length)}
        </p>
      )}
      <div class="row">
        {ranged("GIF", ".gif", MOST_STEPS.gif, gif)}
        {ranged(words.sheet, "-steps.html", MOST_STEPS.sheet, sheet)}
        {ranged("JSON Lines", ".jsonl", MOST_STEPS.jsonLines, jsonLines)}
      </div>
      <EmbedField fragment={fragment} range={range} />
      {share !== undefined && (
        <div class="row export-progress">
          <progress class="grow" aria-label={words.exporting} value={share} />
          {button(common.value.cancel, cancel)}
        </div>
      )}
    </Dialog>
  );
}

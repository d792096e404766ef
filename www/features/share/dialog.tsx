import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../lib/wasm/stepladder.js";
import { writeDoc } from "../../model/doc.ts";
import { START, split } from "../../model/position.ts";
import { LANGUAGES } from "../../model/view.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { copyText, download } from "../../ui/files.ts";
import { readCount } from "../../ui/numbers.ts";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { downloadText, EmbedField, LinkField, useFragment } from "./links.tsx";
import { gif, png, svg } from "./pictures.ts";
import { csv, jsonLines } from "./tables.ts";
import { type Range, Task } from "./task.ts";
import { words } from "./words.ts";
import "./share.css";

const USUAL_RANGE = 20n;
const MOST_STEPS = { gif: 1000, jsonLines: 1_000_000 };

type Make = (task: Task) => Blob | Promise<Blob>;

/** One export at a time. Closing the dialog cancels it, and so does another puzzle. */
function useExport(): { share: number | undefined; start(ending: string, make: Make): void; cancel(): void } {
  const page = usePage();
  const { workspace } = page;
  const [share, setShare] = useState<number>();
  const control = useRef(new AbortController());
  const cancel = (): void => {
    control.current.abort();
    setShare(undefined);
  };
  useLayoutEffect(() => cancel, [workspace.doc.value]);
  const start = async (ending: string, make: Make): Promise<void> => {
    cancel();
    control.current = new AbortController();
    const { signal } = control.current;
    try {
      const file = await make(new Task(page, signal, setShare));
      signal.throwIfAborted();
      download(page, `${workspace.doc.value.kind}${ending}`, file);
    } catch (error) {
      if (!signal.aborted) page.notifyError(error);
    }
    if (!signal.aborted) setShare(undefined);
  };
  return { share, start, cancel };
}

function readRange(from: string, to: string, length: bigint): Range | undefined {
  const [first, last] = [readCount(from, length), readCount(to, length)];
  return first && last && first <= last && last <= length ? { first: first - 1n, last: last - 1n } : undefined;
}

export function ShareDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { engine, player } = workspace;
  useLayoutEffect(() => player.pause(), []);
  const [doc, length, fragment] = [
    workspace.doc.value,
    workspace.player.shown.value.run.value.length ?? 0n,
    useFragment(),
  ];
  const { frame } = player.shown.value;
  const here = split(frame.value?.position ?? START).step + 1n;
  const first = here >= length ? (length > USUAL_RANGE ? length - USUAL_RANGE + 1n : 1n) : here;
  const last = first + USUAL_RANGE > length ? length : first + USUAL_RANGE - 1n;
  // Until they are typed in, the fields follow the run, which a hard search delivers late.
  const [from = String(first), setFrom] = useState<string>();
  const [to = String(last), setTo] = useState<string>();
  const range = readRange(from, to, length);
  const { share, start, cancel } = useExport();
  const Sharing = page.activity.value?.Sharing;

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
          : page.notify(() => page.say(words).longRange(most))),
      !range,
    );
  return (
    <Dialog title={title}>
      <LinkField fragment={fragment} />
      {Sharing && <Sharing />}
      <h3>{t.puzzle}</h3>
      <div class="row">
        {button(t.plain, () => copyText(page, writeDoc(engine, doc)))}
        {(Object.keys(LANGUAGES) as Language[]).map((language) =>
          button(LANGUAGES[language].name, () => copyText(page, writeDoc(engine, doc, language))),
        )}
        <button type="button" class="link" onClick={() => downloadText(page)}>
          {t.file}
        </button>
      </div>
      <h3>{t.thisStep}</h3>
      <div class="row">
        {button("SVG", () => start(".svg", svg))}
        {button("PNG", () => start(".png", png))}
        {button(t.csv, () => start(".csv", csv))}
      </div>
      <h3>{t.range}</h3>
      <div class="fields">
        <label class="field">
          {t.from}
          <input value={from} aria-invalid={!range} onInput={(event) => setFrom(event.currentTarget.value)} />
        </label>
        <label class="field">
          {t.to}
          <input value={to} aria-invalid={!range} onInput={(event) => setTo(event.currentTarget.value)} />
        </label>
      </div>
      {!range && (
        <p class="error" role="alert">
          {length === 0n ? t.noTrace : t.badRange(length)}
        </p>
      )}
      <div class="row">
        {ranged("GIF", ".gif", MOST_STEPS.gif, gif)}
        {ranged("JSON Lines", ".jsonl", MOST_STEPS.jsonLines, jsonLines)}
      </div>
      <div class="row">
        {page.parts.papers?.map((part) => button(page.say(part.name), () => page.openDialog(part)))}
      </div>
      <EmbedField fragment={fragment} range={range} />
      {share !== undefined && (
        <div class="row export-progress">
          <progress class="grow" aria-label={t.exporting} value={share} />
          {button(page.say(common).cancel, cancel)}
        </div>
      )}
    </Dialog>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/files.ts";
import { readCount } from "../../ui/numbers.ts";
import { usePage } from "../../ui/page.ts";
import { sheet, worksheet } from "./papers.ts";
import { words } from "./words.ts";

const USUAL_RANGE = 20n;
const MOST_STEPS = 200;

export function WorksheetDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const { doc, player } = page.workspace;
  const { run, spec } = player.shown.value;
  // A worksheet's key must be right.
  const asksNothing = !run.value.length || Boolean(spec.value.mistake || spec.value.program);
  const save = (): void => download(page, `${doc.value.kind}-worksheet.html`, worksheet(page));
  return (
    <Dialog title={title}>
      <button type="button" disabled={asksNothing} onClick={save}>
        {page.say(words).download}
      </button>
    </Dialog>
  );
}

export function StepSheetDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [t, { doc, player }] = [page.say(words), page.workspace];
  const length = player.shown.value.run.value.length ?? 0n;
  const [from, setFrom] = useState("1");
  const [to, setTo] = useState(String(length < USUAL_RANGE ? length : USUAL_RANGE));
  const [first, last] = [readCount(from, length), readCount(to, length)];
  const steps = first && last && first <= last && last <= length && last - first < MOST_STEPS && { first, last };
  const save = (): void => {
    if (steps) download(page, `${doc.value.kind}-steps.html`, sheet(page, steps.first - 1n, steps.last - 1n));
  };
  return (
    <Dialog title={title}>
      <div class="fields">
        <label class="field">
          {t.from}
          <input value={from} onInput={(event) => setFrom(event.currentTarget.value)} />
        </label>
        <label class="field">
          {t.to}
          <input value={to} onInput={(event) => setTo(event.currentTarget.value)} />
        </label>
      </div>
      <button type="button" disabled={!steps} onClick={save}>
        {t.download}
      </button>
    </Dialog>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { readCount } from "../../ui/numbers.ts";
import { usePage } from "../../ui/page.ts";
import { type Make, Proof } from "./proof.tsx";
import { draftSteps } from "./steps.tsx";
import { words } from "./words.ts";

const USUAL_STEPS = 12n;
const MOST_STEPS = 200;

export function StepsDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [t, { doc, player }] = [page.say(words), page.workspace];
  useLayoutEffect(() => player.pause(), []);
  const run = player.shown.value.run.value;
  const [length, here] = [run.length ?? 0n, player.position.value.step + 1n];
  const end = here + USUAL_STEPS > length ? length : here + USUAL_STEPS - 1n;
  // Until they are typed in, the fields follow the run, which a hard search delivers late.
  const [from = String(end > USUAL_STEPS ? end - USUAL_STEPS + 1n : 1n), setFrom] = useState<string>();
  const [to = String(end), setTo] = useState<string>();
  const [first = 0n, last = 0n] = [readCount(from, length), readCount(to, length)];
  const isRange = first > 0n && first <= last && last <= length;
  const fault =
    length === 0n ? t.noRun : !isRange ? t.badRange(length) : last - first >= MOST_STEPS && t.longRange(MOST_STEPS);
  const make = useMemo<Make | undefined>(
    () => (fault ? undefined : (drafting) => draftSteps(drafting, first - 1n, last - 1n)),
    [first, last, run, t],
  );
  const field = (label: string, value: string, set: (typed: string) => void): JSX.Element => (
    <label class="field">
      {label}
      <input value={value} aria-invalid={Boolean(fault)} onInput={(event) => set(event.currentTarget.value)} />
    </label>
  );
  return (
    <Dialog title={title} wide>
      <Proof make={make} name={`${doc.value.kind}-steps`}>
        <p class="muted small">{t.aboutSteps}</p>
        <div class="fields">
          {field(t.from, from, setFrom)}
          {field(t.to, to, setTo)}
        </div>
        {fault && (
          <p class="error" role="alert">
            {fault}
          </p>
        )}
      </Proof>
    </Dialog>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { usePage } from "../../ui/page.ts";
import { RangeFields, useRange } from "../share/range.tsx";
import { stepCount } from "../share/steps.ts";
import { type Make, Proof } from "./proof.tsx";
import { draftSteps } from "./steps.tsx";
import { words } from "./words.ts";

const MOST_STEPS = 200;
/** Such a run is printed to its end, unless the teacher says otherwise. */
const SHORT_RUN = 48n;

export function StepsDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [t, { doc, player }] = [page.say(words), page.workspace];
  useLayoutEffect(() => player.pause(), []);
  const board = player.shown.value;
  const fields = useRange([board], SHORT_RUN);
  const { range } = fields;
  const isLong = range !== undefined && stepCount(range) > MOST_STEPS;
  const make = useMemo<Make | undefined>(
    () => (range && !isLong ? (drafting) => draftSteps(drafting, range) : undefined),
    [range?.first, range?.last, board.run.value, t],
  );
  return (
    <Dialog title={title} wide>
      <Proof make={make} name={`${doc.value.kind}-steps`}>
        <p class="muted small">{t.aboutSteps}</p>
        <RangeFields {...fields} />
        {isLong && (
          <p class="error small" role="alert">
            {t.longRange(MOST_STEPS)}
          </p>
        )}
      </Proof>
    </Dialog>
  );
}

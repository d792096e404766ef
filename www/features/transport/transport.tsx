import type { JSX } from "preact";
import type { Counter } from "../../../js/lib/wasm/stepladder.js";
import { Big } from "../../ui/big.tsx";
import { positionText, totalsAt } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { Scrubber, SpeedSelect, StepButtons } from "./controls.tsx";
import { GoToDialog } from "./go-to.tsx";
import { Sentences } from "./sentence.tsx";
import { SkipMenu } from "./skip-menu.tsx";
import { words } from "./words.ts";

function RunningTotals(): JSX.Element | null {
  const page = usePage();
  const [{ board, player }, { counters }] = [page.workspace, page.say(common)];
  if (player.boards.value.length > 1) return null;
  return (
    <dl class="totals" data-testid="totals">
      {Object.entries(totalsAt(page, board.frame.value)).map(([counter, count]) => (
        <div key={counter}>
          <dt>{counters[counter as Counter]}</dt>
          <dd>
            <Big count={count} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function StepNumber(): JSX.Element {
  const page = usePage();
  const goTo = (): void => {
    page.dialog.value = GoToDialog;
  };
  return (
    <button
      type="button"
      class="quiet step-number"
      data-testid="step"
      title={page.say(words).goTo}
      aria-haspopup="dialog"
      onClick={goTo}
    >
      {positionText(page)}
    </button>
  );
}

export function Transport(): JSX.Element {
  const page = usePage();
  const locked = page.runLocked.value;
  return (
    <section class="transport" aria-label={page.say(words).transport}>
      <div class="narration">
        <Sentences />
        {!locked && !page.hidden.value.includes("answer") && <RunningTotals />}
      </div>
      {!locked && (
        <div class="controls">
          <StepButtons />
          <SkipMenu />
          <SpeedSelect />
          <Scrubber />
          <StepNumber />
        </div>
      )}
    </section>
  );
}

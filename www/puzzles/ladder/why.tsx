import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type LadderSolution, ladderReason } from "../../../lib/wasm/stepladder.js";
import { showOverlay, useOverlayCleanup } from "../../board/overlays.ts";
import { attempt } from "../../engine/engine.ts";
import { useJob } from "../../engine/use-job.ts";
import { t as common } from "../../messages/common.ts";
import { JobStatus } from "../../parts/job-status.tsx";
import { stage } from "../../state/workspace.ts";
import { t } from "./why-words.ts";

function Cycle({ tokens }: { tokens: number[] }): JSX.Element {
  return (
    <li class="cycle">
      {tokens.map((token) => (
        <span key={token} class="cycle-link">
          <span class={`token token-${(token - 1) % 10}`}>{token}</span>
          <ArrowRight size={14} />
        </span>
      ))}
      <span class={`token again token-${((tokens[0] ?? 1) - 1) % 10}`}>{tokens[0]}</span>
    </li>
  );
}

export function LadderWhy(): JSX.Element | null {
  const { puzzle, options } = stage.doc.value;
  const reason = useMemo(() => attempt(() => ladderReason(puzzle)), [puzzle]);
  const exact = useJob("solve", [{ kind: "ladder", puzzle, options: { budget: "unlimited" } }]);
  const showCycles = (): void => showOverlay({ kind: "reason", spots: [] }, () => t.value.cyclesShown);
  useEffect(showCycles, [stage.doc.value]);
  useOverlayCleanup();
  if (!reason) return null;

  const { cycles, bound, stuck } = reason;
  const budget = options.budget === "unlimited" ? Infinity : Number(options.budget);
  const { answer, added = [] } = (exact.value as LadderSolution | undefined) ?? {};
  const words = t.value;
  return (
    <>
      <p>{words.cycles}</p>
      <ul class="cycles">
        {cycles.map((tokens) => (
          <Cycle key={tokens[0]} tokens={tokens} />
        ))}
      </ul>
      <p>{bound === 0 ? words.home : words.bound(cycles.length + bound, cycles.length)}</p>
      {answer === undefined && bound > budget && <p class="verdict">{words.boundOverBudget(budget)}</p>}
      <JobStatus job={exact} />
      {answer !== undefined && answer > 0 && <p>{answer === bound ? words.tight(answer) : words.loose(answer)}</p>}
      {answer !== undefined && answer > budget && <p class="verdict">{words.overBudget(answer, budget)}</p>}
      {answer === -1 && (
        <p class="verdict">
          {words.noRepair} {stuck === undefined ? words.jointly : words.stuck(stuck)}
        </p>
      )}
      <div class="row">
        {added.length > 0 && (
          <button
            type="button"
            onClick={() => showOverlay({ kind: "answer", spots: added }, () => common.value.repairShown(added.length))}
          >
            {words.showRungs(added.length)}
          </button>
        )}
        {stuck !== undefined && (
          <button
            type="button"
            onClick={() => showOverlay({ kind: "reason", spots: [], token: stuck }, () => t.value.stuck(stuck))}
          >
            {words.showToken(stuck)}
          </button>
        )}
        <button type="button" onClick={showCycles}>
          {words.showCycles}
        </button>
      </div>
    </>
  );
}

import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { LadderSolution } from "../../../lib/wasm/stepladder.js";
import { showOverlay, useOverlayCleanup } from "../../ui/board/overlays.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { usePage } from "../../ui/page.ts";
import { useJob } from "../../ui/use-job.ts";
import { words } from "./why-words.ts";
import "./why.css";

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
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { puzzle, options } = workspace.doc.value;
  const reason = useMemo(() => workspace.engine.attempt((wasm) => wasm.ladderReason(puzzle)), [puzzle]);
  const exact = useJob("solve", [{ kind: "ladder", puzzle, options: { budget: "unlimited" } }]);
  const showCycles = (): void => showOverlay(page, { kind: "reason", spots: [] }, () => page.say(words).cyclesShown);
  useEffect(showCycles, [workspace.doc.value]);
  useOverlayCleanup();
  if (!reason) return null;

  const { cycles, bound, stuck } = reason;
  const budget = options.budget === "unlimited" ? Infinity : Number(options.budget);
  const { answer, added = [] } = (exact.value as LadderSolution | undefined) ?? {};
  return (
    <>
      <p>{t.cycles}</p>
      <ul class="cycles">
        {cycles.map((tokens) => (
          <Cycle key={tokens[0]} tokens={tokens} />
        ))}
      </ul>
      <p>{bound === 0 ? t.home : t.bound(cycles.length + bound, cycles.length)}</p>
      {answer === undefined && bound > budget && <p class="verdict">{t.boundOverBudget(budget)}</p>}
      <JobStatus job={exact} />
      {answer !== undefined && answer > 0 && <p>{answer === bound ? t.tight(answer) : t.loose(answer)}</p>}
      {answer !== undefined && answer > budget && <p class="verdict">{t.overBudget(answer, budget)}</p>}
      {answer === -1 && (
        <p class="verdict">
          {t.noRepair} {stuck === undefined ? t.jointly : t.stuck(stuck)}
        </p>
      )}
      <div class="row">
        {added.length > 0 && (
          <button
            type="button"
            onClick={() =>
              showOverlay(
                page,
                { kind: "answer", spots: added },
                () => page.say(page.puzzle.value.words).solution?.shown({ answer: added.length }) ?? "",
              )
            }
          >
            {t.showRungs(added.length)}
          </button>
        )}
        {stuck !== undefined && (
          <button
            type="button"
            onClick={() =>
              showOverlay(page, { kind: "reason", spots: [], token: stuck }, () => page.say(words).stuck(stuck))
            }
          >
            {t.showToken(stuck)}
          </button>
        )}
        <button type="button" onClick={showCycles}>
          {t.showCycles}
        </button>
      </div>
    </>
  );
}

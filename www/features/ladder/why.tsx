import { computed } from "@preact/signals";
import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import type { LadderSolution } from "../../../js/lib/wasm/stepladder.js";
import { telling } from "../../../js/lib/words/ladder.ts";
import type { Overlay } from "../../model/board.ts";
import { followJob } from "../../model/job.ts";
import type { Explainer } from "../../ui/explainer.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { usePage } from "../../ui/page.ts";
import { explained, isStepping } from "../why/direction.ts";
import { words } from "./why-words.ts";
import "./why.css";

type Picture = Overlay & { name: string; label: string };

const colourOf = (token: number) => ({ "--token": `var(--token-${(token - 1) % 10})` });

function Cycle({ tokens }: { tokens: number[] }): JSX.Element {
  return (
    <li class="cycle">
      {tokens.map((token) => (
        <span key={token} class="cycle-link">
          <span class="token" style={colourOf(token)}>
            {token}
          </span>
          <ArrowRight size={14} />
        </span>
      ))}
      <span class="token again" style={colourOf(tokens[0] ?? 1)}>
        {tokens[0]}
      </span>
    </li>
  );
}

export class Reasons {
  readonly exact;
  readonly #puzzle = computed(() => explained(this.page.workspace, "ladder")?.puzzle);
  readonly reason = computed(() => {
    const puzzle = this.#puzzle.value;
    return puzzle && this.page.workspace.engine.attempt((wasm) => wasm.ladderReason(puzzle));
  });
  readonly solution = computed(() => this.exact.value.value as LadderSolution | undefined);
  readonly pictures = computed(() => {
    const [t, stuck, added = []] = [this.page.say(words), this.reason.value?.stuck, this.solution.value?.added];
    const repaired = (): string => this.page.say(telling.solutionShown)({ answer: added.length });
    const pictures: Picture[] = [
      { name: "cycles", label: t.showCycles, kind: "reason", spots: [], caption: () => t.cyclesShown },
    ];
    if (added.length > 0)
      pictures.push({
        name: "rungs",
        label: t.showRungs(added.length),
        kind: "answer",
        spots: added,
        caption: repaired,
      });
    if (stuck !== undefined) {
      const caption = (): string => t.stuck(stuck);
      pictures.push({ name: "token", label: t.showToken(stuck), kind: "reason", spots: [], token: stuck, caption });
    }
    return pictures;
  });
  readonly picture = computed(() => {
    const [pictures, wanted] = [this.pictures.value, this.page.workspace.activity.value?.state.show];
    // Where there is no repair to show, a token that is stuck is the plainest reason.
    return pictures.find(({ name }) => name === wanted) ?? pictures.at(wanted === "rungs" ? -1 : 0);
  });

  constructor(private readonly page: Explainer) {
    this.exact = followJob(page.workspace.engine, "solve", () => {
      const puzzle = this.#puzzle.value;
      return puzzle && [{ kind: "ladder", puzzle, options: { budget: "unlimited" } }];
    });
  }
}

export function LadderWhy(): JSX.Element | null {
  const page = usePage();
  const [{ workspace }, t, reasons] = [page, page.say(words), page.own(Reasons)];
  const [{ options }, reason, answer] = [workspace.doc.value, reasons.reason.value, reasons.solution.value?.answer];
  if (!reason) return null;

  const { cycles, bound, stuck } = reason;
  const budget = options.budget === "unlimited" ? Infinity : Number(options.budget);
  const added = reasons.solution.value?.added ?? [];
  // While a long search goes on, the cycles are all that is known.
  const usesCycles =
    (workspace.activity.value?.state.show ?? "cycles") === "cycles" || (answer === undefined && bound > budget);
  return (
    <>
      {added.length > 0 && <p>{t.repair(added.map(page.say(page.puzzle.value.words).spot))}</p>}
      {bound === 0 && <p>{t.home}</p>}
      {usesCycles && (
        <>
          <p>{t.cycles}</p>
          <ul class="cycles">
            {cycles.map((tokens) => (
              <Cycle key={tokens[0]} tokens={tokens} />
            ))}
          </ul>
          {bound > 0 && <p>{t.bound(cycles.length + bound, cycles.length)}</p>}
          {answer === undefined && bound > budget && <p class="verdict">{t.boundOverBudget(budget)}</p>}
          {answer !== undefined && answer > 0 && <p>{answer === bound ? t.tight(answer) : t.loose(answer)}</p>}
        </>
      )}
      <JobStatus job={reasons.exact.value} />
      {answer !== undefined && answer > budget && <p class="verdict">{t.overBudget(answer, budget)}</p>}
      {answer === -1 && (
        <p class="verdict">
          {t.noRepair} {stuck === undefined ? t.jointly : t.stuck(stuck)}
        </p>
      )}
      <div class="row">
        {reasons.pictures.value.toReversed().map(({ name, label }) => (
          <button
            key={name}
            type="button"
            aria-pressed={!isStepping(workspace) && name === reasons.picture.value?.name}
            onClick={() => workspace.record({ show: name })}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LadderSolution } from "../../../js/lib/wasm/stepladder.js";
import type { Overlay } from "../../model/board.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { usePage } from "../../ui/page.ts";
import { useJob } from "../../ui/use-job.ts";
import { useShown } from "../why/shown.ts";
import { words } from "./why-words.ts";
import "./why.css";

type Picture = Overlay & { name: string; label: string };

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
  const { answer, added = [] } = (exact.value as LadderSolution | undefined) ?? {};
  const stuck = reason?.stuck;
  const repaired = (): string => page.say(page.puzzle.value.words).solution?.shown({ answer: added.length }) ?? "";
  const pictures: Picture[] = [
    { name: "cycles", label: t.showCycles, kind: "reason", spots: [], caption: () => page.say(words).cyclesShown },
  ];
  if (added.length > 0)
    pictures.push({ name: "rungs", label: t.showRungs(added.length), kind: "answer", spots: added, caption: repaired });
  if (stuck !== undefined) {
    const caption = (): string => page.say(words).stuck(stuck);
    pictures.push({ name: "token", label: t.showToken(stuck), kind: "reason", spots: [], token: stuck, caption });
  }
  const wanted = workspace.activity.value?.state.show;
  const shown = pictures.find(({ name }) => name === wanted) ?? pictures[0];
  const isShown = useShown(shown?.name ?? "", shown);
  if (!reason) return null;

  const { cycles, bound } = reason;
  const budget = options.budget === "unlimited" ? Infinity : Number(options.budget);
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
        {pictures.map(({ name, label }) => (
          <button
            key={name}
            type="button"
            aria-pressed={isShown && name === shown?.name}
            onClick={() => workspace.record({ show: name })}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

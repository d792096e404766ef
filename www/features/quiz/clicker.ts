import { useRef } from "preact/hooks";
import type { Asked } from "../../../js/lib/wasm/stepladder.js";
import { useClicker } from "../../ui/clicker.ts";
import { usePage } from "../../ui/page.ts";
import { type Round, recordRound, roundAfter, SHOWN } from "./round.ts";

/** At the projector a click shows the answer, and the next asks again. In a lesson, that next one turns the page. */
export function useQuizClicker(round: Round, question: Asked | undefined): void {
  const { workspace, presenting } = usePage();
  const trail = useRef<{ left: Round; reached: Round }[]>([]);
  const following = (): Round | undefined => {
    if (!question) return undefined;
    if (round.given === undefined) return { ...round, picked: [], given: SHOWN };
    if (workspace.setting.value.lesson) return undefined;
    const reached = roundAfter(workspace, round, question);
    trail.current.push({ left: round, reached });
    return reached;
  };
  const preceding = (): Round | undefined => {
    if (round.given !== undefined) return round.given === SHOWN ? { ...round, given: undefined } : undefined;
    const { left, reached } = trail.current.pop() ?? {};
    return reached?.seed === round.seed && reached.asked === round.asked ? left : undefined;
  };
  useClicker((click) => {
    const wanted = presenting.value && (click === "forward" ? following() : preceding());
    if (wanted) recordRound(workspace, wanted);
    return Boolean(wanted);
  }, true);
}

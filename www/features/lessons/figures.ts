// The numbers that a page's text takes from a real run, so that a lesson need state no result of its own.
import type { Counter, Solution } from "../../../js/lib/wasm/stepladder.js";
import { n } from "../../../js/lib/words/numbers.ts";
import type { Engine } from "../../engine/engine.ts";
import { type Doc, withHandle } from "../../model/doc.ts";
import { END } from "../../model/position.ts";
import { common } from "../../ui/words.ts";

export type FigureName = "answer" | "steps" | Counter;
/** Ready to show. A run has only the totals that its algorithm counts. */
export type RunFigures = Partial<Record<FigureName, string>>;

const NAMES = ["answer", "steps", ...Object.keys(common.en.counters)];

export const everyFigureAs = (sign: string): RunFigures => Object.fromEntries(NAMES.map((name) => [name, sign]));

/**
 * Runs a puzzle apart from the board, which the learner is free to change.
 * One that is too hard for a frame gives nothing, unless it is handed a worker's solution.
 */
export function figuresOf(engine: Engine, doc: Doc, solution?: Solution): RunFigures | undefined {
  return withHandle(engine, doc, (handle) => {
    const quick = handle.load(doc, "algorithm", END);
    const loaded = !quick.solution && solution ? handle.solved(solution, END) : quick;
    if (!loaded.solution) return undefined;
    const counts = { answer: loaded.solution.answer, steps: loaded.length, ...loaded.frame?.step.totals };
    return Object.fromEntries(
      Object.entries(counts).flatMap(([name, count]) => (count === undefined ? [] : [[name, n(count)]])),
    );
  });
}

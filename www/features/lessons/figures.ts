// The numbers that a page's text takes from a real run, so that a lesson need state no result of its own.

import { choiceOf } from "../../../js/lib/run-choice.ts";
import type { Counter, Doc, RunSpec, Solution } from "../../../js/lib/wasm/stepladder.js";
import { n } from "../../../js/lib/words/numbers.ts";
import type { Engine } from "../../engine/engine.ts";
import { withHandle, withOptions } from "../../model/doc.ts";
import { END } from "../../model/position.ts";
import type { View } from "../../model/view.ts";
import { common } from "../../ui/words.ts";

export type FigureName = "answer" | "steps" | Counter;
/** Ready to show. A run has only the totals that its algorithm counts. The names of a second board's end in `2`. */
export type RunFigures = Partial<Record<`${FigureName}${"" | "2"}`, string>>;

const NAMES = ["answer", "steps", ...Object.keys(common.en.counters)].flatMap((name) => [name, `${name}2`]);

export const everyFigureAs = (sign: string): RunFigures => Object.fromEntries(NAMES.map((name) => [name, sign]));

function countsOf(engine: Engine, doc: Doc, spec: RunSpec, solution?: Solution): object | undefined {
  const own = withOptions(doc, spec.options);
  return withHandle(engine, own, (handle) => {
    const quick = handle.load(own, choiceOf({ ...spec, program: false }), END);
    const loaded = !quick.solution && solution ? handle.solved(solution, END) : quick;
    if (!loaded.solution) return undefined;
    const answer = spec.mistake ? loaded.runAnswer : loaded.solution.answer;
    return { answer, steps: loaded.length, ...loaded.frame?.step.totals };
  });
}

/**
 * Runs what a view shows apart from the board, which the learner is free to change.
 * A puzzle that is too hard for a frame gives nothing, unless it is handed a worker's solution.
 */
export function figuresOf(engine: Engine, { doc, runs = [{}] }: View, solution?: Solution): RunFigures | undefined {
  const all = runs.map((run) => countsOf(engine, doc, run, solution));
  if (all.includes(undefined)) return undefined;
  const named = all.flatMap((counts = {}, at) =>
    Object.entries(counts).flatMap(([name, count]) =>
      count === undefined ? [] : [[at ? `${name}2` : name, n(count)]],
    ),
  );
  return Object.fromEntries(named);
}

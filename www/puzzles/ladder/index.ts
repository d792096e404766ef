import type { FrameOf, LadderDetail, LadderEvent, Language, Options } from "../../../lib/wasm/stepladder.js";
import type { PuzzleView } from "../types.ts";
import { examples } from "./examples.ts";
import { sentences } from "./sentences.ts";
import { LadderWhy } from "./why.tsx";
import { words } from "./words.ts";

type LadderMoment = FrameOf<LadderEvent, LadderDetail>;

function sentence({ step, detail }: LadderMoment, options: Options): string {
  if (detail.walk) return sentences.value.walk(detail.walk);
  const word = sentences.value[step.kind] as (event: LadderEvent, detail: LadderDetail, options: Options) => string;
  return word(step, detail, options);
}

function variables(
  { step, detail }: LadderMoment,
  { algorithm }: Options,
  language: Language,
): Record<string, unknown> {
  // The Python backtracking counts from 0, on the widened array.
  const widened = language === "python" && algorithm === "backtracking";
  const index = (value: number): number => value - Number(widened);
  const { depth, placed, walk } = detail;
  if (walk)
    return { token: index(walk.token), row: walk.arrived ? undefined : index(walk.row), line: index(walk.line) };
  // On these two lines the new rung is not yet counted.
  const counted = placed - Number(step.kind === "place" || step.kind === "swap");
  const inSearch =
    algorithm !== "combinations" && depth !== undefined && step.kind !== "deepen" && step.kind !== "done";
  return {
    depth: step.kind === "done" ? undefined : depth,
    remaining: inSearch ? depth - counted : undefined,
    ...("row" in step && { row: index(step.row), column: widened ? 2 * step.column - 1 : step.column }),
    ...("wires" in step && { first: step.wires[0], second: step.wires[1] }),
    ...("token" in step && { token: step.token }),
    ...("bound" in step && { cycles: step.cycles, bound: step.bound }),
  };
}

export const ladder: PuzzleView = {
  statementUrl: "https://www.acmicpc.net/problem/15684",
  examples,
  tools: ["draw"],
  comparisons: [
    [
      { algorithm: "backtracking", check: "early-exit" },
      { algorithm: "backtracking", check: "full" },
    ],
    [{ algorithm: "backtracking", check: "early-exit" }, { algorithm: "cycles" }],
    [
      { algorithm: "backtracking", check: "early-exit" },
      { algorithm: "combinations", check: "early-exit" },
    ],
  ],
  usualDensity: 40,
  Why: LadderWhy,
  words: () => words.value,
  legend: () => ["given", "tried", "final", "home", "miss"],
  moves: ({ algorithm }) => (algorithm === "cycles" ? ["into", "deepen"] : ["into", "over", "out", "check", "deepen"]),
  listing: ({ algorithm, check }) =>
    `ladder/${algorithm}${algorithm === "backtracking" && check === "full" ? "-full" : ""}`,
  sentence: (moment, options) => sentence(moment as LadderMoment, options),
  variables: (moment, options, language) => variables(moment as LadderMoment, options, language),
};

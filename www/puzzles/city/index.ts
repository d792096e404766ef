import type { CityDetail, CityEvent, FrameOf, Options } from "../../../lib/wasm/stepladder.js";
import { n } from "../../messages/numbers.ts";
import type { PuzzleView } from "../types.ts";
import { examples } from "./examples.ts";
import { type Context, sentences } from "./sentences.ts";
import { CityWhy } from "./why.tsx";
import { words } from "./words.ts";

type CityMoment = FrameOf<CityEvent, CityDetail>;

function sentence({ step, detail }: CityMoment, { algorithm }: Options): string {
  const word = sentences.value[step.kind] as (event: CityEvent, context: Context) => string;
  return word(step, {
    ...detail,
    outgoing: algorithm === "table-outgoing",
    memo: algorithm === "memo",
    routes: step.totals.routes ?? 0,
  });
}

function variables({ step }: CityMoment): Record<string, unknown> {
  return {
    ...("row" in step && { row: step.row, column: step.column }),
    ...("direction" in step && { direction: step.direction.toUpperCase() }),
    ...("down" in step && { down: step.down, right: step.right }),
    ...(step.kind === "return" && (step.rule === "sum" || step.rule === "no-turn") && { total: step.value }),
    ...(step.kind === "route" && { routes: n(step.totals.routes ?? 0) }),
  };
}

const isTable = ({ algorithm }: Options): boolean => algorithm === "table" || algorithm === "table-outgoing";

export const city: PuzzleView = {
  statementUrl: "https://school.programmers.co.kr/learn/courses/30/lessons/1832",
  examples,
  tools: ["blocked", "no-turn", "free"],
  comparisons: [
    [{ algorithm: "dfs" }, { algorithm: "table" }],
    [{ algorithm: "recursion" }, { algorithm: "memo" }],
    [{ algorithm: "table" }, { algorithm: "table-outgoing" }],
  ],
  usualDensity: 20,
  Why: CityWhy,
  words: () => words.value,
  legend: (options) => [
    "start",
    "goal",
    "blocked",
    "no-turn",
    ...(isTable(options) || options.algorithm === "memo" ? (["down", "right", "heat"] as const) : []),
    ...(isTable(options) ? [] : (["path"] as const)),
  ],
  moves: (options) => (isTable(options) ? ["row"] : ["over", "out", options.algorithm === "memo" ? "hit" : "route"]),
  listing: ({ algorithm }) => `city/${algorithm}`,
  sentence: (moment, options) => sentence(moment as CityMoment, options),
  variables: (moment) => variables(moment as CityMoment),
};

import type { CityDetail, CityEvent, Options } from "../wasm/stepladder.js";
import { catalogue } from "./catalogue.ts";
import { type Context, sentences } from "./city-sentences.ts";
import type { Telling } from "./telling.ts";

export const isTable = ({ algorithm = "table" }: Options): boolean =>
  algorithm === "table" || algorithm === "table-outgoing";

const signs = {
  start: catalogue("start", "출발"),
  goal: catalogue("goal", "도착"),
  blocked: catalogue("blocked", "통행 금지"),
  noTurn: catalogue("no turn", "회전 금지"),
  down: catalogue("down", "아래"),
  right: catalogue("right", "오른쪽"),
  heat: catalogue("more routes", "경로가 많음"),
  path: catalogue("running calls", "실행 중인 호출"),
};

export const telling = {
  algorithms: catalogue(
    {
      table: "DP table (arriving)",
      "table-outgoing": "DP table (leaving)",
      recursion: "Recursion",
      memo: "Memo",
      dfs: "Depth-first search",
    },
    {
      table: "DP 표 (들어오는 경로)",
      "table-outgoing": "DP 표 (나가는 경로)",
      recursion: "재귀",
      memo: "메모이제이션",
      dfs: "깊이 우선 탐색",
    },
  ),
  signs,
  variant: () => undefined,
  legend: (options) => [
    "start",
    "goal",
    "blocked",
    "noTurn",
    ...(isTable(options) || options.algorithm === "memo" ? (["down", "right", "heat"] as const) : []),
    ...(isTable(options) ? [] : (["path"] as const)),
  ],
  sentence({ step, detail }, { algorithm }, locale) {
    const event = step as CityEvent;
    const word = sentences[locale][event.kind] as (event: CityEvent, context: Context) => string;
    return word(event, {
      ...(detail as CityDetail),
      outgoing: algorithm === "table-outgoing",
      memo: algorithm === "memo",
      routes: step.totals.routes ?? 0,
    });
  },
} satisfies Telling<keyof typeof signs>;

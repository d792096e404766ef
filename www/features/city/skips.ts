import type { Options } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { isTable } from "../../../js/lib/words/city.ts";
import type { Filters } from "../../ui/puzzle.ts";
import type { Skip } from "../../ui/skips.ts";

export const NEXT_ROW: Skip = {
  move: "row",
  words: catalogue(
    { name: "Next row", hint: "Run to the start of the table's next row" },
    { name: "다음 행", hint: "표의 다음 행이 시작될 때까지 실행합니다" },
  ),
};

export const NEXT_ROUTE: Skip = {
  move: { line: "route" },
  words: catalogue(
    { name: "Next route", hint: "Run until the next route is found" },
    { name: "다음 경로", hint: "다음 경로를 찾을 때까지 실행합니다" },
  ),
};

/** Recursion finds a route when it gets back to the start. */
export const NEXT_START: Skip = { ...NEXT_ROUTE, move: { line: "start" } };

export const NEXT_HIT: Skip = {
  move: { line: "hit" },
  words: catalogue(
    { name: "Next hit", hint: "Run to the next answer from the memo" },
    { name: "다음 적중", hint: "메모에서 답을 꺼낼 때까지 실행합니다" },
  ),
};

/** Every step changes a city's board, so that is no filter. */
export function filters(options: Options): Filters {
  if (isTable(options)) return { rows: ["row"] };
  if (options.algorithm === "memo") return { hits: [{ line: "hit" }] };
  return { routes: [{ line: options.algorithm === "dfs" ? "route" : "start" }] };
}

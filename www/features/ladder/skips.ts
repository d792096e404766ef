import type { Options } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import type { Filters } from "../../ui/puzzle.ts";
import type { Skip } from "../../ui/skips.ts";

export const INTO: Skip = {
  move: "into",
  words: catalogue(
    { name: "Into check", hint: "Walk this check token by token and row by row" },
    { name: "검사 안으로", hint: "이 검사를 말 하나씩, 한 행씩 따라갑니다" },
  ),
};

export const NEXT_CHECK: Skip = {
  move: { line: "check" },
  words: catalogue(
    { name: "Next check", hint: "Run to the next check of the ladder" },
    { name: "다음 검사", hint: "다음 사다리 검사까지 실행합니다" },
  ),
};

export const NEXT_CUT: Skip = {
  move: { line: "cut" },
  words: catalogue(
    { name: "Next cut", hint: "Run to the next branch that is pruned" },
    { name: "다음 가지치기", hint: "다음에 잘라 내는 가지까지 실행합니다" },
  ),
};

export const NEXT_DEPTH: Skip = {
  move: { line: "deepen" },
  words: catalogue(
    { name: "Next depth", hint: "Run to the round that adds more rungs" },
    { name: "다음 깊이", hint: "가로선을 더 많이 놓는 다음 깊이까지 실행합니다" },
  ),
};

export function filters({ algorithm }: Options): Filters {
  if (algorithm === "cycles") return { changes: [{ line: "swap" }] };
  const lines = algorithm === "combinations" ? ["choose"] : ["place", "remove"];
  return { changes: lines.map((line) => ({ line })), checks: [{ line: "check" }] };
}

import type { TreeSign } from "../wasm/stepladder.js";
import { catalogue } from "./catalogue.ts";

export const noCallsYet = catalogue("No call has been made so far.", "아직 호출이 없습니다.");

/** In the legend's order. */
export const treeSigns = catalogue<Record<TreeSign, string>>(
  {
    running: "current path",
    ahead: "still to come",
    failed: "failed",
    pruned: "skipped or pruned",
    repaired: "repaired",
    route: "route found",
    returned: "value returned",
    first: "first time",
    repeat: "repeated call",
    hit: "memo hit",
    astray: "goes wrong here",
    wedge: "folded calls",
  },
  {
    running: "실행 중인 호출",
    ahead: "아직 호출 전",
    failed: "실패",
    pruned: "건너뜀·가지치기",
    repaired: "성공",
    route: "경로 발견",
    returned: "반환값",
    first: "첫 계산",
    repeat: "중복 호출",
    hit: "메모 적중",
    astray: "여기서 틀림",
    wedge: "접힌 호출",
  },
);

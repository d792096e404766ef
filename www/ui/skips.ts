// The coarse moves that any search has.
import type { Move } from "../../js/lib/wasm/stepladder.js";
import { type Catalogue, catalogue } from "../../js/lib/words/catalogue.ts";

/** A coarse move through a run. */
export interface Skip {
  move: Move | "into";
  words: Catalogue<{ name: string; hint: string }>;
}

export const goesBack = (move: Move | "into"): boolean => typeof move === "object" && "back" in move;

export const OVER: Skip = {
  move: "over",
  words: catalogue(
    { name: "Over", hint: "Finish the call that starts here, in one move" },
    { name: "호출 넘기기", hint: "여기서 시작하는 호출을 한 번에 끝냅니다" },
  ),
};

export const OUT: Skip = {
  move: "out",
  words: catalogue(
    { name: "Out", hint: "Finish the call or check that is running" },
    { name: "밖으로", hint: "실행 중인 호출이나 검사를 끝냅니다" },
  ),
};

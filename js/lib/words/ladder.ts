import type { LadderDetail, LadderEvent, Options } from "../wasm/stepladder.js";
import { catalogue } from "./catalogue.ts";
import { sentences } from "./ladder-sentences.ts";
import type { Telling } from "./telling.ts";

export const checks = catalogue(
  { "early-exit": "Early exit", full: "Full" },
  { "early-exit": "조기 종료", full: "전부 확인" },
);

export const prunes = catalogue(
  { none: "No pruning", misplaced: "Pruning by misses", cycles: "Pruning by cycles" },
  { none: "가지치기 없음", misplaced: "빗나간 말로 가지치기", cycles: "사이클로 가지치기" },
);

const signs = {
  given: catalogue("given", "주어진 가로선"),
  tried: catalogue("tried", "시도 중"),
  added: catalogue("added", "추가함"),
  untried: catalogue("never tried", "시도하지 않음"),
  home: catalogue("home", "제자리"),
  miss: catalogue("misses", "빗나감"),
};

export const telling = {
  algorithms: catalogue(
    { backtracking: "Backtracking", combinations: "Combinations", cycles: "Cycles" },
    { backtracking: "백트래킹", combinations: "조합", cycles: "사이클" },
  ),
  signs,
  solutionShown: catalogue(
    ({ answer }: { answer: number }) =>
      `With ${answer === 1 ? "this rung" : `these ${answer} rungs`} added, every token gets home.`,
    ({ answer }) => `이 가로선 ${answer}개를 추가하면 모든 말이 제자리에 도착합니다.`,
  ),
  variant: ({ check = "early-exit", prune = "none" }, twin, locale) =>
    prune === (twin.prune ?? "none") ? checks[locale][check] : prunes[locale][prune],
  legend: (_, finding) => ["given", "tried", finding === "repair-never-tried" ? "untried" : "added", "home", "miss"],
  sentence(frame, options, locale) {
    const [step, detail] = [frame.step as LadderEvent, frame.detail as LadderDetail];
    if (detail.walk) return sentences[locale].walk(detail.walk);
    const word = sentences[locale][step.kind] as (event: LadderEvent, detail: LadderDetail, options: Options) => string;
    return word(step, detail, options);
  },
} satisfies Telling<keyof typeof signs>;

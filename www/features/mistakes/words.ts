import { MISTAKES, type MistakeText } from "../../../lib/mistakes.ts";
import { type Catalogue, catalogue } from "../../ui/catalogue.ts";
import { type Count, n } from "../../ui/numbers.ts";

export const mistakeText = (id: string): Catalogue<MistakeText> => MISTAKES[id as keyof typeof MISTAKES];

export const words = catalogue(
  {
    says: "My program says",
    find: "Find the cause",
    isRight: "That is the right answer to this puzzle.",
    matches: "These known mistakes give that answer here:",
    noMatch:
      "No known mistake gives that answer here. The command stepladder check can find a small puzzle that breaks your program.",
    gallery: "Common mistakes",
    all: "All mistakes",
    counterexample: "Open its smallest counterexample",
    answers: (wrong: number, right: number) =>
      wrong === right
        ? `Here it answers ${wrong}, which is right.`
        : `Here it answers ${wrong}, and the right answer is ${right}.`,
    parting: (step: Count) => `Go to step ${n(step)}, where they part`,
    neverParts: "On this puzzle the two take the same steps.",
  },
  {
    says: "내 프로그램의 출력",
    find: "원인 찾기",
    isRight: "이 퍼즐의 정답이 맞습니다.",
    matches: "이 퍼즐에서 그 답을 내는 실수입니다.",
    noMatch: "그 답을 내는 알려진 실수가 없습니다. stepladder check 명령으로 작은 반례를 찾아보세요.",
    gallery: "흔한 실수",
    all: "실수 목록",
    counterexample: "가장 작은 반례 열기",
    answers: (wrong, right) =>
      wrong === right
        ? `이 퍼즐에서는 맞는 답(${wrong})이 나옵니다.`
        : `이 퍼즐에서 나오는 답은 ${wrong}, 정답은 ${right}입니다.`,
    parting: (step) => `처음 갈라지는 ${n(step)}단계로 가기`,
    neverParts: "이 퍼즐에서는 두 실행이 똑같습니다.",
  },
);

import { MISTAKES, type MistakeText } from "../../lib/mistakes.ts";
import { catalogue } from "../messages/catalogue.ts";
import { type Count, n } from "../messages/numbers.ts";
import { locale } from "../state/preferences.ts";

export const mistakeText = (id: string): MistakeText => MISTAKES[id as keyof typeof MISTAKES][locale.value];

export const t = catalogue(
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
    ownWalk: "This program moves tokens against the rules, so they are not drawn once the two runs part.",
    faultyLine: "The faulty line",
    wrongAnswer: (answer: number) => `The wrong program answers ${answer}.`,
    goesAstray: (sentence: string) => `Wrong program: ${sentence}`,
  },
  {
    says: "내 프로그램의 출력",
    find: "원인 찾기",
    isRight: "이 문제의 정답이 맞습니다.",
    matches: "이 문제에서 그 답을 내는 실수입니다.",
    noMatch: "그 답을 내는 알려진 실수가 없습니다. stepladder check 명령으로 작은 반례를 찾아보세요.",
    gallery: "흔한 실수",
    all: "실수 목록",
    counterexample: "가장 작은 반례 열기",
    answers: (wrong, right) =>
      wrong === right
        ? `이 문제에서는 맞는 답(${wrong})이 나옵니다.`
        : `이 문제에서 나오는 답은 ${wrong}, 정답은 ${right}입니다.`,
    parting: (step) => `처음 갈라지는 ${n(step)}단계로 가기`,
    neverParts: "이 문제에서는 두 실행이 똑같습니다.",
    ownWalk: "이 프로그램은 말을 규칙과 다르게 움직이므로, 두 실행이 갈라진 뒤에는 말의 경로를 그리지 않습니다.",
    faultyLine: "잘못된 줄",
    wrongAnswer: (answer) => `틀린 프로그램의 답은 ${answer}입니다.`,
    goesAstray: (sentence) => `틀린 프로그램: ${sentence}`,
  },
);

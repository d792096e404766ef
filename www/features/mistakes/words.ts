import { MISTAKES, type MistakeText } from "../../../js/lib/mistakes.ts";
import { type Catalogue, catalogue } from "../../../js/lib/words/catalogue.ts";
import { type Count, n } from "../../../js/lib/words/numbers.ts";

export const mistakeText = (id: string): Catalogue<MistakeText> => MISTAKES[id as keyof typeof MISTAKES];

export const words = catalogue(
  {
    says: "My program says",
    find: "Find the cause",
    isRight: "That is the right answer to this puzzle.",
    rightInContest: "That is right by the contest's rules. The options chosen here give another answer.",
    isWrong: "That is not right.",
    answerIs: (answer: number) => `The answer is ${answer}.`,
    contestAnswerIs: (answer: number) => `By the contest's rules the answer is ${answer}.`,
    matches: (count: number): string =>
      count === 1 ? "This known mistake also gives yours here:" : "These known mistakes also give yours here:",
    noMatch: "No known mistake gives yours here.",
    checkSource: "Check your source on many puzzles",
    caveat: "One answer cannot show a cause, as other faults may give it too.",
    gallery: "Common mistakes",
    all: "All mistakes",
    lesson: "The lesson on this",
    counterexample: "Open its smallest counterexample",
    doesNotShow: "This mistake does no harm on the puzzle you had, so here is one where it does.",
    runAnyway: "Back to that puzzle",
    answers: (wrong: number, right: number) =>
      wrong === right
        ? `Here it answers ${wrong}, which is right.`
        : `Here it answers ${wrong}, and the right answer is ${right}.`,
    isRightHere: (right: boolean): string => `Here its answer is ${right ? "right" : "wrong"}.`,
    counts: "Counts of both runs",
    parting: (step: Count) => `Go to step ${n(step)}, where they part`,
    neverParts: "On this puzzle the two take the same steps.",
  },
  {
    says: "내 프로그램의 출력",
    find: "원인 찾기",
    isRight: "이 퍼즐의 정답이 맞습니다.",
    rightInContest: "대회 규칙으로는 정답입니다. 지금 고른 설정에서는 정답이 다릅니다.",
    isWrong: "정답이 아닙니다.",
    answerIs: (answer) => `정답은 ${answer}입니다.`,
    contestAnswerIs: (answer) => `대회 규칙에 따른 정답은 ${answer}입니다.`,
    matches: () => "다음 실수도 이 퍼즐에서 같은 값을 출력합니다.",
    noMatch: "알려진 실수 가운데 이 퍼즐에서 같은 값을 출력하는 것은 없습니다.",
    checkSource: "내 소스를 여러 퍼즐로 채점하기",
    caveat: "다른 실수도 같은 값을 낼 수 있어, 출력 하나로는 원인을 단정할 수 없습니다.",
    gallery: "흔한 실수",
    all: "실수 목록",
    lesson: "관련 수업 보기",
    counterexample: "가장 작은 반례 열기",
    doesNotShow: "보던 퍼즐에서는 이 실수가 드러나지 않아, 드러나는 퍼즐을 열었습니다.",
    runAnyway: "보던 퍼즐로 돌아가기",
    answers: (wrong, right) =>
      wrong === right
        ? `이 퍼즐에서는 맞는 답(${wrong})이 나옵니다.`
        : `이 퍼즐에서 나오는 답은 ${wrong}, 정답은 ${right}입니다.`,
    isRightHere: (right) => `이 퍼즐에서는 ${right ? "맞는" : "틀린"} 답이 나옵니다.`,
    counts: "두 실행의 횟수 비교",
    parting: (step) => `처음 갈라지는 ${n(step)}단계로 가기`,
    neverParts: "이 퍼즐에서는 두 실행이 똑같습니다.",
  },
);

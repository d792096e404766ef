import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { type Count, n } from "../../../js/lib/words/numbers.ts";

export const words = catalogue(
  {
    right: "Right.",
    shown: (reply: string) => `The answer: ${reply}.`,
    wrong: (reply: string) => `Not quite. The answer: ${reply}.`,
    yours: "You chose:",
    nextQuestion: "Next question",
    step: (step: Count) => `Step ${n(step)}`,
    score: (right: number, asked: number) => `Score: ${right} of ${asked}`,
    finished: "The run has nothing more to ask.",
    needsRun: "The quiz begins once this puzzle has a run.",
    again: "Start again",
  },
  {
    right: "맞았습니다.",
    shown: (reply) => `맞는 답: ${reply}.`,
    wrong: (reply) => `아쉽습니다. 맞는 답: ${reply}.`,
    yours: "고른 곳:",
    nextQuestion: "다음 질문",
    step: (step) => `${n(step)}단계`,
    score: (right, asked) => `점수: ${asked}개 중 ${right}개`,
    finished: "이 실행에는 남은 질문이 없습니다.",
    needsRun: "이 퍼즐의 실행이 준비되면 퀴즈를 시작합니다.",
    again: "처음부터 다시",
  },
);

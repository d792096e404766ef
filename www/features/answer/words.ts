import { catalogue } from "../../../js/lib/words/catalogue.ts";

export const words = catalogue(
  {
    hide: "Hide the answer",
    reveal: "Reveal",
    hidden: "hidden",
    expected: (answer: number, same: boolean): string =>
      same ? `The text expects ${answer}, and so do we.` : `The text expects ${answer}, which differs from ours.`,
    showBest: "Show the best so far",
    algorithm: "Algorithm",
    settings: "Settings",
  },
  {
    hide: "정답 가리기",
    reveal: "정답 보기",
    hidden: "가려 둠",
    expected: (answer, same) =>
      same ? `입력에 적힌 답(${answer})과 같습니다.` : `입력에 적힌 답(${answer})과 다릅니다.`,
    showBest: "지금까지 찾은 가장 좋은 답 보기",
    algorithm: "알고리즘",
    settings: "설정",
  },
);

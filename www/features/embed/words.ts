import { catalogue } from "../../../js/lib/words/catalogue.ts";

export const words = catalogue(
  {
    open: "Open in Stepladder",
    reset: "Back to the first puzzle",
    nothing: "This player has nothing to show. Give it a link, or a puzzle's text.",
    program: "This link shows a learner's program, which a player does not run. Open the link in Stepladder.",
  },
  {
    open: "Stepladder에서 열기",
    reset: "처음 퍼즐로 되돌리기",
    nothing: "보여 줄 것이 없습니다. 링크나 퍼즐의 입력을 넣어 주세요.",
    program:
      "이 링크는 학습자의 프로그램을 보여 주는데, 플레이어는 프로그램을 실행하지 않습니다. Stepladder에서 링크를 여세요.",
  },
);

import { catalogue } from "../../ui/catalogue.ts";

export const words = catalogue(
  {
    open: "Open in Stepladder",
    reset: "Back to the first puzzle",
    nothing: "This player has nothing to show. Give it a link, or a puzzle's text.",
  },
  {
    open: "Stepladder에서 열기",
    reset: "처음 퍼즐로 되돌리기",
    nothing: "보여 줄 것이 없습니다. 링크나 퍼즐의 입력을 넣어 주세요.",
  },
);

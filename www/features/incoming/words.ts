import { catalogue } from "../../ui/catalogue.ts";

export const words = catalogue(
  {
    pick: "Choose a puzzle",
    fromLine: (line: number) => `from line ${line}`,
    expects: (answer: number) => `expects ${answer}`,
    showMore: "Show more",
  },
  {
    pick: "퍼즐 고르기",
    fromLine: (line) => `${line}번째 줄부터`,
    expects: (answer) => `적힌 답 ${answer}`,
    showMore: "더 보기",
  },
);

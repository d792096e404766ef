import { catalogue } from "../../../js/lib/words/catalogue.ts";

export const words = catalogue(
  {
    text: "Puzzle text",
    openFile: "Open a file",
    showText: "This puzzle is large. Show its text",
    revert: "Put the drawing's text back",
    readsAs: (kind: string) => `Open it as: ${kind}`,
    choose: (count: number) => `Choose among ${count} puzzles`,
  },
  {
    text: "퍼즐 입력",
    openFile: "파일 열기",
    showText: "큰 퍼즐입니다. 입력 보기",
    revert: "그림의 입력으로 되돌리기",
    readsAs: (kind) => `${kind} 퍼즐로 열기`,
    choose: (count) => `퍼즐 ${count}개 중에서 고르기`,
  },
);

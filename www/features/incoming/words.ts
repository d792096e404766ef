import { catalogue } from "../../../js/lib/words/catalogue.ts";

const MOST_NAMED = 10;
const listed = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ` … (${names.length})` : "");

export const words = catalogue(
  {
    pick: "Choose a puzzle",
    fromLine: (line: number) => `from line ${line}`,
    expects: (answer: number) => `expects ${answer}`,
    showMore: "Show more",
    holdsPuzzle: "This program has a puzzle written in it.",
    openPuzzle: "Open that puzzle",
    alsoUnopened: (names: readonly string[]) => `Not opened either: ${listed(names)}`,
    waiting: (names: readonly string[]) => `These files open one at a time. Not opened yet: ${listed(names)}`,
    openNow: "Open now",
  },
  {
    pick: "퍼즐 고르기",
    fromLine: (line) => `${line}번째 줄부터`,
    expects: (answer) => `적힌 답 ${answer}`,
    showMore: "더 보기",
    holdsPuzzle: "이 프로그램 안에 퍼즐이 적혀 있습니다.",
    openPuzzle: "그 퍼즐 열기",
    alsoUnopened: (names) => `그 밖에 열지 못한 파일: ${listed(names)}`,
    waiting: (names) => `이 파일들은 하나씩 열립니다. 아직 열지 않은 파일: ${listed(names)}`,
    openNow: "지금 열기",
  },
);

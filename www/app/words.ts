import { catalogue } from "../../js/lib/words/catalogue.ts";

export const words = catalogue(
  {
    cannotStart: (cause: string) => `Stepladder could not start. (${cause})`,
    cannotFetch: (cause: string) =>
      `Stepladder could not fetch its engine. Check the connection, then reload. (${cause})`,
    puzzle: "Puzzle",
    learn: "Learn",
    teach: "Teach",
    more: "More",
    panel: "Answer and program",
    back: "Back",
    divider: "Divider between the board and the program",
    fill: { board: "Board only", panel: "Program only" },
  },
  {
    cannotStart: (cause) => `Stepladder를 시작하지 못했습니다. (${cause})`,
    cannotFetch: (cause) => `Stepladder의 엔진을 받아 오지 못했습니다. 연결을 확인한 뒤 새로 고침하세요. (${cause})`,
    puzzle: "퍼즐",
    learn: "배우기",
    teach: "가르치기",
    more: "더 보기",
    panel: "정답과 프로그램",
    back: "돌아가기",
    divider: "판과 프로그램 사이의 경계",
    fill: { board: "판만 보기", panel: "프로그램만 보기" },
  },
);

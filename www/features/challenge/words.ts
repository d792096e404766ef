import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { some } from "../../../js/lib/words/numbers.ts";

export const words = catalogue(
  {
    tooLarge: "The target is too large to reach by hand. Go back and make the puzzle smaller.",
    unchanged: "Your drawing is not changed.",
    yourMove: "Your move.",
    solved: (hints: number) => (hints ? `Solved, with ${some(hints, "hint")}.` : "Solved, with no hints."),
    undo: "Undo move",
    series: "Go on to the series of challenges",
    another: "New target",
  },
  {
    tooLarge: "목표가 너무 커서 손으로 맞출 수 없습니다. 돌아가서 퍼즐의 크기를 줄이세요.",
    unchanged: "원래 그림은 바뀌지 않습니다.",
    yourMove: "판에서 골라 보세요.",
    solved: (hints) => (hints ? `성공입니다. 힌트를 ${hints}번 썼습니다.` : "힌트 없이 성공했습니다."),
    undo: "한 수 되돌리기",
    series: "단계별 도전으로 넘어가기",
    another: "새 목표",
  },
);

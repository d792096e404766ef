import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n } from "../../../js/lib/words/numbers.ts";
import type { Practice, PracticeWords } from "../../ui/practice.ts";
import { rules } from "./rules.ts";

const words = catalogue<PracticeWords>(
  {
    how: "Choose a cell to block it, and again to open it.",
    standing: (current) => `Routes now: ${n(current)}.`,
    overshot: "That is too few, and blocking never adds a route: take one back.",
    refusals: {
      given: "That cell is blocked in the puzzle, so it stays so.",
      forbidden: "The start and the goal cannot be blocked.",
    },
    impossible: "This city has too few routes for a challenge. Go back and draw another, or choose an example.",
    axis: "side of an empty square city",
    work: "Work is steps.",
  },
  {
    how: "칸을 고르면 막히고, 다시 고르면 열립니다.",
    standing: (current) => `지금 경로는 ${n(current)}개입니다.`,
    overshot: "목표보다 적습니다. 더 막아도 경로는 늘지 않으니 하나를 되돌려 보세요.",
    refusals: {
      given: "처음부터 통행 금지인 칸은 바꿀 수 없습니다.",
      forbidden: "출발 칸과 도착 칸은 막을 수 없습니다.",
    },
    impossible: "이 도시는 경로가 너무 적어 도전할 수 없습니다. 돌아가서 새로 그리거나 예제를 고르세요.",
    axis: "빈 정사각형 도시의 한 변",
    work: "연산량은 단계 수입니다.",
  },
);

export const practice: Practice = {
  words,
  rules,
  challenges: "city-challenges",
  covering: {
    "memo-never-read": "city-memo",
    "memo-without-direction": "city-direction",
    "subtracts-diagonal": "city-direction",
    "adds-both-leaving-counts": "city-direction",
    "counts-start-twice": "city-edges",
    "fills-past-wall": "city-edges",
    "no-final-modulus": "city-edges",
  },
};

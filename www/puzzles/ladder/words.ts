import { catalogue } from "../../messages/catalogue.ts";
import { some } from "../../messages/numbers.ts";
import type { Words } from "../types.ts";
import type { examples } from "./examples.ts";

interface LadderWords extends Words {
  algorithms: Record<"backtracking" | "combinations" | "cycles", string>;
  examples: Record<(typeof examples)[number]["id"], { title: string; point: string }>;
}

export const words = catalogue<LadderWords>(
  {
    task: "Add the fewest rungs so that every token ends on the line where it began. Rungs in one row may not touch.",
    hint: "Click between two lines to add or remove a rung.",
    format: "N M H (lines, rungs, rows), then each rung as its row and gap.",
    rows: "Rows",
    columns: "Lines",
    algorithms: { backtracking: "Backtracking", combinations: "Combinations", cycles: "Cycles" },
    examples: {
      twoRungs: { title: "Two rungs", point: "Watch the search place a rung, check, and take it back." },
      oneRung: { title: "One rung", point: "A short run, to follow from start to end." },
      braid: { title: "A braid", point: "Every token gets home, though both gaps have an odd number of rungs." },
      overBudget: { title: "Over budget", point: "One cycle of five tokens needs four rungs, so the answer is -1." },
      noRoom: { title: "No room", point: "Every empty slot touches a rung, so no budget would help." },
      contest: { title: "Contest size", point: "10 lines and 30 rows: scrub through the whole search." },
    },
    size: ({ rows, columns }) => `${some(columns, "line")}, ${some(rows, "row")}`,
    spot: ({ row, column }) => `Row ${row}, gap ${column}`,
    unit: (answer, { budget = "" }) => {
      if (answer >= 0) return answer === 1 ? "rung to add" : "rungs to add";
      return budget === "unlimited" ? "no repair exists" : `no repair within ${some(budget, "rung")}`;
    },
  },
  {
    task: "모든 말이 출발한 세로선에 도착하도록 가로선을 가장 적게 추가하세요. 같은 행의 가로선은 맞닿을 수 없습니다.",
    hint: "두 세로선 사이를 누르면 가로선을 놓거나 지웁니다.",
    format: "N M H(세로선, 가로선, 행의 수)를 쓰고, 가로선마다 행과 열을 씁니다.",
    rows: "행",
    columns: "세로선",
    algorithms: { backtracking: "백트래킹", combinations: "조합", cycles: "사이클" },
    examples: {
      twoRungs: { title: "가로선 두 개", point: "놓고, 검사하고, 되돌리는 과정을 봅니다." },
      oneRung: { title: "가로선 하나", point: "처음부터 끝까지 따라가기 좋은 짧은 실행입니다." },
      braid: { title: "땋은 사다리", point: "두 열 모두 가로선이 홀수 개인데도 모든 말이 제자리에 옵니다." },
      overBudget: { title: "한도 초과", point: "말 다섯 개가 한 사이클이면 가로선이 네 개 필요해 정답은 -1입니다." },
      noRoom: { title: "놓을 자리가 없음", point: "빈 자리가 모두 가로선과 맞닿아, 한도를 늘려도 소용없습니다." },
      contest: { title: "최대 크기", point: "세로선 10개, 30행. 탐색 전체를 훑어보세요." },
    },
    size: ({ rows, columns }) => `세로선 ${columns}개, ${rows}행`,
    spot: ({ row, column }) => `${row}행 ${column}열`,
    unit: (answer, { budget }) => {
      if (answer >= 0) return "추가할 가로선 수";
      return budget === "unlimited" ? "고칠 방법이 없음" : `가로선 ${budget}개로는 불가능`;
    },
  },
);

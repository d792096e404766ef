import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { telling } from "../../../js/lib/words/ladder.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";
import type { PuzzleWords } from "../../ui/puzzle.ts";
import type { examples } from "./examples.ts";

interface LadderWords extends PuzzleWords {
  algorithms: Record<"backtracking" | "combinations" | "cycles", string>;
  examples: Record<(typeof examples)[number]["id"], { title: string; point: string }>;
  budget: string;
  noBudget: string;
  check: string;
  prune: string;
}

const CONTENTS: Record<string, [string, string]> = {
  free: ["free", "비어 있음"],
  rung: ["a rung", "가로선"],
  added: ["an added rung", "추가한 가로선"],
  touches: ["touches a rung", "가로선과 맞닿음"],
};

export const words = catalogue<LadderWords>(
  {
    name: "Ladder",
    statement: {
      rules: [
        "A ladder has N vertical lines and H rows. A rung lies in one row and joins two neighbouring lines. Two rungs in the same row may not share a line.",
        "A token starts at the top of each line and goes down. Whenever it meets a rung, it crosses to the line at the rung's other end, and goes on down from there.",
        "Add as few rungs as you can, so that every token ends on the line where it began. You may not move or remove the given rungs.",
      ],
      input:
        "The first line holds N, M and H, where M is the number of given rungs. Each of the next M lines holds a and b: a rung in row a that joins lines b and b + 1. Rows and lines are counted from 1.",
      output: "The fewest rungs to add. If more than 3 are needed, or it cannot be done, -1.",
      limits:
        "In the contest, 2 ≤ N ≤ 10, 1 ≤ H ≤ 30 and 0 ≤ M ≤ (N − 1) × H, with 2 seconds to run. Stepladder takes up to 32 lines and 200 rows, and any number of rungs in place of 3.",
    },
    goal: "Add the fewest rungs so every token comes home.",
    task: "Add the fewest rungs so that every token ends on the line where it began. Rungs in one row may not touch.",
    hint: "Click between two lines to add or remove a rung.",
    format: "N M H (lines, rungs, rows), then each rung as its row and gap.",
    rows: "Rows",
    columns: "Lines",
    algorithms: telling.algorithms.en,
    examples: {
      backingOut: {
        title: "Backing out",
        point: "The first rung leads nowhere, so the search takes it back and tries another.",
      },
      twoRungs: { title: "Two rungs", point: "Watch the search place a rung, check, and take it back." },
      oneRung: { title: "One rung", point: "A short run, to follow from start to end." },
      braid: { title: "A braid", point: "Every token gets home, though both gaps have an odd number of rungs." },
      overBudget: { title: "Too many rungs", point: "One cycle of five tokens needs four rungs, so the answer is -1." },
      noRoom: { title: "No room", point: "Every empty slot touches a rung, so no rung can be added." },
      contest: { title: "Contest size", point: "10 lines and 30 rows: scrub through the whole search." },
    },
    budget: "Most rungs",
    noBudget: "No limit",
    check: "Check",
    prune: "Pruning",
    solution: {
      show: "Show repair",
      shown: telling.solutionShown.en,
    },
    contents: ({ content }) => CONTENTS[content]?.[0] ?? content,
    size: ({ rows, columns }) => `${some(columns, "line")}, ${some(rows, "row")}`,
    spot: ({ row, column }) => `Row ${row}, gap ${column}`,
    unit: (answer, { budget = "" }) => {
      if (answer >= 0) return answer === 1 ? "rung to add" : "rungs to add";
      return budget === "unlimited" ? "no repair exists" : `no repair within ${some(budget, "rung")}`;
    },
    askAnswer: ({ budget }) =>
      `What is the fewest rungs that must be added to send every token home? Answer -1 if ${
        budget === "unlimited" ? "it cannot be done" : `it takes more than ${budget}, or cannot be done`
      }.`,
    askDrawing: (answer, { budget }) => {
      if (answer === 0) return "Add rungs until every token gets home.";
      if (answer > 0) return `Add rungs until it takes exactly ${n(answer)} more to send every token home.`;
      return `Add rungs until the tokens cannot all be sent home by adding ${
        budget === "unlimited" ? "more" : `up to ${budget} more`
      }.`;
    },
    oneWay: (slots) => `One way: ${slots}`,
  },
  {
    name: "사다리",
    statement: {
      rules: [
        "사다리에는 세로선 N개와 행 H개가 있습니다. 가로선은 한 행에 놓여 이웃한 두 세로선을 잇습니다. 같은 행의 두 가로선은 서로 맞닿을 수 없습니다.",
        "각 세로선의 맨 위에서 말이 하나씩 출발해 내려갑니다. 가로선을 만나면 반드시 반대쪽 세로선으로 건너간 뒤 계속 내려갑니다.",
        "모든 말이 출발한 세로선에 도착하도록 가로선을 가장 적게 추가하세요. 주어진 가로선은 옮기거나 지울 수 없습니다.",
      ],
      input:
        "첫 줄에 N, M, H가 주어집니다. M은 주어진 가로선의 수입니다. 다음 M개의 줄에는 a와 b가 주어지며, a행에서 b번과 b + 1번 세로선을 잇는 가로선을 뜻합니다. 행과 세로선은 1부터 셉니다.",
      output: "추가해야 하는 가로선의 최소 개수를 출력합니다. 3개를 넘거나 불가능하면 -1을 출력합니다.",
      limits:
        "대회에서는 2 ≤ N ≤ 10, 1 ≤ H ≤ 30, 0 ≤ M ≤ (N − 1) × H이고 제한 시간은 2초입니다. Stepladder는 세로선 32개와 200행까지 받고, 추가 한도도 바꿀 수 있습니다.",
    },
    goal: "가장 적은 가로선으로 모든 말을 제자리로 보내세요.",
    task: "모든 말이 출발한 세로선에 도착하도록 가로선을 가장 적게 추가하세요. 같은 행의 가로선은 맞닿을 수 없습니다.",
    hint: "두 세로선 사이를 누르면 가로선을 놓거나 지웁니다.",
    format: "N M H(세로선, 가로선, 행의 수)를 쓰고, 가로선마다 행과 열을 씁니다.",
    rows: "행",
    columns: "세로선",
    algorithms: telling.algorithms.ko,
    examples: {
      backingOut: { title: "되돌아 나오기", point: "첫 가로선으로는 길이 없어, 되돌리고 다른 자리에 놓아 봅니다." },
      twoRungs: { title: "가로선 두 개", point: "놓고, 검사하고, 되돌리는 과정을 봅니다." },
      oneRung: { title: "가로선 하나", point: "처음부터 끝까지 따라가기 좋은 짧은 실행입니다." },
      braid: { title: "땋은 사다리", point: "두 열 모두 가로선이 홀수 개인데도 모든 말이 제자리에 옵니다." },
      overBudget: { title: "한도 초과", point: "말 다섯 개가 한 사이클이면 가로선이 네 개 필요해 정답은 -1입니다." },
      noRoom: { title: "놓을 자리가 없음", point: "빈 자리가 모두 가로선과 맞닿아, 한도를 늘려도 소용없습니다." },
      contest: { title: "최대 크기", point: "세로선 10개, 30행. 탐색 전체를 훑어보세요." },
    },
    budget: "추가 한도",
    noBudget: "제한 없음",
    check: "검사",
    prune: "가지치기",
    solution: {
      show: "추가할 가로선 보기",
      shown: telling.solutionShown.ko,
    },
    contents: ({ content }) => CONTENTS[content]?.[1] ?? content,
    size: ({ rows, columns }) => `세로선 ${columns}개, ${rows}행`,
    spot: ({ row, column }) => `${row}행 ${column}열`,
    unit: (answer, { budget }) => {
      if (answer >= 0) return "추가할 가로선 수";
      return budget === "unlimited" ? "고칠 방법이 없음" : `가로선 ${budget}개로는 불가능`;
    },
    askAnswer: ({ budget }) =>
      `모든 말을 제자리로 보내려면 가로선을 적어도 몇 개 추가해야 할까요? ${
        budget === "unlimited" ? "" : `${budget}개를 넘거나 `
      }불가능하면 -1입니다.`,
    askDrawing: (answer, { budget }) => {
      if (answer === 0) return "가로선을 더 놓아 모든 말이 제자리에 도착하게 하세요.";
      if (answer > 0)
        return `가로선을 더 놓아, 모든 말을 제자리로 보내는 데 정확히 ${n(answer)}개가 더 필요하게 하세요.`;
      return `가로선을 더 놓아, 그 뒤에 ${
        budget === "unlimited" ? "몇 개를" : `${budget}개까지`
      } 추가해도 모든 말을 제자리로 보낼 수는 없게 하세요.`;
    },
    oneWay: (slots) => `한 가지 방법: ${slots}`,
  },
);

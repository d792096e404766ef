// What questions take as known, since paper and homework have no listing to open.
import type { Algorithm, Kind } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { some } from "../../../js/lib/words/numbers.ts";
import type { Page } from "../../ui/page.ts";
import type { Posed } from "./marking.ts";

const RECURSION = catalogue(
  "A call asks how many routes may leave a cell in one direction, and the first asks the goal. A free cell asks the cell above it (↓), then the cell to its left (→), and adds their answers. A no-turn cell asks only the one straight behind it. A blocked cell answers 0, and the start 1.",
  "호출은 한 칸에서 한 방향으로 나갈 수 있는 경로의 수를 묻고, 첫 호출은 도착 칸에 묻습니다. 빈 길은 위 칸(↓), 왼쪽 칸(→) 순서로 물어 답을 더합니다. 회전 금지 칸은 직진해 들어오는 쪽에만 묻습니다. 통행 금지 칸은 0을, 출발 칸은 1을 반환합니다.",
);

interface Rules {
  puzzles: Record<Kind, string>;
  algorithms: Record<Algorithm, string>;
  budget(rungs: number): string;
}

const rules = catalogue<Rules>(
  {
    puzzles: {
      ladder:
        "A token goes down from the top of each line, and crosses every rung that it meets. It is home if it ends on the line where it began. Two rungs in one row may not touch. Gap 1 lies between lines 1 and 2, and a slot is one gap in one row: (row, gap).",
      city: "A car drives from the start to the goal, a cell at a time, down or to the right. It may not enter a blocked cell, and goes straight through a no-turn cell. A cell is named (row, column), counting from 0.",
    },
    algorithms: {
      backtracking:
        "Backtracking tries to add 0 rungs, then 1, then 2, and so on. It goes through the slots row by row, from left to right, and skips any that is taken or would touch a rung. It looks for each rung from the place of the one before. With that many added, it checks whether every token gets home. If not, it takes the last rung back and goes on from the next slot.",
      combinations:
        "Combinations lists the slots that can take a rung at the start, row by row, from left to right. It takes every combination of 0 slots, then of 1, then of 2, and so on, in dictionary order. It rejects one whose rungs touch, and for each other one checks whether every token gets home.",
      cycles:
        "Go from a token to the line on which it ends, then on from the token with that number, until you are back: that is a cycle. A new rung swaps the two tokens (or wires) that pass it. This splits their cycle if they share one, and otherwise joins their two. A repaired ladder has a cycle for each token.",
      table:
        "Each cell counts the routes that arrive moving down (↓), and those that arrive moving right (→). A free cell passes on the sum of both, and a no-turn cell only the count that goes straight on. The start has one route, counted as ↓.",
      "table-outgoing":
        "Each cell counts the routes that may leave it downward (↓), and rightward (→). Routes come in from the ↓ count above it and the → count to its left. All of them may leave a free cell either way, but they go straight on through a no-turn cell. A blocked cell or the edge beyond does not change these counts.",
      recursion: RECURSION.en,
      memo: `${RECURSION.en} The memo keeps each answer that was worked out from neighbours, by cell and direction, as the numbers in a picture show. A call for one of those is answered from the memo.`,
      dfs: "Depth-first search drives every route from the start, and tries down before right. Each move into a cell is a call, and so is the start. It backs up from a cell once every way on from there has been tried.",
    },
    budget: (rungs) => `The search stops at the first check that passes, and adds at most ${some(rungs, "rung")}.`,
  },
  {
    puzzles: {
      ladder:
        "말은 각 세로선의 맨 위에서 내려가며, 가로선을 만나면 반드시 건넙니다. 출발한 세로선에 도착하면 제자리입니다. 같은 행의 두 가로선은 맞닿을 수 없습니다. 1열은 1번과 2번 세로선 사이이고, 자리는 행과 열로 나타냅니다.",
      city: "차는 출발 칸에서 도착 칸까지 아래나 오른쪽으로 한 칸씩 갑니다. 통행 금지 칸에는 들어갈 수 없고, 회전 금지 칸에서는 직진만 합니다. 칸은 (행, 열)로 나타내며 0부터 셉니다.",
    },
    algorithms: {
      backtracking:
        "백트래킹은 가로선을 0개, 1개, 2개 순서로 늘려 가며 추가해 봅니다. 자리는 위 행부터, 왼쪽에서 오른쪽으로 살피며, 가로선이 이미 있거나 맞닿는 자리는 건너뜁니다. 다음 가로선은 바로 앞에 놓은 자리부터 찾습니다. 그 개수만큼 놓으면 모든 말이 제자리에 도착하는지 검사하고, 실패하면 마지막 가로선을 되돌리고 그다음 자리로 넘어갑니다.",
      combinations:
        "처음에 가로선을 놓을 수 있는 자리를 위 행부터, 왼쪽에서 오른쪽으로 나열합니다. 그중 0개, 1개, 2개를 고르는 모든 조합을 차례로 사전 순서에 따라 살핍니다. 가로선끼리 맞닿는 조합은 버리고, 나머지는 모든 말이 제자리에 도착하는지 검사합니다.",
      cycles:
        "한 말에서 그 말이 도착하는 세로선으로, 다시 그 번호의 말로 이어 가다가 처음으로 돌아오면 사이클 하나입니다. 새 가로선은 그곳을 지나는 두 말을 맞바꿉니다. 두 말이 같은 사이클에 있으면 사이클이 둘로 나뉘고, 아니면 두 사이클이 합쳐집니다. 다 고친 사다리에서는 말마다 사이클이 하나씩입니다.",
      table:
        "칸마다 아래로(↓) 들어오는 경로와 오른쪽으로(→) 들어오는 경로를 셉니다. 빈 길은 두 수의 합을 넘겨주고, 회전 금지 칸은 직진하는 수만 넘겨줍니다. 출발 칸의 경로 하나는 ↓로 셉니다.",
      "table-outgoing":
        "칸마다 아래로(↓) 나갈 수 있는 경로와 오른쪽으로(→) 나갈 수 있는 경로를 셉니다. 경로는 위 칸의 ↓와 왼쪽 칸의 →에서 들어옵니다. 빈 길에서는 모두 어느 쪽으로든 나갈 수 있고, 회전 금지 칸에서는 직진만 합니다. 나가는 쪽이 막혔거나 지도 밖이어도 똑같이 셉니다.",
      recursion: RECURSION.ko,
      memo: `${RECURSION.ko} 이웃에게 물어 구한 답은 칸과 방향별로 메모에 적어 두고, 같은 호출이 다시 오면 메모에서 꺼내 답합니다. 그림 속 칸의 수가 메모입니다.`,
      dfs: "깊이 우선 탐색은 출발 칸에서 모든 경로를 따라가며, 오른쪽보다 아래를 먼저 가 봅니다. 출발할 때와 칸에 들어갈 때마다 호출이 한 번입니다. 한 칸에서 갈 수 있는 길을 모두 가 보면 되돌아갑니다.",
    },
    budget: (rungs) => `탐색은 검사를 처음 통과하면 멈추고, 가로선은 ${rungs}개까지만 추가합니다.`,
  },
);

/** How the algorithm works, if the question is about one. */
export function algorithmRules(page: Page, { task, options }: Posed): string[] {
  const { algorithms, budget } = page.say(rules);
  const own = algorithms[options.algorithm ?? "table"];
  if (task.kind === "predict") return [own];
  if (task.kind !== "answer" || !task.of || task.of === "answer") return [];
  if (task.of === "bound") return [algorithms.cycles];
  return options.budget && options.budget !== "unlimited" ? [own, budget(Number(options.budget))] : [own];
}

/** A paragraph for each puzzle, and for each algorithm that a question is about. */
export function knownFor(page: Page, questions: readonly Posed[]): string[] {
  const puzzles = questions.map(({ kind }) => page.say(rules).puzzles[kind]);
  return [...new Set([...puzzles, ...questions.flatMap((posed) => algorithmRules(page, posed))])];
}

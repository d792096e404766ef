import type { CityAlgorithm } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import type { Rules } from "../../ui/practice.ts";

const RECURSION = catalogue(
  "A call asks how many routes may leave a cell in one direction, and the first asks the goal. A free cell asks the cell above it (↓), then the cell to its left (→), and adds their answers. A no-turn cell asks only the one straight behind it. A blocked cell answers 0, and the start 1.",
  "호출은 한 칸에서 한 방향으로 나갈 수 있는 경로의 수를 묻고, 첫 호출은 도착 칸에 묻습니다. 빈 길은 위 칸(↓), 왼쪽 칸(→) 순서로 물어 답을 더합니다. 회전 금지 칸은 직진해 들어오는 쪽에만 묻습니다. 통행 금지 칸은 0을, 출발 칸은 1을 반환합니다.",
);

export const rules = catalogue<Rules<CityAlgorithm>>(
  {
    puzzle:
      "A car drives from the start to the goal, a cell at a time, down or to the right. It may not enter a blocked cell, and goes straight through a no-turn cell. A cell is named (row, column), counting from 0.",
    algorithms: {
      table:
        "Each cell counts the routes that arrive moving down (↓), and those that arrive moving right (→). A free cell passes on the sum of both, and a no-turn cell only the count that goes straight on. The start has one route, counted as ↓.",
      "table-outgoing":
        "Each cell counts the routes that may leave it downward (↓), and rightward (→). Routes come in from the ↓ count above it and the → count to its left. All of them may leave a free cell either way, but they go straight on through a no-turn cell. A blocked cell or the edge beyond does not change these counts.",
      recursion: RECURSION.en,
      memo: `${RECURSION.en} The memo keeps each answer that was worked out from neighbours, by cell and direction, as the numbers in a picture show. A call for one of those is answered from the memo.`,
      dfs: "Depth-first search drives every route from the start, and tries down before right. Each move into a cell is a call, and so is the start. It backs up from a cell once every way on from there has been tried.",
    },
  },
  {
    puzzle:
      "차는 출발 칸에서 도착 칸까지 아래나 오른쪽으로 한 칸씩 갑니다. 통행 금지 칸에는 들어갈 수 없고, 회전 금지 칸에서는 직진만 합니다. 칸은 (행, 열)로 나타내며 0부터 셉니다.",
    algorithms: {
      table:
        "칸마다 아래로(↓) 들어오는 경로와 오른쪽으로(→) 들어오는 경로를 셉니다. 빈 길은 두 수의 합을 넘겨주고, 회전 금지 칸은 직진하는 수만 넘겨줍니다. 출발 칸의 경로 하나는 ↓로 셉니다.",
      "table-outgoing":
        "칸마다 아래로(↓) 나갈 수 있는 경로와 오른쪽으로(→) 나갈 수 있는 경로를 셉니다. 경로는 위 칸의 ↓와 왼쪽 칸의 →에서 들어옵니다. 빈 길에서는 모두 어느 쪽으로든 나갈 수 있고, 회전 금지 칸에서는 직진만 합니다. 나가는 쪽이 막혔거나 지도 밖이어도 똑같이 셉니다.",
      recursion: RECURSION.ko,
      memo: `${RECURSION.ko} 이웃에게 물어 구한 답은 칸과 방향별로 메모에 적어 두고, 같은 호출이 다시 오면 메모에서 꺼내 답합니다. 그림 속 칸의 수가 메모입니다.`,
      dfs: "깊이 우선 탐색은 출발 칸에서 모든 경로를 따라가며, 오른쪽보다 아래를 먼저 가 봅니다. 출발할 때와 칸에 들어갈 때마다 호출이 한 번입니다. 한 칸에서 갈 수 있는 길을 모두 가 보면 되돌아갑니다.",
    },
  },
);

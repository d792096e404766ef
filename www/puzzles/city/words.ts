import type { CityAlgorithm } from "../../../lib/wasm/stepladder.js";
import { catalogue } from "../../messages/catalogue.ts";
import type { Words } from "../types.ts";
import type { examples } from "./examples.ts";

interface CityWords extends Words {
  algorithms: Record<CityAlgorithm, string>;
  examples: Record<(typeof examples)[number]["id"], { title: string; point: string }>;
}

export const words = catalogue<CityWords>(
  {
    task: "Count the routes from the top left to the bottom right, modulo 20170805. A car moves down or right, avoids blocked cells, and goes straight through no-turn cells.",
    hint: "Choose a brush, then click or drag on the map.",
    format: "m n (rows, columns), then the rows: 0 is free, 1 blocked, 2 no turning.",
    rows: "Rows",
    columns: "Columns",
    algorithms: {
      table: "Table (arriving)",
      "table-outgoing": "Table (leaving)",
      recursion: "Recursion",
      memo: "Memo",
      dfs: "Depth-first search",
    },
    examples: {
      smallTown: { title: "A small town", point: "Walls and no-turn cells, in a table that fits on one screen." },
      open: { title: "Open streets", point: "With nothing in the way, the counts are Pascal's triangle." },
      crossing: { title: "One crossing", point: "A no-turn cell is why each cell needs two counts." },
      cutOff: { title: "Cut off", point: "No route exists. Ask why, to see where they stop." },
      oneCell: { title: "One cell", point: "The start is the goal: one route, of no moves." },
      modulus: { title: "Past the modulus", point: "The smallest empty square whose count the modulus changes." },
      contest: { title: "Contest size", point: "500 × 500, by walking every route. Scrub to any step." },
    },
    size: ({ rows, columns }) => `${rows} × ${columns}`,
    spot: ({ row, column }) => `Cell (${row}, ${column})`,
    unit: (answer) => `${answer === 1 ? "route" : "routes"} (mod\u00a020170805)`,
  },
  {
    task: "왼쪽 위에서 오른쪽 아래로 가는 경로의 수를 20170805로 나눈 나머지를 구하세요. 차는 아래나 오른쪽으로만 가고, 통행 금지 칸은 지날 수 없으며, 회전 금지 칸에서는 직진만 합니다.",
    hint: "붓을 고른 뒤 지도를 누르거나 끌어 보세요.",
    format: "m n(행과 열의 수)을 쓰고, 각 행을 씁니다. 0은 자유, 1은 통행 금지, 2는 회전 금지입니다.",
    rows: "행",
    columns: "열",
    algorithms: {
      table: "DP 표 (들어오는 경로)",
      "table-outgoing": "DP 표 (나가는 경로)",
      recursion: "재귀",
      memo: "메모이제이션",
      dfs: "깊이 우선 탐색",
    },
    examples: {
      smallTown: { title: "작은 마을", point: "통행 금지와 회전 금지가 있는, 한 화면에 들어오는 표입니다." },
      open: { title: "탁 트인 길", point: "막는 것이 없으면 경로의 수는 파스칼의 삼각형이 됩니다." },
      crossing: { title: "교차로 하나", point: "칸마다 수가 두 개 필요한 이유는 회전 금지 칸 때문입니다." },
      cutOff: { title: "끊긴 길", point: "경로가 없습니다. '왜?'를 눌러 어디서 막히는지 보세요." },
      oneCell: { title: "한 칸", point: "출발이 곧 도착이라, 움직이지 않는 경로 하나가 있습니다." },
      modulus: { title: "나머지 연산", point: "나머지 연산으로 답이 달라지는 가장 작은 빈 정사각형입니다." },
      contest: { title: "최대 크기", point: "500 × 500의 모든 경로를 걷습니다. 어느 단계로든 가 보세요." },
    },
    size: ({ rows, columns }) => `${rows} × ${columns}`,
    spot: ({ row, column }) => `(${row}, ${column}) 칸`,
    unit: () => "경로 수 (mod\u00a020170805)",
  },
);

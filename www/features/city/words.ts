import type { CityAlgorithm, CityDetail, Frame, SpotInfo } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { telling } from "../../../js/lib/words/city.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";
import type { PuzzleWords } from "../../ui/puzzle.ts";
import type { examples } from "./examples.ts";

interface CityWords extends PuzzleWords {
  algorithms: Record<CityAlgorithm, string>;
  examples: Record<(typeof examples)[number]["id"], { title: string; point: string }>;
}

/** What stands on a cell, then each count that it holds. */
const contents =
  (names: Record<string, string>, ways: [down: string, right: string]) =>
  ({ content, counts, total }: SpotInfo): string =>
    [
      names[content],
      ...ways.flatMap((way, at) => (counts[at] === undefined ? [] : `${way} ${n(counts[at])}`)),
      ...(total === undefined ? [] : [n(total)]),
    ].join(", ");

/** It goes unsaid on a map that is too small to reach it. */
const modulus = (detail: Frame["detail"]): string =>
  (detail as CityDetail | undefined)?.mayWrap === false ? "" : " (mod\u00a020170805)";

export const words = catalogue<CityWords>(
  {
    name: "City",
    statement: {
      rules: [
        "A city is a map of m rows and n columns. A car starts in the top-left cell, and drives to the bottom-right one, a cell at a time, down or to the right.",
        "A cell marked 0 is free. A cell marked 1 is blocked, and no car may enter it. In a cell marked 2 a car may not turn: it leaves in the direction in which it came.",
        "Count the routes that the car can take. The start and the goal are always free, and a map of one cell has one route.",
      ],
      input:
        "The contest calls solution(m, n, city_map). As text, the first line holds m and n, and each of the next m lines holds the n cells of a row. Rows and columns are counted from 0.",
      output: "The number of routes, modulo 20170805.",
      limits:
        "In the contest, 1 ≤ m, n ≤ 500. Stepladder takes up to 2,000 × 2,000, and steps through a search on up to 500 × 500.",
    },
    goal: "Count the routes to the flag, going down or right.",
    task: "Count the routes from the top left to the bottom right, modulo 20170805. A car moves down or right, avoids blocked cells, and goes straight through no-turn cells.",
    hint: "Choose a brush, then click or drag on the map.",
    format: "m n (rows, columns), then the rows: 0 is free, 1 blocked, 2 no turning.",
    rows: "Rows",
    columns: "Columns",
    algorithms: telling.algorithms.en,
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
    contents: contents(
      { free: "free", blocked: "blocked", "no-turn": "no turning", start: "the start", goal: "the goal" },
      ["down", "right"],
    ),
    spot: ({ row, column }) => `Cell (${row}, ${column})`,
    unit: (answer, _, detail) => `${answer === 1 ? "route" : "routes"}${modulus(detail)}`,
    askAnswer: () => "How many routes lead from the start to the goal, modulo 20170805?",
    askDrawing: (answer) =>
      `Make free cells blocked or no-turn, until exactly ${some(answer, "route")} ${answer === 1 ? "is" : "are"} left.`,
    oneWay: (cells) => `One way is to block: ${cells}`,
  },
  {
    name: "도시",
    statement: {
      rules: [
        "도시는 m행 n열의 지도입니다. 차는 왼쪽 위 칸에서 출발해, 아래나 오른쪽으로 한 칸씩 움직여 오른쪽 아래 칸까지 갑니다.",
        "0인 칸은 빈 길입니다. 1인 칸은 통행 금지여서 들어갈 수 없습니다. 2인 칸은 회전 금지여서, 들어온 방향 그대로 나가야 합니다.",
        "차가 갈 수 있는 경로의 수를 구하세요. 출발 칸과 도착 칸은 언제나 빈 길이고, 한 칸짜리 지도의 경로는 하나입니다.",
      ],
      input:
        "대회에서는 solution(m, n, city_map)을 호출합니다. 글로 쓸 때는 첫 줄에 m과 n을, 다음 m개의 줄에 각 행의 칸 n개를 씁니다. 행과 열은 0부터 셉니다.",
      output: "경로의 수를 20170805로 나눈 나머지를 구합니다.",
      limits:
        "대회에서는 1 ≤ m, n ≤ 500입니다. Stepladder는 2,000 × 2,000까지 받고, 탐색 과정은 500 × 500까지 보여 줍니다.",
    },
    goal: "아래나 오른쪽으로만 깃발까지 가는 경로를 세세요.",
    task: "왼쪽 위에서 오른쪽 아래로 가는 경로의 수를 20170805로 나눈 나머지를 구하세요. 차는 아래나 오른쪽으로만 가고, 통행 금지 칸은 지날 수 없으며, 회전 금지 칸에서는 직진만 합니다.",
    hint: "붓을 고른 뒤 지도를 누르거나 끌어 보세요.",
    format: "m n(행과 열의 수)을 쓰고, 각 행을 씁니다. 0은 빈 길, 1은 통행 금지, 2는 회전 금지입니다.",
    rows: "행",
    columns: "열",
    algorithms: telling.algorithms.ko,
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
    contents: contents({ free: "빈 길", blocked: "통행 금지", "no-turn": "회전 금지", start: "출발", goal: "도착" }, [
      "아래",
      "오른쪽",
    ]),
    spot: ({ row, column }) => `(${row}, ${column}) 칸`,
    unit: (_answer, _, detail) => `경로 수${modulus(detail)}`,
    askAnswer: () => "출발 칸에서 도착 칸까지 가는 경로는 몇 개일까요? 20170805로 나눈 나머지로 답하세요.",
    askDrawing: (answer) => `빈 길을 통행 금지나 회전 금지 칸으로 바꿔 경로를 정확히 ${n(answer)}개만 남기세요.`,
    oneWay: (cells) => `막을 칸의 한 예: ${cells}`,
  },
);

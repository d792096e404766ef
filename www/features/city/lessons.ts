import type { Lesson } from "../../ui/lesson.ts";
import { cityText, emptyCity } from "./examples.ts";

const [table, outgoing, dfs] = [{ algorithm: "table" }, { algorithm: "table-outgoing" }, { algorithm: "dfs" }] as const;
const town = cityText("0000 0020 0100");
const crossing = cityText("0000 0020 0000");
const cell = (row: number, column: number): { spot: { row: number; column: number } } => ({ spot: { row, column } });

export const cityLessons: Lesson[] = [
  {
    id: "city-rules",
    title: { en: "The rules", ko: "규칙" },
    pages: [
      {
        puzzle: emptyCity(3, 3),
        options: dfs,
        place: [{ line: "route" }],
        say: {
          en: ({ answer }) =>
            `A car drives from the top left to the bottom right, moving only down or right. The job is to count its routes. One is drawn here, out of ${answer}.`,
          ko: ({ answer }) =>
            `차는 왼쪽 위에서 오른쪽 아래까지, 아래나 오른쪽으로만 움직입니다. 그 경로의 수를 세는 것이 목표입니다. 그림은 ${answer}개 경로 중 하나입니다.`,
        },
      },
      {
        puzzle: town,
        options: dfs,
        place: [{ line: "route" }],
        say: {
          en: ({ answer }) =>
            `A dark cell is blocked. On a cell with crossed arrows the car may not turn: it leaves the way it came. That leaves ${answer} routes here. Choose “Next route” under Skip to see the others.`,
          ko: ({ answer }) =>
            `통행 금지 표시가 있는 칸은 지날 수 없습니다. 화살표가 교차한 칸에서는 회전할 수 없어 들어온 방향 그대로 나갑니다. 그래서 경로는 ${answer}개입니다. '건너뛰기'의 '다음 경로'로 나머지도 보세요.`,
        },
      },
      {
        puzzle: emptyCity(3, 3),
        options: table,
        place: "end",
        say: {
          en: () => "Your turn. Paint the map so that exactly 2 routes are left. One blocked cell is enough.",
          ko: () => "직접 해 보세요. 경로가 정확히 2개만 남도록 지도를 칠하세요. 한 칸만 막아도 됩니다.",
        },
      },
    ],
    task: { kind: "draw", answer: 2 },
  },
  {
    id: "city-explosion",
    title: { en: "Why walking every route explodes", ko: "완전 탐색은 왜 터질까" },
    pages: [
      {
        puzzle: emptyCity(4, 4),
        options: dfs,
        place: [{ line: "route" }, { line: "route" }],
        tab: "calls",
        say: {
          en: ({ answer, steps }) =>
            `Depth-first search drives each route to its end, backs up, and tries the next. For ${answer} routes it takes ${steps} steps. The tree marks the calls that repeat work already done.`,
          ko: ({ answer, steps }) =>
            `깊이 우선 탐색은 경로 하나를 끝까지 가 보고, 되돌아와 다음 경로를 갑니다. 경로 ${answer}개를 세는 데 ${steps}단계가 듭니다. 이미 한 일을 되풀이하는 호출은 트리에 '중복'으로 표시됩니다.`,
        },
      },
      {
        puzzle: emptyCity(20, 20),
        options: dfs,
        place: [{ line: "route" }],
        activity: "compare",
        comparison: 0,
        say: {
          en: ({ steps }) =>
            `At only 20 × 20 it takes ${steps} steps, while a table takes one for each cell. The samples are tiny, so a search passes them and then times out.`,
          ko: ({ steps }) =>
            `20 × 20만 되어도 ${steps}단계가 들지만, DP 표는 칸마다 한 단계면 됩니다. 예제는 아주 작아서 탐색으로도 통과하고, 제출하면 시간 초과가 납니다.`,
        },
      },
      {
        puzzle: emptyCity(5, 5),
        options: dfs,
        tab: "calls",
        say: {
          en: () =>
            "Your turn. How many calls does the search make on this small map? The running totals are above the step buttons.",
          ko: () => "직접 해 보세요. 이 작은 지도에서 탐색은 호출을 몇 번 할까요? 누적 횟수는 단계 버튼 위에 나옵니다.",
        },
      },
    ],
    task: { kind: "number", place: "end", read: (step) => step.totals.calls },
  },
  {
    id: "city-direction",
    title: { en: "Why direction is state", ko: "방향도 상태다" },
    pages: [
      {
        puzzle: crossing,
        options: table,
        place: [cell(1, 2)],
        tab: "code",
        say: {
          en: () =>
            "With one count for each cell, a no-turn cell could not tell which of its routes may go down and which right. So each cell keeps two: the routes that arrive moving down, and those that arrive moving right.",
          ko: () =>
            "칸마다 수를 하나만 두면, 회전 금지 칸에서 어느 경로가 아래로 가고 어느 경로가 오른쪽으로 가는지 알 수 없습니다. 그래서 아래로 들어온 경로와 오른쪽으로 들어온 경로를 따로 셉니다.",
        },
      },
      {
        puzzle: crossing,
        options: table,
        place: [cell(1, 3)],
        tab: "code",
        say: {
          en: () =>
            "A free neighbour passes on both of its counts, added up. A no-turn neighbour passes on only the count that is already heading this way.",
          ko: () => "빈 길인 이웃은 두 수를 더해서 넘겨줍니다. 회전 금지인 이웃은 이쪽으로 오던 수만 넘겨줍니다.",
        },
      },
      {
        puzzle: crossing,
        options: table,
        place: [cell(2, 1)],
        tab: "code",
        say: {
          en: () => "Your turn. Cell (2, 2) is next. How many routes arrive there moving down?",
          ko: () => "직접 해 보세요. 다음은 (2, 2) 칸입니다. 위에서 내려오는 경로는 몇 개일까요?",
        },
      },
    ],
    task: { kind: "number", place: [cell(2, 2)], read: (step) => step.kind === "fill" && step.down },
  },
  {
    id: "city-memo",
    title: { en: "From memo to table", ko: "메모이제이션에서 DP 표로" },
    pages: [
      {
        puzzle: emptyCity(4, 5),
        options: { algorithm: "memo" },
        place: [{ line: "hit" }],
        tab: "code",
        say: {
          en: ({ totals }) =>
            `Recursion asks the same questions again and again. A memo stores each answer by cell and direction, and gives it back at once: ${totals.hits} times in this run.`,
          ko: ({ totals }) =>
            `재귀는 같은 질문을 되풀이합니다. 메모이제이션은 답을 칸과 방향별로 적어 두었다가 바로 꺼내 씁니다. 이 실행에서는 ${totals.hits}번 꺼내 씁니다.`,
        },
      },
      {
        puzzle: crossing,
        options: table,
        place: "end",
        activity: "compare",
        comparison: 2,
        say: {
          en: ({ answer }) =>
            `Fill the cells in order and no recursion is needed. Tutorials use two different tables. With routes that arrive, the answer, ${answer}, is the sum of the goal's counts. With routes that leave, both counts are the same routes, so take only one.`,
          ko: ({ answer }) =>
            `칸을 순서대로 채우면 재귀가 필요 없습니다. 풀이에는 두 가지 표가 섞여 쓰입니다. 들어오는 경로를 세는 표에서는 도착 칸의 두 수를 더해야 정답(${answer})입니다. 나가는 경로를 세는 표에서는 두 수가 같은 경로이므로 하나만 씁니다.`,
        },
      },
      {
        puzzle: crossing,
        options: outgoing,
        place: [cell(1, 1)],
        tab: "code",
        say: {
          en: () =>
            "Your turn. This is the table of routes that leave, and the no-turn cell is next. How many routes may leave it rightward?",
          ko: () =>
            "직접 해 보세요. 나가는 경로를 세는 표이고, 다음은 회전 금지 칸입니다. 오른쪽으로 나갈 수 있는 경로는 몇 개일까요?",
        },
      },
    ],
    task: { kind: "number", place: [cell(1, 2)], read: (step) => step.kind === "fill" && step.right },
  },
  {
    id: "city-edges",
    title: { en: "Edges, one cell and the modulus", ko: "가장자리, 1 × 1, 나머지 연산" },
    pages: [
      {
        puzzle: cityText("00100 00000 00000"),
        options: table,
        place: [cell(0, 4)],
        tab: "code",
        say: {
          en: () =>
            "It is tempting to fill the first row with ones. But nothing gets past a blocked cell there, so every count after it is zero.",
          ko: () =>
            "첫 행을 모두 1로 채우고 싶겠지만, 첫 행에 통행 금지 칸이 있으면 그 뒤로는 갈 수 없어 모두 0입니다.",
        },
      },
      {
        puzzle: emptyCity(1, 1),
        options: table,
        place: "end",
        tab: "code",
        say: {
          en: ({ answer }) =>
            `On a 1 × 1 map the car is there already, and the answer is ${answer}. A program that starts with a route in each direction counts it twice.`,
          ko: ({ answer }) =>
            `1 × 1 지도에서는 이미 도착해 있으므로 정답은 ${answer}입니다. 출발 칸의 두 방향에 모두 1을 넣으면 같은 경로를 두 번 세게 됩니다.`,
        },
      },
      {
        puzzle: emptyCity(15, 15),
        options: table,
        place: "end",
        activity: "why",
        say: {
          en: ({ answer }) =>
            `Counts soon outgrow an int, so take the remainder by 20170805 after every addition, the last one too. Here the exact count is past the modulus, and the answer is ${answer}.`,
          ko: ({ answer }) =>
            `경로의 수는 금방 int 범위를 넘으므로, 마지막 덧셈까지 매번 20170805로 나눈 나머지를 구해야 합니다. 여기서는 실제 경로의 수가 그보다 커서 정답이 ${answer}입니다.`,
        },
      },
      {
        puzzle: emptyCity(2, 4),
        options: table,
        place: "end",
        tab: "code",
        say: {
          en: () =>
            "Your turn. Paint one cell on an edge so that exactly 1 route is left, and watch the zeros spread behind it.",
          ko: () => "직접 해 보세요. 가장자리의 한 칸을 칠해 경로를 1개만 남기고, 그 뒤로 0이 이어지는 모습을 보세요.",
        },
      },
    ],
    task: { kind: "draw", answer: 1 },
  },
];

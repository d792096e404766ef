import type { CityAlgorithm } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import type { Pseudocode } from "../../ui/puzzle.ts";

const recursion = catalogue(
  (memo: boolean) => `
the answer is routes(goal, down) @done
routes(cell, direction): how many may leave it that way @call
  ${memo ? "if the memo has it: return that @hit" : ""}
  if the cell is blocked: return 0 @blocked
  if it is the start: return 1 @start
  above = routes(the cell above, down), or 0 at the edge
  left = routes(the cell to the left, right), or 0 at the edge
  but a no-turn cell asks only the one in its direction
  ${memo ? "write above + left in the memo, and return it" : "return above + left"} @return`,
  (memo) => `
정답은 routes(도착 칸, 아래) @done
routes(칸, 방향): 그 방향으로 나갈 수 있는 경로의 수 @call
  ${memo ? "메모에 있으면: 그 값을 반환 @hit" : ""}
  통행 금지 칸이면: 0을 반환 @blocked
  출발 칸이면: 1을 반환 @start
  위 = routes(위 칸, 아래), 가장자리면 0
  왼쪽 = routes(왼쪽 칸, 오른쪽), 가장자리면 0
  단, 회전 금지 칸은 그 방향의 것만 묻는다
  ${memo ? "위 + 왼쪽을 메모에 적고 반환" : "위 + 왼쪽을 반환"} @return`,
);

export const pseudocode = catalogue<Pseudocode<CityAlgorithm>>(
  {
    table: () => `
each cell counts the routes that arrive going ↓, and going →
at the start: ↓ = 1, → = 0 @start
for each other cell, after those above it and to its left:
  if it is blocked: ↓ = 0, → = 0 @blocked
  else take what its neighbours pass on: @fill
    ↓ = the ↓ plus the → of the cell above
    → = the ↓ plus the → of the cell to the left
    but a no-turn neighbour passes on only the same arrow
the answer is the goal's ↓ plus its → @done`,
    "table-outgoing": () => `
each cell counts the routes that may leave going ↓, and going →
at the start: ↓ = 1, → = 1 @start
for each other cell, after those above it and to its left:
  above = ↓ of the cell above
  left = → of the cell to the left
  if it is blocked: ↓ = 0, → = 0 @blocked
  if it allows no turn: ↓ = above, → = left @no-turn
  else: ↓ and → are both above + left @fill
the answer is the goal's ↓ @done`,
    recursion: () => recursion.en(false),
    memo: () => recursion.en(true),
    dfs: () => `
walk(start)
the answer is the number of routes counted @done
walk(cell):
  move onto the cell @enter
  if it is the goal: count one route @route
  if the car may go down: walk(the cell below)
  if the car may go right: walk(the cell to the right)
  back out of the cell @leave`,
  },
  {
    table: () => `
칸마다 ↓로 들어오는 경로와 →로 들어오는 경로를 센다
출발 칸: ↓ = 1, → = 0 @start
나머지 각 칸에 대해, 위 칸과 왼쪽 칸을 채운 뒤에:
  통행 금지면: ↓ = 0, → = 0 @blocked
  아니면 이웃이 넘겨주는 경로를 받는다: @fill
    ↓ = 위 칸의 두 수의 합
    → = 왼쪽 칸의 두 수의 합
    단, 회전 금지인 이웃은 같은 화살표의 수만 넘겨준다
정답은 도착 칸의 ↓와 →의 합 @done`,
    "table-outgoing": () => `
칸마다 ↓로 나갈 수 있는 경로와 →로 나갈 수 있는 경로를 센다
출발 칸: ↓ = 1, → = 1 @start
나머지 각 칸에 대해, 위 칸과 왼쪽 칸을 채운 뒤에:
  위 = 위 칸의 ↓
  왼쪽 = 왼쪽 칸의 →
  통행 금지면: ↓ = 0, → = 0 @blocked
  회전 금지면: ↓ = 위, → = 왼쪽 @no-turn
  아니면: ↓와 → 모두 위 + 왼쪽 @fill
정답은 도착 칸의 ↓ @done`,
    recursion: () => recursion.ko(false),
    memo: () => recursion.ko(true),
    dfs: () => `
walk(출발 칸)
정답은 센 경로의 수 @done
walk(칸):
  그 칸으로 들어간다 @enter
  도착 칸이면: 경로를 하나 센다 @route
  아래로 갈 수 있으면: walk(아래 칸)
  오른쪽으로 갈 수 있으면: walk(오른쪽 칸)
  그 칸에서 되돌아 나온다 @leave`,
  },
);

import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import type { FirstMinute } from "../../ui/first-minute.ts";

const words = catalogue(
  {
    hand: "A car starts at the dot, and drives to the flag. It goes only down or right. How many ways can it go?",
    ask: "Trace a route: click a marked cell to drive there.",
    found: (routes: number) => `${routes === 1 ? "One route" : `${routes} routes`} so far. Now find another.`,
    again: "You had that one already. Turn down at another place.",
    all: (routes: number) => `That's all of them: ${routes} routes.`,
    watch:
      "A large map has too many routes to trace. So the computer writes in each cell how many arrive from above (↓) and from the left (→). That is dynamic programming.",
    tree: "Each number is a sum of numbers that are already in the table. This rule is called the recurrence.",
    code: "And this is the whole program, in words. The lit line is the step on the board.",
  },
  {
    hand: "차는 점에서 출발해 깃발까지 갑니다. 아래나 오른쪽으로만 움직입니다. 가는 방법은 몇 가지일까요?",
    ask: "경로를 그려 보세요. 표시된 칸을 누르면 그곳으로 갑니다.",
    found: (routes) => `지금까지 ${routes}개를 찾았습니다. 다른 경로도 찾아보세요.`,
    again: "이미 찾은 경로입니다. 다른 곳에서 아래로 내려가 보세요.",
    all: (routes) => `모두 찾았습니다. 경로는 ${routes}개입니다.`,
    watch:
      "지도가 크면 경로가 너무 많아 다 그릴 수 없습니다. 그래서 컴퓨터는 칸마다 위에서(↓), 왼쪽에서(→) 들어오는 경로의 수를 적습니다. 이것이 동적 계획법입니다.",
    tree: "모든 수는 표에 이미 있는 수의 합입니다. 이 규칙을 점화식이라고 합니다.",
    code: "그리고 이것이 말로 쓴 프로그램 전체입니다. 밝게 표시된 줄이 지금 판 위의 단계입니다.",
  },
);

const [START, GOAL] = [
  { row: 0, column: 0 },
  { row: 1, column: 2 },
];
const MOVES = GOAL.row + GOAL.column;
/** On two rows, a route is known by the column in which it goes down. */
const ROUTES = GOAL.column + 1;

/** The route that is being traced, from the start. */
const current = (clicks: readonly Spot[]): Spot[] => [START, ...clicks.slice(clicks.length - (clicks.length % MOVES))];

const nextOf = ({ row, column }: Spot = START): Spot[] =>
  [
    { row: row + 1, column },
    { row, column: column + 1 },
  ].filter((next) => next.row <= GOAL.row && next.column <= GOAL.column);

export const firstMinute: FirstMinute = {
  words,
  opening: [],
  click: (before, { row, column }) => [
    ...before,
    ...nextOf(current(before).at(-1)).filter((next) => next.row === row && next.column === column),
  ],
  byHand(page, clicks) {
    const t = page.say(words);
    const routes = Array.from({ length: Math.floor(clicks.length / MOVES) }, (_, nth) =>
      clicks.slice(nth * MOVES, (nth + 1) * MOVES),
    );
    const turns = routes.map((route) => route.find(({ row }) => row > 0)?.column);
    const [found, path, last] = [new Set(turns).size, current(clicks), routes.at(-1)];
    const [isDone, hasArrived] = [found >= ROUTES, last !== undefined && path.length === 1];
    const isRepeat = hasArrived && turns.indexOf(turns.at(-1)) < turns.length - 1;
    return {
      says: isDone ? t.all(found) : isRepeat ? t.again : found > 0 ? t.found(found) : t.ask,
      isDone,
      overlay: { kind: "answer", spots: hasArrived ? [START, ...(last ?? [])] : path },
      marks: isDone ? [] : nextOf(path.at(-1)),
    };
  },
};

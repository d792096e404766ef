// Verdicts, and the reasons for them.

import type { Mark } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";

/** `way` is 0 for down and 1 for right. */
const SIDES = catalogue(["above", "to the left"], ["위", "왼쪽"]);
const ARROWS = "↓→";

export const markWords = catalogue(
  {
    verdicts: {
      right: "Right.",
      wrong: "Not right.",
      blank: "No answer.",
      damaged: "This is no answer to the task.",
      unjudged: "This program has not been run.",
      void: "This task cannot be marked.",
    } satisfies Record<Mark["verdict"], string>,
    notYet: "Not yet.",
    entry: (place: string, expected: number, found: number | undefined) =>
      `${place} should be ${n(expected)}, ${found === undefined ? "and is empty" : `not ${n(found)}`}.`,
    later: (count: number) => `After it, ${some(count, "entry is", "entries are")} wrong or empty too.`,
    walk: (from: number, to: number) =>
      from === to
        ? `It comes down line ${from}, and meets no rung in this row.`
        : `It comes down line ${from}, and crosses the rung to line ${to}.`,
    edge: (way: number) => `There is no cell ${SIDES.en[way]}, so no route comes this way.`,
    wall: (way: number) => `The cell ${SIDES.en[way]} is blocked, so no route comes this way.`,
    straight: (way: number) =>
      `The cell ${SIDES.en[way]} allows no turn, so it passes on only its ${ARROWS[way]} count.`,
    both: (way: number, down: number, right: number) =>
      `The cell ${SIDES.en[way]} is free, so it passes on both of its counts: ${n(down)} + ${n(right)}.`,
    sum: (above: number, left: number) =>
      `The cell is free, so all that comes in may leave either way: ${n(above)} from above + ${n(left)} from the left.`,
    through: (way: number) =>
      `The cell allows no turn, so only the routes from ${way === 0 ? "above" : "the left"} may leave this way.`,
    altered: "Only add to the given puzzle: keep its size, and all that is on it.",
    forbidden: (spot: string) => `The rules allow nothing to be added here: ${spot}.`,
    misses: (token: number, line: number) => `Token ${token} ends on line ${line}.`,
    wasteful: (moves: number) => `Every token gets home, but fewer than ${some(moves, "rung")} can do that.`,
    routes: (found: number) => `That leaves ${some(found, "route")}.`,
    answers: (found: number) => `The answer to this drawing is ${n(found)}.`,
    extra: "That rung is there, but so are others that were not asked for.",
    tooLarge: (most: string) => `The drawing is too large: the most is ${most}.`,
    agrees: (answer: number) =>
      `The mistake does not show on this puzzle: with or without it, the answer is ${n(answer)}.`,
    breaks: (says: number, answer: number) => `The program answers ${n(says)}, and the right answer is ${n(answer)}.`,
  },
  {
    verdicts: {
      right: "맞았습니다.",
      wrong: "틀렸습니다.",
      blank: "답이 없습니다.",
      damaged: "이 문제의 답으로 읽을 수 없습니다.",
      unjudged: "아직 실행하지 않은 프로그램입니다.",
      void: "채점할 수 없는 문제입니다.",
    },
    notYet: "아직 아닙니다.",
    entry: (place, expected, found) =>
      `${place}: 맞는 값은 ${n(expected)}인데 ${found === undefined ? "비어 있습니다" : `적은 값은 ${n(found)}입니다`}.`,
    later: (count) => `그 뒤에도 틀렸거나 빈 곳이 ${n(count)}개 있습니다.`,
    walk: (from, to) =>
      from === to
        ? `${from}번 세로선으로 내려오고, 이 행에서는 가로선을 만나지 않습니다.`
        : `${from}번 세로선으로 내려와 가로선을 건너 ${to}번 세로선으로 갑니다.`,
    edge: (way) => `${SIDES.ko[way]}에 칸이 없으므로 이쪽으로 들어오는 경로는 없습니다.`,
    wall: (way) => `${SIDES.ko[way]} 칸이 통행 금지이므로 이쪽으로 들어오는 경로는 없습니다.`,
    straight: (way) => `${SIDES.ko[way]} 칸이 회전 금지이므로 ${ARROWS[way]} 방향의 수만 넘겨줍니다.`,
    both: (way, down, right) =>
      `${SIDES.ko[way]} 칸이 빈 길이므로 두 수를 더해서 넘겨줍니다: ${n(down)} + ${n(right)}.`,
    sum: (above, left) =>
      `빈 길이므로 들어온 경로가 모두 어느 쪽으로든 나갈 수 있습니다: 위에서 ${n(above)} + 왼쪽에서 ${n(left)}.`,
    through: (way) => `회전 금지 칸이므로 ${SIDES.ko[way]}에서 온 경로만 이쪽으로 나갈 수 있습니다.`,
    altered: "주어진 퍼즐의 크기와 내용은 그대로 두고, 더하기만 하세요.",
    forbidden: (spot) => `규칙상 ${spot}에는 놓을 수 없습니다.`,
    misses: (token, line) => `${token}번 말이 ${line}번 세로선에 도착합니다.`,
    wasteful: (moves) => `모든 말이 제자리에 도착하지만, 가로선 ${n(moves)}개보다 적게 써도 됩니다.`,
    routes: (found) => `남는 경로는 ${n(found)}개입니다.`,
    answers: (found) => `이 그림의 정답은 ${n(found)}입니다.`,
    extra: "그 가로선은 맞지만, 문제에 없는 가로선도 놓았습니다.",
    tooLarge: (most) => `그림이 너무 큽니다. 최대 크기: ${most}.`,
    agrees: (answer) => `이 퍼즐에서는 실수가 드러나지 않습니다. 실수가 있든 없든 답은 ${n(answer)}입니다.`,
    breaks: (says, answer) => `프로그램의 답은 ${n(says)}, 정답은 ${n(answer)}입니다.`,
  },
);

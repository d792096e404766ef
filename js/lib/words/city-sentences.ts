// One plain sentence for each step: what happened, and why.
import type { CityDetail, CityEvent, Feed, Spot } from "../wasm/stepladder.js";
import { catalogue } from "./catalogue.ts";
import { type Count, n, some } from "./numbers.ts";

export interface Context extends CityDetail {
  /** The table holds routes that leave, not routes that arrive. */
  outgoing: boolean;
  memo: boolean;
  routes: Count;
}

type Sentences = { [E in CityEvent as E["kind"]]: (event: E, context: Context) => string };

const at = ({ row, column }: Spot): string => `(${row}, ${column})`;
const sum = (feeds: Feed[]): string => feeds.map(({ routes }) => n(routes)).join(" + ");
const wraps = (feeds: Feed[], total: number): boolean => feeds.reduce((all, { routes }) => all + routes, 0) !== total;

const WAY = { down: "downward", right: "rightward" };
const SIDE = { down: "above", right: "the left" };
const WAY_KO = { down: "아래로", right: "오른쪽으로" };
const SIDE_KO = { down: "위에서", right: "왼쪽에서" };

function gift({ routes, direction, cell }: Feed): string {
  const why = { free: "", blocked: " (blocked)", "no-turn": " (no turning there, so only those going straight)" };
  return `${n(routes)} from ${SIDE[direction]}${why[cell]}`;
}

function giftKo({ routes, direction, cell }: Feed): string {
  const why = { free: "", blocked: "(통행 금지)", "no-turn": "(회전 금지라 직진만)" };
  return `${SIDE_KO[direction]} ${n(routes)}개${why[cell]}`;
}

export const sentences = catalogue<Sentences>(
  {
    fill: (step, { outgoing }) => {
      const { rule, feeds, down, right } = step;
      // Only a wrong program arrives at the start twice.
      if (rule === "start" && !outgoing && right > 0) return "The start gets one route for each direction: two in all.";
      if (rule === "start")
        return outgoing
          ? "One route begins at the start, and it may leave either way."
          : "One route begins at the start; count it once, as arriving from above.";
      if (rule === "blocked") return `${at(step)} is blocked, so both of its counts are 0.`;
      if (rule === "no-turn")
        return `${at(step)} allows no turning, so ${n(down)} from above go on down and ${n(right)} from the left go on right.`;
      if (!outgoing) return `Routes arriving at ${at(step)}: ${feeds.map(gift).join(" and ")}.`;
      const total = feeds.length > 1 ? `${sum(feeds)} ${wraps(feeds, down) ? "≡" : "="} ${n(down)}` : n(down);
      return `${at(step)} is free, so all routes that come in, ${total}, may leave either way.`;
    },
    call: (step, { depth }) =>
      depth === 1
        ? `Ask the goal, ${at(step)}, how many routes reach it.`
        : `Ask ${at(step)} how many routes may leave it ${WAY[step.direction]}.`,
    return: (step, { memo }) => {
      if (step.rule === "start") return "This is the start, where one route begins: return 1.";
      if (step.rule === "blocked") return `${at(step)} is blocked, so no route leaves it: return 0.`;
      const source =
        step.rule === "no-turn"
          ? `allows no turning, so only routes from ${SIDE[step.direction]} count`
          : "adds up what its neighbours answered";
      return `${at(step)} ${source}: ${memo ? "store and return" : "return"} ${n(step.value)}.`;
    },
    hit: (step) =>
      `${at(step)} ${WAY[step.direction]} has been asked before: the memo answers ${n(step.value)} at once.`,
    enter: (step, { depth, atGoal }) => {
      const arrival = depth === 1 ? `Begin at the start, ${at(step)}` : `Move ${step.direction} to ${at(step)}`;
      const [only, other] = step.exits;
      if (!only) return `${arrival}, ${atGoal ? "which is the goal" : "a dead end"}.`;
      return `${arrival}, where ${other ? "both ways are open: down comes first" : `${step.cell === "no-turn" ? "the car may not turn, so " : ""}the only way on is ${only}`}.`;
    },
    route: (_, { routes }) => `This is the goal, so count one route: that makes ${n(routes)}.`,
    leave: (step) => `Every way on from ${at(step)} has been tried: back up.`,
    done: ({ answer }, { mayWrap }) =>
      `Done: ${mayWrap ? "modulo 20170805, " : ""}the goal is reached by ${some(answer, "route")}.`,
  },
  {
    fill: (step, { outgoing }) => {
      const { rule, feeds, down, right } = step;
      if (rule === "start" && !outgoing && right > 0) return "출발 칸에 방향마다 하나씩, 경로 두 개를 넣습니다.";
      if (rule === "start")
        return outgoing
          ? "출발 칸에서 경로 하나가 시작하고, 어느 쪽으로든 나갈 수 있습니다."
          : "출발 칸에서 경로 하나가 시작하며, 위에서 온 것으로 한 번만 셉니다.";
      if (rule === "blocked") return `${at(step)} 칸은 통행 금지라서 두 수 모두 0입니다.`;
      if (rule === "no-turn")
        return `${at(step)} 칸은 회전 금지라서, 위에서 온 ${n(down)}개는 아래로, 왼쪽에서 온 ${n(right)}개는 오른쪽으로만 갑니다.`;
      if (!outgoing) return `${at(step)} 칸에는 경로가 ${feeds.map(giftKo).join(", ")} 들어옵니다.`;
      const total = feeds.length > 1 ? `${sum(feeds)} ${wraps(feeds, down) ? "≡" : "="} ${n(down)}` : n(down);
      return `${at(step)} 칸은 빈 길이므로, 들어온 경로 ${total}개가 어느 쪽으로든 나갈 수 있습니다.`;
    },
    call: (step, { depth }) =>
      depth === 1
        ? `도착 칸 ${at(step)}까지 오는 경로의 수를 묻습니다.`
        : `${at(step)} 칸에서 ${WAY_KO[step.direction]} 나갈 수 있는 경로의 수를 묻습니다.`,
    return: (step, { memo }) => {
      if (step.rule === "start") return "경로 하나가 시작하는 출발 칸이므로 1을 반환합니다.";
      if (step.rule === "blocked") return `${at(step)} 칸은 통행 금지이므로 0을 반환합니다.`;
      const source = step.rule === "no-turn" ? `회전 금지라서 ${SIDE_KO[step.direction]} 온` : "이웃의 답을 더한";
      return `${at(step)} 칸은 ${source} ${n(step.value)}개를 ${memo ? "메모에 적고 " : ""}반환합니다.`;
    },
    hit: (step) =>
      `${at(step)} 칸에서 ${WAY_KO[step.direction]} 가는 경로는 이미 구했으므로, 메모에서 ${n(step.value)}개를 바로 꺼냅니다.`,
    enter: (step, { depth, atGoal }) => {
      const arrival =
        depth === 1 ? `출발 칸 ${at(step)}에서 시작하고` : `${WAY_KO[step.direction]} 움직여 ${at(step)} 칸에 왔고`;
      const [only, other] = step.exits;
      if (!only) return `${arrival}, ${atGoal ? "여기가 도착 칸입니다" : "막다른 곳입니다"}.`;
      return `${arrival}, ${other ? "두 길 모두 열려 있어 아래부터 갑니다" : `${step.cell === "no-turn" ? "회전 금지라서 " : ""}${WAY_KO[only]}만 갈 수 있습니다`}.`;
    },
    route: (_, { routes }) => `도착 칸이므로 경로를 하나 세어 모두 ${n(routes)}개가 됩니다.`,
    leave: (step) => `${at(step)} 칸에서 갈 수 있는 길을 모두 가 보았으므로 되돌아갑니다.`,
    done: ({ answer }, { mayWrap }) =>
      `끝: 도착 칸까지 오는 경로의 ${mayWrap ? "수를 20170805로 나눈 나머지는" : "수는"} ${n(answer)}입니다.`,
  },
);

// One plain sentence for each step: what happened, and why.
import type { LadderDetail, LadderEvent, Options, Walk } from "../wasm/stepladder.js";
import { catalogue } from "./catalogue.ts";
import { some } from "./numbers.ts";

type Sentences = {
  [E in LadderEvent as E["kind"]]: (event: E, detail: LadderDetail, options: Options) => string;
} & { walk(walk: Walk): string };

const chain = (tokens: number[]): string => [...tokens, tokens[0]].join(" → ");
const pairs = (rungs: { row: number; column: number }[]): string =>
  rungs.map(({ row, column }) => `(${row}, ${column})`).join(", ");

export const sentences = catalogue<Sentences>(
  {
    deepen: ({ depth }, _, { algorithm }) => {
      if (depth === 0) return "First try the ladder as it is, with no rung added.";
      return algorithm === "cycles"
        ? `Look for ${some(depth, "swap")} that leave every token in a cycle of its own.`
        : `Nothing smaller worked, so try every way to add ${some(depth, "rung")}.`;
    },
    skip: ({ row, column, reason, obstacle }) =>
      `Skip row ${row}, gap ${column}: ${reason === "taken" ? "it already has a rung" : `a rung there would touch the one in gap ${obstacle.column}`}.`,
    place: ({ row, column }, { placed, depth }) =>
      `Row ${row}, gap ${column} is free: place rung ${placed} of ${depth}.`,
    remove: ({ row, column }) => `The rung in row ${row}, gap ${column} led to no repair: take it back.`,
    cut: ({ missing, cycles, needed, remaining }, _, { prune }) =>
      `Prune: ${
        prune === "cycles"
          ? `going from ${some(cycles, "cycle")} to ${cycles + needed}`
          : `${missing} tokens miss and a rung mends two at most, so a repair`
      } takes at least ${some(needed, "rung")}, with only ${remaining} left.`,
    check: ({ miss, walked }, _, { check }) => {
      if (!miss) return "Check: every token ends on its own line, so the ladder is repaired.";
      const missed = `token ${miss.token} ends on line ${miss.line}`;
      return check === "full"
        ? `Check all ${walked} tokens, then compare: ${missed}, so this fails.`
        : `Check: ${missed}, so this fails at once.`;
    },
    walk: ({ token, row, from, line, arrived }) => {
      if (arrived) return `Token ${token} ends on line ${line}: ${line === token ? "it is home" : "it misses"}.`;
      return from === line
        ? `Token ${token} meets no rung in row ${row}, and stays on line ${line}.`
        : `Token ${token} meets a rung in row ${row}, and crosses from line ${from} to line ${line}.`;
    },
    list: ({ slots }) =>
      `List the slots that can take a rung at the start: ${slots === 1 ? "there is 1" : `there are ${slots}`}.`,
    choose: ({ rungs }) =>
      rungs.length
        ? `Take the next combination in order: ${pairs(rungs)}.`
        : "The one combination of no slots is the empty one.",
    reject: ({ touching: [a, b] }) =>
      `The rungs in gaps ${a.column} and ${b.column} of row ${a.row} touch: reject this combination.`,
    follow: ({ token, line }) => `Follow token ${token} down the given ladder: it ends on line ${line}.`,
    cycle: ({ tokens }) =>
      tokens.length === 1
        ? `Token ${tokens[0]} is home, so it is a cycle of its own.`
        : `${chain(tokens)} comes back to its start: one cycle of ${tokens.length} tokens.`,
    bound: ({ cycles, bound }) =>
      `A rung splits at most one cycle, so going from ${some(cycles, "cycle")} to ${cycles + bound} takes at least ${some(bound, "rung")}.`,
    label: ({ slots, labels }) =>
      `Label the ${some(slots, "free slot")} with the two tokens that pass: only the first slot of each label matters, which leaves ${labels}.`,
    prune: ({ row, column, wires: [a, b], reason }) =>
      `Pass over row ${row}, gap ${column}: swapping tokens ${a} and ${b} ${reason === "joins" ? "joins two cycles, and too few rungs remain" : "leaves no way to finish in the slots below"}.`,
    swap: ({ row, column, wires: [a, b], splits, cycles }) =>
      `A rung in row ${row}, gap ${column} swaps tokens ${a} and ${b}, which ${splits ? "splits a cycle" : "joins two cycles"}: now there ${cycles === 1 ? "is 1" : `are ${cycles}`}.`,
    done: ({ answer }, _, { budget = "" }) => {
      if (answer === 0) return "Every token already gets home, so the answer is 0.";
      if (answer > 0)
        return `Adding ${some(answer, "rung")} repairs the ladder and nothing smaller did, so the answer is ${answer}.`;
      return `${budget === "unlimited" ? "No repair exists" : `No repair has ${some(budget, "rung")} or fewer`}, so the answer is -1.`;
    },
  },
  {
    deepen: ({ depth }, _, { algorithm }) => {
      if (depth === 0) return "먼저 가로선을 추가하지 않고 그대로 해 봅니다.";
      return algorithm === "cycles"
        ? `${depth}번 맞바꿔서 모든 말이 저마다 한 사이클이 되는 방법을 찾습니다.`
        : `더 적은 수로는 안 되므로, 가로선 ${depth}개를 추가하는 모든 방법을 해 봅니다.`;
    },
    skip: ({ row, column, reason, obstacle }) =>
      `${row}행 ${column}열은 ${reason === "taken" ? "이미 가로선이 있어" : `${obstacle.column}열의 가로선과 맞닿으므로`} 건너뜁니다.`,
    place: ({ row, column }, { placed, depth }) =>
      `${row}행 ${column}열이 비어 있으므로 가로선을 놓습니다(${depth}개 중 ${placed}개째).`,
    remove: ({ row, column }) => `${row}행 ${column}열의 가로선으로는 고칠 수 없었으므로 되돌립니다.`,
    cut: ({ missing, cycles, needed, remaining }, _, { prune }) =>
      `가지치기: ${
        prune === "cycles"
          ? `사이클 ${cycles}개를 ${cycles + needed}개로 만들려면`
          : `빗나간 말 ${missing}개를 한 번에 둘씩 고쳐도`
      } 가로선이 적어도 ${needed}개 필요한데 ${remaining}개만 남았습니다.`,
    check: ({ miss, walked }, _, { check }) => {
      if (!miss) return "검사: 모든 말이 제자리에 도착하므로 성공입니다.";
      const missed = `${miss.token}번 말이 ${miss.line}번 세로선에 도착하므로`;
      return check === "full"
        ? `말 ${walked}개를 모두 내려보낸 뒤 비교하면, ${missed} 실패입니다.`
        : `검사: ${missed} 바로 실패입니다.`;
    },
    walk: ({ token, row, from, line, arrived }) => {
      if (arrived)
        return `${token}번 말이 ${line}번 세로선에 도착해 ${line === token ? "제자리입니다" : "빗나갔습니다"}.`;
      return from === line
        ? `${token}번 말은 ${row}행에 가로선이 없어 ${line}번 세로선을 그대로 내려갑니다.`
        : `${token}번 말이 ${row}행에서 가로선을 만나 ${from}번에서 ${line}번 세로선으로 건너갑니다.`;
    },
    list: ({ slots }) => `처음에 가로선을 놓을 수 있는 자리 ${slots}개를 모읍니다.`,
    choose: ({ rungs }) =>
      rungs.length ? `사전순으로 다음 조합을 고릅니다: ${pairs(rungs)}.` : "0개를 고르는 조합은 빈 조합 하나뿐입니다.",
    reject: ({ touching: [a, b] }) =>
      `${a.row}행의 ${a.column}열과 ${b.column}열 가로선이 맞닿으므로 이 조합은 버립니다.`,
    follow: ({ token, line }) => `주어진 사다리에서 ${token}번 말을 따라가면 ${line}번 세로선에 도착합니다.`,
    cycle: ({ tokens }) =>
      tokens.length === 1
        ? `${tokens[0]}번 말은 제자리이므로 혼자서 한 사이클입니다.`
        : `${chain(tokens)} 순서로 처음에 돌아오므로, 말 ${tokens.length}개가 한 사이클입니다.`,
    bound: ({ cycles, bound }) =>
      `가로선 하나는 사이클을 하나만 쪼개므로, 사이클 ${cycles}개를 ${cycles + bound}개로 만들려면 적어도 ${bound}개가 필요합니다.`,
    label: ({ slots, labels }) =>
      `빈 자리 ${slots}개에 그곳을 지나는 두 말의 번호를 붙이면, 번호마다 첫 자리만 보면 되므로 ${labels}개가 남습니다.`,
    prune: ({ row, column, wires: [a, b], reason }) =>
      `${row}행 ${column}열에서 ${a}번과 ${b}번 말을 바꾸면 ${reason === "joins" ? "사이클이 합쳐져 가로선이 모자라므로" : "아래 자리로는 마무리할 수 없으므로"} 넘어갑니다.`,
    swap: ({ row, column, wires: [a, b], splits, cycles }) =>
      `${row}행 ${column}열의 가로선이 ${a}번과 ${b}번 말을 바꿔, 사이클이 ${splits ? "쪼개져" : "합쳐져"} ${cycles}개가 됩니다.`,
    done: ({ answer }, _, { budget }) => {
      if (answer === 0) return "이미 모든 말이 제자리에 도착하므로 정답은 0입니다.";
      if (answer > 0) return `가로선 ${answer}개로 고쳤고 더 적게는 안 되므로 정답은 ${answer}입니다.`;
      return `${budget === "unlimited" ? "고칠 방법이 없으므로" : `가로선 ${budget}개 이하로는 고칠 수 없으므로`} 정답은 -1입니다.`;
    },
  },
);

import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { some } from "../../../js/lib/words/numbers.ts";

export const words = catalogue(
  {
    repair: (slots: string[]) =>
      `Add ${slots.length === 1 ? "one rung" : `${slots.length} rungs`}: ${slots.join("; ").toLowerCase()}. Every token then comes home, and no fewer rungs can do that.`,
    cycles: "Each token points to the line on which it ends. Following the arrows gives these cycles:",
    cyclesShown: "Each arrow goes from a token to the line on which it ends.",
    bound: (lines: number, cycles: number) =>
      `A repaired ladder has ${lines} cycles, one for each line, and a rung splits at most one. So it takes at least ${lines} − ${cycles} = ${some(lines - cycles, "rung")}.`,
    home: "Every token is home already.",
    tight: (rungs: number) => `The free slots allow exactly that: ${some(rungs, "rung")}.`,
    loose: (rungs: number) =>
      `The free slots do not allow that. A rung that joins two cycles costs another to split them, and the fewest that work are ${rungs}.`,
    overBudget: (rungs: number, budget: number) =>
      `It needs ${rungs}, and at most ${budget} may be added, so the answer is -1.`,
    boundOverBudget: (budget: number) => `At most ${budget} may be added, so the answer is -1.`,
    noRepair: "No repair exists, with any number of rungs.",
    stuck: (token: number) => `Token ${token} cannot get home, whichever free slots are used.`,
    jointly: "Each token could get home alone, but no choice of rungs brings them all home at once.",
    showRungs: (rungs: number) => (rungs === 1 ? "Show the rung" : `Show the ${rungs} rungs`),
    showToken: (token: number) => `Show token ${token}`,
    showCycles: "Explain with cycles",
  },
  {
    repair: (slots) =>
      `가로선 ${slots.length}개를 ${slots.join(", ")}에 놓으면 모든 말이 제자리에 도착합니다. 이보다 적게는 안 됩니다.`,
    cycles: "각 말에서 도착하는 세로선으로 화살표를 그어 따라가면 다음 사이클이 나옵니다.",
    cyclesShown: "화살표는 각 말이 도착하는 세로선을 가리킵니다.",
    bound: (lines, cycles) =>
      `고친 사다리는 세로선마다 하나씩 사이클이 ${lines}개이고, 가로선 하나는 사이클을 하나만 쪼갭니다. 그래서 적어도 ${lines} − ${cycles} = ${lines - cycles}개가 필요합니다.`,
    home: "이미 모든 말이 제자리입니다.",
    tight: (rungs) => `빈 자리에 딱 그만큼, ${rungs}개를 놓아 고칠 수 있습니다.`,
    loose: (rungs) =>
      `하지만 빈 자리가 맞지 않습니다. 사이클을 합치는 가로선을 쓰면 다시 쪼갤 가로선이 하나 더 들어, 최소는 ${rungs}개입니다.`,
    overBudget: (rungs, budget) => `${rungs}개가 필요한데 추가 한도는 ${budget}개이므로 정답은 -1입니다.`,
    boundOverBudget: (budget) => `추가 한도인 ${budget}개를 넘으므로 정답은 -1입니다.`,
    noRepair: "가로선을 몇 개 추가해도 고칠 수 없습니다.",
    stuck: (token) => `${token}번 말은 빈 자리를 어떻게 써도 제자리에 갈 수 없습니다.`,
    jointly: "말 하나씩은 제자리에 갈 수 있지만, 모두 한꺼번에 보내는 방법은 없습니다.",
    showRungs: (rungs) => `가로선 ${rungs}개 보기`,
    showToken: (token) => `${token}번 말 보기`,
    showCycles: "사이클로 설명하기",
  },
);

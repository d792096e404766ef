import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";
import type { Practice, PracticeWords } from "../../ui/practice.ts";
import { rules } from "./rules.ts";

const words = catalogue<PracticeWords>(
  {
    goal: (rungs) => `Send every token home by adding ${some(rungs, "rung")}, the fewest that can.`,
    how: "Choose a slot to add a rung, and again to take it back.",
    standing: (current) => `You have added ${some(current, "rung")}.`,
    overshot: "That is not it, and you have no rungs left: take one back.",
    wasteful: "Every token gets home, but fewer rungs can do that.",
    refusals: {
      given: "That rung is given, so it stays.",
      forbidden: "A rung there would touch the one beside it.",
    },
    impossible: "This ladder needs no repair, or has none. Go back and draw another, or choose an example.",
    axis: "rows (10 lines)",
    work: "Work is steps, plus each row that a token passes, on a ladder whose answer is -1.",
    bestCase: "Pruning sees at once that this ladder is hopeless. On others it saves less.",
  },
  {
    goal: (rungs) => `최소 개수인 가로선 ${n(rungs)}개를 추가해 모든 말을 제자리로 보내세요.`,
    how: "빈 자리를 고르면 가로선이 놓이고, 다시 고르면 없어집니다.",
    standing: (current) => `지금까지 ${n(current)}개를 추가했습니다.`,
    overshot: "가로선을 다 썼지만 제자리에 못 가는 말이 있습니다. 하나를 되돌려 보세요.",
    wasteful: "모든 말이 제자리에 도착하지만, 더 적은 가로선으로도 됩니다.",
    refusals: {
      given: "주어진 가로선은 지울 수 없습니다.",
      forbidden: "그 자리에 놓으면 옆의 가로선과 맞닿습니다.",
    },
    impossible: "이 사다리는 고칠 필요가 없거나 고칠 수 없습니다. 돌아가서 새로 그리거나 예제를 고르세요.",
    axis: "행의 수 (세로선 10개)",
    work: "연산량은 정답이 -1인 사다리에서의 단계 수에, 말이 지나는 행의 수를 더한 것입니다.",
    bestCase: "가지치기는 이 사다리에 가망이 없음을 바로 알아챕니다. 다른 사다리에서는 이만큼 줄지 않습니다.",
  },
);

export const practice: Practice = {
  words,
  rules,
  challenges: "ladder-challenges",
  covering: {
    "skips-first-slot": "ladder-one-rung",
    "lets-rungs-touch": "ladder-one-rung",
    "forgets-to-remove": "ladder-undo",
    "carries-start-gap": "ladder-undo",
    "restarts-each-level": "ladder-undo",
    "takes-first-repair": "ladder-deepening",
    "prunes-odd-gaps": "ladder-cycles",
    "rejects-odd-gaps": "ladder-cycles",
    "marks-both-ends": "ladder-storing",
  },
  boundBy: "cycles",
  tally: { name: catalogue("tokens walked in all", "내려보낸 말 (전체)"), job: "tokensWalked" },
};

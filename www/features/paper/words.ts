import { catalogue } from "../../ui/catalogue.ts";
import { type Count, n, some } from "../../ui/numbers.ts";

export const words = catalogue(
  {
    name: "Name",
    yourAnswer: "Answer",
    noRepair: "If it cannot be done, answer -1.",
    overBudget: (budget: Count) => `If it cannot be done, or takes more than ${some(budget, "rung")}, answer -1.`,
    key: "Answer key",
    from: "From step",
    to: "To step",
    download: "Download",
  },
  {
    name: "이름",
    yourAnswer: "답",
    noRepair: "불가능하면 -1이라고 쓰세요.",
    overBudget: (budget) => `불가능하거나 가로선이 ${n(budget)}개보다 많이 필요하면 -1이라고 쓰세요.`,
    key: "정답지",
    from: "시작 단계",
    to: "끝 단계",
    download: "내려받기",
  },
);

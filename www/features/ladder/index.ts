import type { Options } from "../../../js/lib/wasm/stepladder.js";
import type { Locale } from "../../../js/lib/words/catalogue.ts";
import { checks, prunes, telling } from "../../../js/lib/words/ladder.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Choice, Pair, PuzzlePart } from "../../ui/puzzle.ts";
import { OUT, OVER } from "../../ui/skips.ts";
import { examples, firstLadder, PLAIN_SEARCH } from "./examples.ts";
import { signs } from "./signs.tsx";
import { filters, INTO, NEXT_CHECK, NEXT_CUT, NEXT_DEPTH } from "./skips.ts";
import { words } from "./words.ts";

const BUDGETS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50];

function choices({ algorithm, budget }: Options, locale: Locale): Choice[] {
  const t = words[locale];
  // A link may bring a budget that is not on the list.
  const budgets = [...new Set([...BUDGETS, Number(budget)])].filter(Number.isFinite).sort((a, b) => a - b);
  const values: Choice["values"] = [
    ...budgets.map(String).map((rungs) => [rungs, rungs] as const),
    ["unlimited", t.noBudget],
  ];
  const check: Choice = { option: "check", name: t.check, values: Object.entries(checks[locale]) };
  const prune: Choice = { option: "prune", name: t.prune, values: Object.entries(prunes[locale]) };
  return [
    { option: "budget", name: t.budget, values },
    ...(algorithm === "cycles" ? [] : [check]),
    ...(algorithm === "backtracking" ? [prune] : []),
  ];
}

export const ladder: PuzzlePart = {
  words,
  telling,
  examples,
  brushes: [{ ...signs.given, digit: 0 }],
  fills: false,
  random: { density: 40, answers: [0, 1, 2, 3, -1] },
  listings: true,
  pseudocode: async () => (await import("./pseudocode.ts")).pseudocode,
  firstMinute: { text: firstLadder(), load: async () => (await import("./first-minute.ts")).firstMinute },
  mistakes: true,
  comparisons: [
    [{ algorithm: "backtracking", check: "early-exit" }, { algorithm: "cycles" }],
    [
      { algorithm: "backtracking", check: "early-exit" },
      { algorithm: "backtracking", check: "full" },
    ],
    [
      { algorithm: "backtracking", check: "early-exit" },
      { algorithm: "combinations", check: "early-exit" },
    ],
    ...(["misplaced", "cycles"] as const).map(
      (prune): Pair => [
        { algorithm: "backtracking", check: "early-exit", prune: "none" },
        { algorithm: "backtracking", check: "early-exit", prune },
      ],
    ),
  ],
  why: {
    first: "rungs",
    Body: lazy(async () => (await import("./why.tsx")).LadderWhy),
    reasons: async () => (await import("./why.tsx")).Reasons,
  },
  byHand: {
    Body: lazy(async () => (await import("./by-hand.tsx")).SearchByHand),
    director: async () => (await import("./by-hand.tsx")).directSearch,
    runs: [{ options: PLAIN_SEARCH, moves: "" }],
  },
  lessons: async () => (await import("./lessons.ts")).ladderLessons,
  practice: async () => (await import("./practice.ts")).practice,
  programs: async () => (await import("./programs.ts")).programs,
  choices,
  legend: (options, finding) => telling.legend(options, finding).map((name) => signs[name]),
  skips: ({ algorithm, prune = "none" }) =>
    algorithm === "cycles"
      ? [INTO, NEXT_DEPTH]
      : [INTO, OVER, OUT, NEXT_CHECK, ...(prune === "none" ? [] : [NEXT_CUT]), NEXT_DEPTH],
  filters,
};

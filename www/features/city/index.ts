import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { isTable, telling } from "../../../js/lib/words/city.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { PuzzlePart } from "../../ui/puzzle.ts";
import { OUT, OVER } from "../../ui/skips.ts";
import { emptyCity, examples } from "./examples.ts";
import { signs } from "./signs.tsx";
import { filters, NEXT_HIT, NEXT_ROUTE, NEXT_ROW, NEXT_START } from "./skips.ts";
import { words } from "./words.ts";

const RECURRENCE = {
  name: catalogue("Recurrence", "점화식"),
  Body: lazy(async () => (await import("./recurrence.tsx")).Recurrence),
};

export const city: PuzzlePart = {
  words,
  telling,
  statementUrl: "https://school.programmers.co.kr/learn/courses/30/lessons/1832",
  examples,
  brushes: [
    { ...signs.blocked, digit: 1, name: catalogue("Blocked", signs.blocked.name.ko) },
    { ...signs.noTurn, digit: 2, name: catalogue("No turn", signs.noTurn.name.ko) },
    { ...signs.free, digit: 0, name: catalogue("Free", signs.free.name.ko) },
  ],
  fills: true,
  random: { density: 20, answers: [] },
  listings: true,
  pseudocode: async () => (await import("./pseudocode.ts")).pseudocode,
  insteadOfTree: (options) => (isTable(options) ? RECURRENCE : undefined),
  firstMinute: { text: emptyCity(2, 3), load: async () => (await import("./first-minute.ts")).firstMinute },
  mistakes: true,
  comparisons: [
    [{ algorithm: "dfs" }, { algorithm: "table" }],
    [{ algorithm: "recursion" }, { algorithm: "memo" }],
    [{ algorithm: "table" }, { algorithm: "table-outgoing" }],
  ],
  why: {
    Body: lazy(async () => (await import("./why.tsx")).CityWhy),
    reasons: async () => (await import("./why.tsx")).Reasons,
  },
  byHand: {
    Body: lazy(async () => (await import("./by-hand.tsx")).FillByHand),
    director: async () => (await import("./by-hand.tsx")).directFilling,
  },
  lessons: async () => (await import("./lessons.ts")).cityLessons,
  practice: async () => (await import("./practice.ts")).practice,
  programs: async () => (await import("./programs.ts")).programs,
  choices: () => [],
  legend: (options) => telling.legend(options).map((name) => signs[name]),
  skips(options) {
    if (isTable(options)) return [NEXT_ROW];
    return [OVER, OUT, options.algorithm === "memo" ? NEXT_HIT : options.algorithm === "dfs" ? NEXT_ROUTE : NEXT_START];
  },
  filters,
};

import type { Options } from "../../../js/lib/wasm/stepladder.js";
import type { Example } from "../../ui/puzzle.ts";

/** `rungs` is `row gap` pairs, separated by commas. */
export function ladderText(lines: number, rows: number, rungs: string): string {
  const pairs = rungs
    .split(",")
    .map((pair) => pair.trim())
    .filter(Boolean);
  return [`${lines} ${pairs.length} ${rows}`, ...pairs, ""].join("\n");
}

/** The contest's own search, whatever the user has chosen. */
export const PLAIN_SEARCH: Options = { algorithm: "backtracking", budget: "3", check: "early-exit", prune: "none" };

/** That of the first minute. The search fails once on it before it succeeds. */
export const firstLadder = (added = ""): string => ladderText(3, 3, `2 2, ${added}`);

export const examples = [
  { id: "backingOut", text: ladderText(3, 4, "1 2, 4 1") },
  { id: "twoRungs", text: ladderText(4, 5, "1 3, 2 2, 4 1, 5 3") },
  { id: "oneRung", text: ladderText(3, 4, "1 1, 3 2, 4 2") },
  { id: "braid", text: ladderText(3, 6, "1 1, 2 2, 3 1, 4 2, 5 1, 6 2") },
  { id: "overBudget", text: ladderText(5, 8, "1 1, 2 2, 3 3, 4 4") },
  { id: "noRoom", text: ladderText(4, 2, "1 1, 1 3, 2 2") },
  {
    id: "contest",
    text: ladderText(
      10,
      30,
      `1 2, 1 7, 2 5, 3 5, 3 9, 4 2, 5 7, 6 1, 6 4, 7 9, 8 3, 9 3, 9 6, 10 8, 11 1, 12 4, 13 8, 14 6, 15 2, 16 5,
       17 2, 17 9, 18 5, 19 1, 20 3, 20 9, 21 7, 22 1, 23 3, 24 7, 25 4, 26 8, 27 6`,
    ),
  },
] as const satisfies Example[];

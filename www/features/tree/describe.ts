import type { TreeNode } from "../../../js/lib/wasm/stepladder.js";
import type { Page } from "../../ui/page.ts";
import { words } from "./words.ts";

/** The call, or for a branch that is no call of the listing, its spot or its choice. */
export function nameOf(page: Page, { label, spot, choice }: TreeNode): string {
  return label || (spot ? page.say(page.puzzle.value.words).spot(spot) : choice);
}

/** What there is to say of a call besides its name and its length. */
export function factsOf(page: Page, node: TreeNode): string[] {
  const [t, { label, spot, outcome, repeated, solvedAt, astray, state }] = [page.say(words), node];
  const isNamed = spot && label.includes(`(${spot.row}, ${spot.column},`);
  return [
    label && spot && !isNamed && page.say(page.puzzle.value.words).spot(spot),
    outcome ? ("value" in outcome ? t.values[outcome.kind](outcome.value) : t.signs[outcome.kind]) : t.states[state],
    solvedAt ? t.solvedAt(BigInt(solvedAt) + 1n) : repeated && t.repeated,
    astray && t.signs.astray,
  ].flatMap((fact) => fact || []);
}

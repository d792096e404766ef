// What each puzzle knows of programs for it, and which puzzle a program seems to be for.
import type { Kind } from "../../../js/lib/wasm/stepladder.js";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import type { ProgramsPart } from "../../ui/puzzle.ts";

export type Puzzles = Record<Kind, ProgramsPart>;

/** The full engine comes with them, since it tells the language of a source. */
export function loadPuzzles(page: Page): Promise<Puzzles | undefined> {
  const parts = Object.entries(page.parts.puzzles).map(async ([kind, { programs }]) => [kind, await programs()]);
  return Promise.all([Promise.all(parts), page.workspace.engine.full()]).then(
    ([all]) => Object.fromEntries(all),
    () => tellNotLoaded(page),
  );
}

export const signsOf = ({ signs }: ProgramsPart, source: string): number =>
  signs.filter((sign) => sign.test(source)).length;

/** `usual` wins a tie. */
export function likeliestKind(puzzles: Puzzles, sources: readonly string[], usual: Kind): Kind {
  const signs = (kind: Kind): number => sources.reduce((sum, source) => sum + signsOf(puzzles[kind], source), 0);
  return (Object.keys(puzzles) as Kind[]).reduce((best, each) => (signs(each) > signs(best) ? each : best), usual);
}

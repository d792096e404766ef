// What each puzzle knows of programs for it, and which puzzle a program seems to be for.
import type { Kind } from "../../../js/lib/wasm/stepladder.js";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import type { ProgramsPart } from "../../ui/puzzle.ts";

export type Puzzles = Record<Kind, ProgramsPart>;

/** Of those that take programs. The full engine comes with them, since it tells the language of a source. */
export function loadPuzzles(page: Page): Promise<Puzzles | undefined> {
  const parts = Object.entries(page.parts.puzzles).flatMap(
    ([kind, { programs }]) => programs?.().then((part) => [kind, part]) ?? [],
  );
  return Promise.all([Promise.all(parts), page.workspace.engine.full()]).then(
    ([all]) => Object.fromEntries(all),
    () => tellNotLoaded(page),
  );
}

export const signsOf = (part: ProgramsPart | undefined, source: string): number =>
  part?.signs.filter((sign) => sign.test(source)).length ?? -1;

/** `usual` wins a tie, if it takes programs. */
export function likeliestKind(puzzles: Puzzles, sources: readonly string[], usual: Kind): Kind {
  const signs = (kind: Kind): number => sources.reduce((sum, source) => sum + signsOf(puzzles[kind], source), 0);
  return (Object.keys(puzzles) as Kind[]).reduce((best, each) => (signs(each) > signs(best) ? each : best), usual);
}

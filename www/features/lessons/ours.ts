// The lessons that come with each puzzle.
import { useMemo } from "preact/hooks";
import type { Kind, Lesson } from "../../../js/lib/wasm/stepladder.js";
import { awaited } from "../../model/awaited.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import { usePage } from "../../ui/page.ts";

/** Nothing until they have been fetched. */
export function useOurLessons(kind: Kind): readonly Lesson[] | undefined {
  const page = usePage();
  return useMemo(
    () => awaited(page.parts.puzzles[kind].lessons?.() ?? Promise.resolve([]), () => tellNotLoaded(page)),
    [kind],
  ).value;
}

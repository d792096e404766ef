// The lessons that come with each puzzle.
import { useMemo } from "preact/hooks";
import type { Kind } from "../../../js/lib/wasm/stepladder.js";
import { awaited } from "../../model/awaited.ts";
import { type Lesson, reviveLesson } from "../../model/lesson.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import { type Page, usePage } from "../../ui/page.ts";

export const ourLessons = async (page: Page, kind: Kind): Promise<Lesson[]> =>
  (await page.parts.puzzles[kind].lessons()).map(reviveLesson);

/** Nothing until they have been fetched. */
export function useOurLessons(kind: Kind): readonly Lesson[] | undefined {
  const page = usePage();
  return useMemo(() => awaited(ourLessons(page, kind), () => tellNotLoaded(page)), [kind]).value;
}

import { useMemo } from "preact/hooks";
import type { View } from "../../model/view.ts";

/** Equal for views on which a task is the same, though they were read from a link at different times. */
export function useStageKey({ doc, position, runs }: View): string {
  const puzzle = useMemo(() => doc.puzzle.join(), [doc.puzzle]);
  return `${doc.kind} ${JSON.stringify(doc.options)} ${position} ${runs?.length} ${puzzle}`;
}

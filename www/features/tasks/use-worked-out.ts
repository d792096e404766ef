import { useEffect, useMemo, useState } from "preact/hooks";
import { FetchError } from "../../engine/modules.ts";
import type { View } from "../../model/view.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import { usePage } from "../../ui/page.ts";

/** Equal for views on which a task is the same, though they were read from a link at different times. */
export function useStageKey({ doc, position, runs }: View): string {
  const puzzle = useMemo(() => doc.puzzle.join(), [doc.puzzle]);
  return `${doc.kind} ${JSON.stringify(doc.options)} ${position} ${runs?.length} ${puzzle}`;
}

/** What `work` gives for these inputs, once it has. A result for earlier inputs is never returned. */
export function useWorkedOut<T>(work: () => Promise<T> | undefined, inputs: unknown[]): T | undefined {
  const page = usePage();
  const turn = useMemo(() => ({}), inputs);
  const [latest, setLatest] = useState<{ turn: object; value: T }>();
  useEffect(() => {
    let wanted = true;
    work()?.then(
      (value) => wanted && setLatest({ turn, value }),
      (error: unknown) => (error instanceof FetchError ? tellNotLoaded(page) : page.notifyError(error)),
    );
    return () => {
      wanted = false;
    };
  }, [turn]);
  return latest?.turn === turn ? latest.value : undefined;
}

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { FetchError } from "../engine/modules.ts";
import { tellNotLoaded } from "./lazy.tsx";
import { usePage } from "./page.ts";

/** What `work` gives, begun afresh when the `inputs` change. A result for earlier inputs is never returned. */
export function useWorkedOut<T>(
  work: (signal: AbortSignal) => Promise<T> | undefined,
  inputs: unknown[],
): T | undefined {
  const page = usePage();
  const control = useMemo(() => new AbortController(), inputs);
  const [done, setDone] = useState<{ control: AbortController; value: T }>();
  useEffect(() => {
    const tell = (error: unknown): void =>
      error instanceof FetchError ? tellNotLoaded(page) : page.notifyError(error);
    work(control.signal)?.then(
      (value) => control.signal.aborted || setDone({ control, value }),
      (error: unknown) => control.signal.aborted || tell(error),
    );
  }, [control]);
  useLayoutEffect(() => () => control.abort(), [control]);
  return done?.control === control ? done.value : undefined;
}

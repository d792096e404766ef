import { useEffect, useMemo, useState } from "preact/hooks";
import type { Bounds } from "../../js/lib/wasm/stepladder.js";
import { type JobArgs, type JobName, type JobResult, runJob } from "../engine/jobs.ts";
import { useWorkspace } from "./page.ts";

interface Outcome<T> {
  status: "idle" | "running" | "done" | "failed" | "cancelled";
  value?: T;
  error?: unknown;
  bounds?: Bounds;
}

export interface Job<T> extends Outcome<T> {
  cancel(): void;
  retry(): void;
}

/** Runs a job, and again whenever its arguments change. A result for earlier arguments is never returned. */
export function useJob<N extends JobName>(name: N, args: JobArgs<N> | undefined): Job<JobResult<N>> {
  const { engine } = useWorkspace();
  const [tries, setTries] = useState(0);
  // A packed puzzle is never changed in place, so it is compared by identity; the rest is small.
  let puzzle: Uint8Array | undefined;
  const rest = JSON.stringify(args, (_, value: unknown) => {
    if (!(value instanceof Uint8Array)) return value;
    puzzle = value;
    return null;
  });
  const control = useMemo(() => new AbortController(), [name, puzzle, rest, tries]);
  const [latest, setLatest] = useState<Outcome<JobResult<N>> & { control?: AbortController }>({ status: "idle" });

  useEffect(() => {
    if (!args) return;
    const report = (outcome: Outcome<JobResult<N>>): void => {
      if (!control.signal.aborted) setLatest({ ...outcome, control });
    };
    runJob(engine, name, args, control.signal, (bounds) => report({ status: "running", bounds })).then(
      (value) => report({ status: "done", value }),
      (error: unknown) => report({ status: "failed", error }),
    );
    return () => control.abort();
  }, [control]);

  return {
    ...(latest.control === control ? latest : { status: args ? "running" : "idle" }),
    cancel() {
      control.abort();
      setLatest({ status: "cancelled", control });
    },
    retry: () => setTries(tries + 1),
  };
}

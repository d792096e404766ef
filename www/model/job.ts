// A worker's job as state.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Bounds } from "../../js/lib/wasm/stepladder.js";
import type { Engine } from "../engine/engine.ts";
import { type JobArgs, type JobName, type JobResult, runJob } from "../engine/jobs.ts";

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

/** A packed puzzle is never changed in place, so it is compared by identity; the rest is small. */
function keyOf(args: unknown): unknown[] {
  let puzzle: Uint8Array | undefined;
  const rest = JSON.stringify(args, (_, value: unknown) => {
    if (!(value instanceof Uint8Array)) return value;
    puzzle = value;
    return null;
  });
  return [rest, puzzle];
}

function sameArgs(one: unknown, other: unknown): boolean {
  const key = keyOf(one);
  return keyOf(other).every((part, at) => part === key[at]);
}

/** Runs one job at a time. */
export class JobSlot<N extends JobName> {
  readonly #latest = signal<Outcome<JobResult<N>> & { args?: JobArgs<N> }>({ status: "idle" });
  #args: JobArgs<N> | undefined;
  #control = new AbortController();

  constructor(
    private readonly engine: Engine,
    private readonly name: N,
  ) {}

  want(args: JobArgs<N> | undefined): void {
    if (!sameArgs(args, this.#args)) this.#start(args);
  }

  /** A result for other arguments is never given. */
  of(args: JobArgs<N> | undefined): Job<JobResult<N>> {
    const latest = this.#latest.value;
    return {
      ...(args && sameArgs(args, latest.args) ? latest : { status: args ? "running" : "idle" }),
      cancel: () => {
        this.#control.abort();
        this.#latest.value = { status: "cancelled", args };
      },
      retry: () => this.#start(args),
    };
  }

  #start(args: JobArgs<N> | undefined): void {
    this.#control.abort();
    this.#control = new AbortController();
    this.#args = args;
    const { signal } = this.#control;
    const report = (outcome: Outcome<JobResult<N>>): void => {
      if (!signal.aborted) this.#latest.value = { ...outcome, args };
    };
    report({ status: args ? "running" : "idle" });
    if (!args) return;
    runJob(this.engine, this.name, args, signal, (bounds) => report({ status: "running", bounds })).then(
      (value) => report({ status: "done", value }),
      (error: unknown) => report({ status: "failed", error }),
    );
  }
}

/** A job whose arguments are worked out from signals. With none, it rests. */
export function followJob<N extends JobName>(
  engine: Engine,
  name: N,
  args: () => JobArgs<N> | undefined,
): ReadonlySignal<Job<JobResult<N>>> {
  const slot = new JobSlot(engine, name);
  effect(() => slot.want(args()));
  return computed(() => slot.of(args()));
}

import { call, handleOf } from "./engine.ts";
import { badOption } from "./errors.ts";
import type { TraceHandle } from "./wasm/stepladder.js";

/** Long reads cross in pages, so that wasm never holds them whole. */
const PAGE = 4096;

/** A run of an algorithm. Any step is reached without running the steps before it. */
export interface Trace<Step> {
  /** The number of steps. The last one is `done`. */
  readonly length: bigint;
  /** The step with this number, counted from 0. */
  step(at: bigint | number): Step;
  /** Up to `count` steps in a row. */
  steps(from: bigint | number, count: bigint | number): Step[];
}

export function openTrace<Step>(make: () => TraceHandle): Trace<Step> {
  const use = <T>(work: (handle: TraceHandle) => T): T =>
    call(() => work(handleOf(make, make, (handle) => handle.weight())));
  return {
    length: BigInt(use((handle) => handle.length())),
    step: (at) => use((handle) => handle.step(String(at))) as Step,
    steps(from, wanted) {
      const count = typeof wanted === "bigint" ? Number(wanted) : wanted;
      if (!(Number.isInteger(count) || count === Infinity) || count < 0) throw badOption("count", wanted, "0, 1, 2, …");
      const page = (start: bigint | number, left: number): Step[] =>
        use((handle) => handle.steps(String(start), Math.min(left, PAGE))) as Step[];
      const steps = page(from, count);
      for (let full = PAGE; steps.length === full && full < count; full += PAGE) {
        steps.push(...page(BigInt(from) + BigInt(full), count - full));
      }
      return steps;
    },
  };
}

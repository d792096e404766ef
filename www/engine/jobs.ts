import type { Bounds } from "../../lib/wasm/stepladder.js";
import { compiledModule } from "./engine.ts";
import type { Jobs, Reply } from "./worker.ts";
// A classic worker from a blob is the only kind that a page opened from disk may start.
import InlineWorker from "./worker.ts?worker&inline";

export type JobName = keyof Jobs;
export type JobArgs<N extends JobName> = Parameters<Jobs[N]>;
export type JobResult<N extends JobName> = ReturnType<Jobs[N]>;

/** A worker that takes one job at a time, until `end` or the signal ends it. */
export class JobRunner {
  readonly #worker: Worker = new InlineWorker();
  #fail: (reason: unknown) => void = () => {};

  constructor(private readonly signal: AbortSignal) {
    this.#worker.postMessage({ module: compiledModule() });
    this.#worker.onerror = (event) => this.#fail(new Error(event.message));
    signal.addEventListener("abort", () => {
      this.end();
      this.#fail(signal.reason);
    });
  }

  run<N extends JobName>(name: N, args: JobArgs<N>, onBounds?: (bounds: Bounds) => void): Promise<JobResult<N>> {
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.#fail = reject;
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("bounds" in data) onBounds?.(data.bounds);
        else if ("value" in data) resolve(data.value as JobResult<N>);
        else reject(Object.assign(new Error(), data.error));
      };
      this.#worker.postMessage({ name, args });
    });
  }

  end(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}

/** Runs one job in a worker of its own, whose memory goes when it ends. */
export async function runJob<N extends JobName>(
  name: N,
  args: JobArgs<N>,
  signal: AbortSignal,
  onBounds?: (bounds: Bounds) => void,
): Promise<JobResult<N>> {
  const runner = new JobRunner(signal);
  try {
    return await runner.run(name, args, onBounds);
  } finally {
    runner.end();
  }
}

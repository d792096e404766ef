import type { Bounds } from "../../js/lib/wasm/stepladder.js";
import type { Engine } from "./engine.ts";
import type { Jobs, Reply } from "./worker.ts";

export type JobName = keyof Jobs;
export type JobArgs<N extends JobName> = Parameters<Jobs[N]>;
export type JobResult<N extends JobName> = ReturnType<Jobs[N]>;

/** A worker that takes one job at a time, until `end` or the signal ends it. */
export class JobRunner {
  #fail: (reason: unknown) => void = () => {};

  private constructor(
    private readonly worker: Worker,
    private readonly signal: AbortSignal,
  ) {
    worker.onerror = (event) => this.#fail(new Error(event.message));
    signal.addEventListener("abort", () => {
      this.end();
      this.#fail(signal.reason);
    });
  }

  static async start(engine: Engine, signal: AbortSignal): Promise<JobRunner> {
    const [script, { module }] = await Promise.all([engine.workerAddress(), engine.full()]);
    signal.throwIfAborted();
    const worker = new Worker(script);
    worker.postMessage({ module });
    return new JobRunner(worker, signal);
  }

  run<N extends JobName>(name: N, args: JobArgs<N>, onBounds?: (bounds: Bounds) => void): Promise<JobResult<N>> {
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.#fail = reject;
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("bounds" in data) onBounds?.(data.bounds);
        else if ("value" in data) resolve(data.value as JobResult<N>);
        else reject(Object.assign(new Error(), data.error));
      };
      this.worker.postMessage({ name, args });
    });
  }

  end(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
  }
}

/** Runs one job in a worker of its own, whose memory goes when it ends. */
export async function runJob<N extends JobName>(
  engine: Engine,
  name: N,
  args: JobArgs<N>,
  signal: AbortSignal,
  onBounds?: (bounds: Bounds) => void,
): Promise<JobResult<N>> {
  const runner = await JobRunner.start(engine, signal);
  try {
    return await runner.run(name, args, onBounds);
  } finally {
    runner.end();
  }
}

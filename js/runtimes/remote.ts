// A worker as its owner sees it. It starts when it is first called, and is replaced after it has been ended.
import type { Files, Pack } from "./files.ts";
import { type Execution, type Job, RuntimeFailure } from "./runtime.ts";
import { asExecution, fields, text } from "./untrusted.ts";

/** A worker keeps to a job's limit by itself, unless one operation runs on and on. */
const SECONDS_OF_GRACE = 2;
const SECONDS_TO_START = 300;

export interface Request {
  method: string;
  args: unknown[];
}

export interface Thread {
  post(request: Request): void;
  end(): void;
}

/** Node, or a page. */
export interface Host {
  files(pack: Pack, signal: AbortSignal): Promise<Files>;
  spawn(onReply: (reply: unknown) => void, onDeath: (reason: string) => void, signal: AbortSignal): Promise<Thread>;
}

class Overdue extends Error {}

export class Remote {
  #thread: Thread | undefined;
  #life = new AbortController();
  #settle: ((reply: unknown) => void) | undefined;

  /** `opening` gives the request that makes a new worker ready. */
  constructor(
    private readonly host: Host,
    private readonly opening: (signal: AbortSignal) => Promise<Request>,
  ) {}

  async #start(): Promise<void> {
    if (this.#thread) return;
    const { signal } = this.#life;
    const request = await this.opening(signal);
    const answer = (reply: unknown): void => {
      if (!signal.aborted) this.#settle?.(reply);
    };
    const thread = await this.host.spawn(answer, (failure) => answer({ failure }), signal);
    if (signal.aborted) thread.end();
    signal.throwIfAborted();
    this.#thread = thread;
    await this.#send(request, SECONDS_TO_START).catch(asFailureToStart);
  }

  async #send(request: Request, seconds: number): Promise<unknown> {
    const { signal } = this.#life;
    let cleanUp = (): void => {};
    try {
      return await new Promise((resolve, reject) => {
        if (!this.#thread) throw new DOMException("Cancelled", "AbortError");
        const timer = setTimeout(() => reject(new Overdue("It did not answer.")), seconds * 1000);
        const abort = (): void => reject(signal.reason);
        signal.addEventListener("abort", abort);
        cleanUp = () => {
          clearTimeout(timer);
          signal.removeEventListener("abort", abort);
        };
        this.#settle = (reply) => {
          const { value, failure } = fields(reply);
          if (failure === undefined) resolve(value);
          else reject(new Error(text(failure)));
        };
        this.#thread.post(request);
      });
    } catch (error) {
      if (!signal.aborted) this.end();
      throw error;
    } finally {
      cleanUp();
    }
  }

  /** Work that is ours, such as compiling. */
  async call(method: string, ...args: unknown[]): Promise<unknown> {
    await this.#start();
    return this.#send({ method, args }, SECONDS_TO_START).catch(asFailureToStart);
  }

  /** Work that is the program's. Whatever becomes of the worker, there is a result. */
  async attempt(method: string, job: Job, ...args: unknown[]): Promise<Execution> {
    await this.#start();
    const start = performance.now();
    try {
      return asExecution(await this.#send({ method, args: [job, ...args] }, job.seconds + SECONDS_OF_GRACE));
    } catch (error) {
      if (isCancellation(error)) throw error;
      const ms = performance.now() - start;
      if (error instanceof Overdue) return asExecution({ ending: "time-out", ms });
      return asExecution({ ending: "unsupported", ms, error: { name: "runtime", message: (error as Error).message } });
    }
  }

  end(): void {
    this.#thread?.end();
    this.#thread = undefined;
    this.#life.abort();
    this.#life = new AbortController();
  }
}

const isCancellation = (error: unknown): boolean => error instanceof Error && error.name === "AbortError";

function asFailureToStart(error: Error): never {
  throw isCancellation(error) ? error : new RuntimeFailure("start", error.message);
}

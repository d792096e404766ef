// The page's wasm instance, and its recovery from a trap.
import { signal } from "@preact/signals";
import { type InputError, isInputError } from "../../js/lib/errors.ts";
import type { LessonRefusal } from "../../js/lib/wasm/stepladder.js";
import { type FullWasm, isSingleFile, type Loaded, loadCore, loadFull, type Wasm } from "./modules.ts";
import { nextTurn, Turns } from "./turn.ts";

/** Traps this close together have one cause, and recovering again would only loop. */
const SAME_TRAP_MS = 1500;
const MOST_RECOVERIES = 2;
/** The browser optimises hot code on another thread, in about this time. */
const OPTIMISING_MS = 20;

export type FullCall = <T>(work: (wasm: FullWasm) => T) => T;

/** What the readers of lessons and homework throw. */
export const isLessonError = (error: unknown): error is Error & LessonRefusal =>
  error instanceof Error && error.name === "LessonError";

export class Engine {
  /** The latest input that `attempt` was refused. */
  readonly refusal = signal<InputError | undefined>(undefined);
  readonly traps = signal(0);
  /**
   * Each is called when the instance is replaced, to make its objects again. `again`: the last recovery did not hold.
   * `intact`: there was no trap, so the old objects can still be asked what they hold.
   */
  readonly rebuilders = new Set<(again: boolean, intact?: boolean) => void>();
  /** A wasm object from an earlier instance must not be used. */
  instance = 0;
  readonly turns = new Turns();

  #loaded: Loaded;
  #full: Promise<Loaded<FullWasm>> | undefined;
  #callFull: FullCall | undefined;
  readonly #warm = new Map<Loaded, Promise<unknown>>();
  #workerAddress: string | undefined;
  #lastTrap = -Infinity;
  #recoveries = 0;

  private constructor(loaded: Loaded, full?: Promise<Loaded<FullWasm>>) {
    this.#loaded = loaded;
    this.#full = full;
  }

  static async load(): Promise<Engine> {
    const full = isSingleFile() ? loadFull() : undefined;
    return new Engine(await (full ?? loadCore()), full);
  }

  /** The module with every export. It is fetched when a worker or a learner's program first needs it. */
  full(): Promise<Loaded<FullWasm>> {
    this.#full ??= loadFull().catch((error: unknown) => {
      this.#full = undefined;
      throw error;
    });
    return this.#full;
  }

  /**
   * A classic worker from a blob is the only kind that a page opened from disk may start. Making its address blocks the
   * page while the browser is busy, as it is just after a large link is written, so that is done once.
   */
  async workerAddress(): Promise<string> {
    const { default: source } = await import("virtual:worker-source");
    this.#workerAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript;charset=utf-8" }));
    return this.#workerAddress;
  }

  /** Readies a module for large puzzles, once, in a task of its own. */
  warmUp(loaded: Loaded = this.#loaded): Promise<unknown> {
    const warm =
      this.#warm.get(loaded) ??
      nextTurn().then(() => {
        try {
          loaded.wasm.warmUp();
        } catch (error) {
          if (loaded === this.#loaded) this.#recover(error);
          else loaded.wasm.__wbg_reset_state();
        }
        return new Promise((resolve) => setTimeout(resolve, OPTIMISING_MS));
      });
    this.#warm.set(loaded, warm);
    return warm;
  }

  /** Moves the boards to the full module, and gives a `call` that reaches its exports. */
  async extend(): Promise<FullCall> {
    const full = await this.full();
    if (this.#warm.size > 0) await this.warmUp(full);
    if (full !== this.#loaded) {
      this.#loaded = full;
      this.instance++;
      for (const rebuild of this.rebuilders) rebuild(false, true);
    }
    this.#callFull = (work) => this.call(() => work(full.wasm));
    return this.#callFull;
  }

  get isExtended(): boolean {
    return this.#callFull !== undefined;
  }

  /** What `extend` gave, for code that runs only after it. */
  get callFull(): FullCall {
    if (!this.#callFull) throw new Error("The full module has not been loaded.");
    return this.#callFull;
  }

  /** Calls into wasm, and throws what it throws. */
  call<T>(work: (wasm: Wasm) => T): T {
    try {
      return work(this.#loaded.wasm);
    } catch (error) {
      if (!isInputError(error) && !isLessonError(error)) this.#recover(error);
      throw error;
    }
  }

  /** Calls into wasm. A failure is reported, and gives `undefined`. */
  attempt<T>(work: (wasm: Wasm) => T): T | undefined {
    try {
      return this.call(work);
    } catch (error) {
      if (isInputError(error)) this.refusal.value = error;
      return undefined;
    }
  }

  #recover(cause: unknown): void {
    console.error("The engine stopped, and is started again.", cause);
    this.#loaded.wasm.__wbg_reset_state();
    this.instance++;
    this.#recoveries = performance.now() - this.#lastTrap < SAME_TRAP_MS ? this.#recoveries + 1 : 0;
    this.#lastTrap = performance.now();
    queueMicrotask(() => {
      if (this.#recoveries < MOST_RECOVERIES) for (const rebuild of this.rebuilders) rebuild(this.#recoveries > 0);
      this.traps.value++;
    });
  }
}

// The part of a runtime that is the same in every language: cleaning the source, and choosing how to enter the program.
import type { CompileError, Job, Prepared, Run, Runtime } from "./runtime.ts";
import { cleanSource } from "./source.ts";

const SECONDS_FOR_SAMPLE = 2;

/** `solution` is given the numbers of the text's first line, and then its other lines as rows. */
export type Entry = "main" | "solution";

export interface Compiled {
  errors: CompileError[];
  hasSolution: boolean;
}

export interface Attempt extends Run {
  readInput: boolean;
}

/** One language. */
export interface Engine {
  /** `header` is how many numbers come before the rows in a call of `solution`. */
  compile(code: string, header: number): Promise<Compiled>;
  run(job: Job, entry: Entry): Promise<Attempt>;
  cancel(): void;
}

export class EngineRuntime implements Runtime {
  #entry: Entry = "main";
  #shape: Prepared["shape"] = "stdin";

  constructor(private readonly engine: Engine) {}

  async prepare(source: string, sample: string): Promise<Prepared> {
    const { code, hadInvisible } = cleanSource(source);
    const header = sample.slice(0, sample.indexOf("\n")).trim().split(" ").length;
    const { errors, hasSolution } = await this.engine.compile(code, header);
    this.#entry = "main";
    this.#shape = "stdin";
    if (errors.length === 0 && hasSolution) await this.#learnShape({ input: sample, seconds: SECONDS_FOR_SAMPLE });
    return { errors, shape: this.#shape, notes: hadInvisible ? ["invisible-characters"] : [] };
  }

  /** A `main` that reads the input is judged too. One that only tries examples is passed over. */
  async #learnShape(job: Job): Promise<void> {
    const byMain = await this.engine.run(job, "main");
    if (byMain.readInput) {
      // A function that leans on what `main` sets up cannot be called alone.
      const alone = await this.engine.run(job, "solution");
      if (alone.ending !== "exit" || alone.answer !== byMain.answer || alone.faults.length > byMain.faults.length)
        return;
    } else {
      this.#entry = "solution";
    }
    this.#shape = "solution";
  }

  async run(job: Job): Promise<Run> {
    const before = this.#shape === "solution" ? job.before : undefined;
    const { readInput: _, ...run } = await this.engine.run({ ...job, before }, before ? "solution" : this.#entry);
    return run;
  }

  cancel(): void {
    this.engine.cancel();
  }
}

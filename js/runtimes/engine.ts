// The part of a runtime that is the same in every language: choosing how to enter the program.
import type { Execution, Job, Prepared, Runtime } from "./runtime.ts";

/** Generous, so that a busy machine finds the same shape as an idle one. */
const SECONDS_FOR_SAMPLE = 5;

/** `solution` is given the numbers of the text's first line, and then its other lines as rows. */
export type Entry = "main" | "solution";

export interface Compiled extends Omit<Prepared, "shape"> {
  hasSolution: boolean;
}

export interface EngineJob extends Job {
  /** A file cannot be opened for reading, as on a judge. Otherwise it holds the puzzle. */
  lacksFiles?: boolean;
}

/** One language. */
export interface Engine {
  /** `header` is how many numbers come before the rows in a call of `solution`. */
  compile(code: string, header: number): Promise<Compiled>;
  run(job: EngineJob, entry: Entry): Promise<Execution>;
  cancel(): void;
}

export class EngineRuntime implements Runtime {
  #entry: Entry = "main";
  #shape: Prepared["shape"] = "stdin";
  /** Unknown until the program first opens a file. */
  #lacksFiles: boolean | undefined;

  constructor(private readonly engine: Engine) {}

  async prepare(code: string, sample: string): Promise<Prepared> {
    const header = sample.slice(0, sample.indexOf("\n")).trim().split(" ").length;
    const { hasSolution, ...compiled } = await this.engine.compile(code, header);
    this.#entry = "main";
    this.#shape = "stdin";
    this.#lacksFiles = undefined;
    const canRun = compiled.errors.length === 0 && !compiled.unsupported;
    if (canRun && hasSolution) await this.#learnShape({ input: sample, seconds: SECONDS_FOR_SAMPLE });
    return { ...compiled, shape: this.#shape };
  }

  /** A `main` that reads the input is judged too. One that only tries examples is passed over. */
  async #learnShape(job: Job): Promise<void> {
    const byMain = await this.#enter(job, "main");
    if (byMain.readInput) {
      // A function that leans on what `main` sets up cannot be called alone.
      const alone = await this.engine.run(job, "solution");
      const agrees = alone.ending === "exit" && byMain.stdout.split(/\s+/).includes(alone.returned || " ");
      if (!agrees || alone.faults.length > byMain.faults.length) return;
    } else {
      this.#entry = "solution";
    }
    this.#shape = "solution";
  }

  async #enter(job: Job, entry: Entry): Promise<Execution> {
    const run = await this.engine.run({ ...job, lacksFiles: this.#lacksFiles }, entry);
    if (entry === "solution") return run.ending === "exit" ? { ...run, returned: run.returned ?? "exit()" } : run;
    if (this.#lacksFiles !== undefined || !run.notes.some(({ kind }) => kind === "reads-file")) return run;
    // A program that turns to standard input when its file is missing is right as it stands.
    const without = await this.engine.run({ ...job, lacksFiles: true }, entry);
    this.#lacksFiles = without.readInput;
    return this.#lacksFiles ? without : run;
  }

  run(job: Job): Promise<Execution> {
    if (job.listing) return this.engine.run(job, "main");
    const before = this.#shape === "solution" ? job.before : undefined;
    return this.#enter({ ...job, before }, before ? "solution" : this.#entry);
  }

  cancel(): void {
    this.engine.cancel();
  }
}

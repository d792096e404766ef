// C and C++. The compiler and the program have a worker each, so that ending a run does not cost the compiler's start.
import type { instrumentProgram } from "../../lib/wasm/stepladder.js";
import type { Compiled, Engine, Entry } from "../engine.ts";
import { type Host, Remote } from "../remote.ts";
import { type Job, type Run, RuntimeFailure } from "../runtime.ts";
import { asCompiled, bytes, fields } from "../untrusted.ts";
import type { Order } from "./compiler.ts";
import type { Build, Program } from "./runner.ts";

/** Once the checked build has run for this long in all, a puzzle that is slow for it is worth a second compile. */
const SECONDS_UNOPTIMISED = 3;
const SECONDS_SLOW = 0.25;
/** After that, the checked build still takes the puzzles that it can finish in this time. */
const SECONDS_TO_TRY = 0.02;
/** The sum of a puzzle's first line, up to which no optimiser would rescue a program that is too slow. */
const TINY = 14;

const isTiny = (input: string): boolean =>
  (input.slice(0, input.indexOf("\n")).match(/\d+/g) ?? []).reduce((sum, number) => sum + Number(number), 0) <= TINY;

type Instrumented = ReturnType<typeof instrumentProgram>;
/** Calls the engine's `instrumentProgram`, wherever the host keeps that. */
export type Instrument = (wasm: Uint8Array, file: string) => Instrumented | Promise<Instrumented>;

export class ClangEngine implements Engine {
  readonly #compiler: Remote;
  readonly #runner: Remote;
  #order: Order | undefined;
  #program: Program | undefined;
  #secondsSpent = 0;

  constructor(
    host: Host,
    private readonly language: Order["language"],
    private readonly instrument: Instrument,
  ) {
    this.#compiler = new Remote(host, async (signal) => ({
      method: "startClang",
      args: [await host.files("clang", signal)],
    }));
    this.#runner = new Remote(host, async () => ({ method: "loadProgram", args: [this.#program] }));
  }

  async #build(order: Order): Promise<Compiled & { wasm: Uint8Array | undefined }> {
    const reply = await this.#compiler.call("compileProgram", order);
    return { ...asCompiled(reply), wasm: bytes(fields(reply).wasm) };
  }

  async compile(code: string, header: number): Promise<Compiled> {
    const order: Order = { code, header, language: this.language, checked: true };
    this.#runner.end();
    this.#secondsSpent = 0;
    const { wasm, ...compiled } = await this.#build(order);
    if (compiled.errors.length > 0) return compiled;
    const instrumented = wasm && (await this.instrument(wasm, `main.${this.language}`));
    if (!instrumented) throw new RuntimeFailure("start", "The compiled program could not be read.");
    const { layout, ...builds } = instrumented;
    this.#order = order;
    this.#program = { code, layout, builds };
    return compiled;
  }

  #attempt(job: Job, entry: Entry, build: Build): Promise<Run> {
    return this.#runner.attempt("runProgram", job, entry, build);
  }

  async run(job: Job, entry: Entry): Promise<Run> {
    const builds = this.#program?.builds;
    if (!builds || !this.#order) throw new Error("No program has been prepared.");
    if (job.steps) return this.#attempt(job, entry, "recording");
    if (isTiny(job.input)) return this.#attempt(job, entry, "counting");

    const patience = builds.fast ? SECONDS_TO_TRY : Math.max(SECONDS_SLOW, SECONDS_UNOPTIMISED - this.#secondsSpent);
    const checked = await this.#attempt({ ...job, seconds: Math.min(job.seconds, patience) }, entry, "counting");
    this.#secondsSpent += checked.ms / 1000;
    if (checked.ending !== "time-out") return checked;
    if (!builds.fast) {
      builds.fast = (await this.#build({ ...this.#order, checked: false })).wasm;
      if (!builds.fast) return { ...checked, ending: "unsupported" };
      this.#runner.end();
    }
    return { ...(await this.#attempt(job, entry, "fast")), faults: checked.faults };
  }

  cancel(): void {
    this.#compiler.end();
    this.#runner.end();
  }
}

// C and C++. The compiler and the program have a worker each, so that ending a run does not cost the compiler's start.
import type { instrumentProgram } from "../../lib/wasm/stepladder.js";
import type { Compiled, Engine, Entry } from "../engine.ts";
import { type Host, Remote } from "../remote.ts";
import { type Execution, type Job, RuntimeFailure } from "../runtime.ts";
import { asCompiled, bytes, fields, text } from "../untrusted.ts";
import type { Order } from "./compiler.ts";
import type { Build, Program } from "./program.ts";
import type { Attempt } from "./runner.ts";

/** A build with hooks is stopped by their count. The clock only ends a library call that runs on and on. */
const SECONDS_WITH_HOOKS = 10;
/** The checked build is at least this many times slower than the optimised one. */
const COST_OF_CHECKS = 10;
const MS_TO_TRUST = 3000;
const MOST_SOURCE = 1 << 20;

type Instrumented = ReturnType<typeof instrumentProgram>;
/** Calls the engine's `instrumentProgram`, wherever the host keeps that. */
export type Instrument = (wasm: Uint8Array, file: string) => Instrumented | Promise<Instrumented>;

export class ClangEngine implements Engine {
  readonly #compiler: Remote;
  readonly #runner: Remote;
  readonly #listingRunner: Remote;
  /** Optimised, by their source. */
  readonly #listings = new Map<string, Uint8Array>();
  #order: Order | undefined;
  #program: Program | undefined;
  #listing: Program | undefined;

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
    this.#listingRunner = new Remote(host, async () => ({ method: "loadProgram", args: [this.#listing] }));
  }

  async #build(order: Order): Promise<Compiled & { wasm: Uint8Array | undefined; rewritten: string }> {
    const reply = await this.#compiler.call("compileProgram", order);
    const { wasm, rewritten } = fields(reply);
    return { ...asCompiled(reply), wasm: bytes(wasm), rewritten: text(rewritten, MOST_SOURCE) };
  }

  async compile(code: string, header: number): Promise<Compiled> {
    const order: Order = { code, header, language: this.language, checked: true };
    this.#runner.end();
    const { wasm, rewritten, ...compiled } = await this.#build(order);
    if (compiled.errors.length > 0 || compiled.unsupported) return compiled;
    const instrumented = wasm && (await this.instrument(wasm, `main.${this.language}`));
    if (!instrumented) throw new RuntimeFailure("start", "The compiled program could not be read.");
    const { layout, ...builds } = instrumented;
    this.#order = order;
    this.#program = { code, rewritten, layout, builds };
    return compiled;
  }

  async #runListing(job: Job, code: string): Promise<Execution> {
    if (this.#listing?.code !== code) {
      const fast =
        this.#listings.get(code) ?? (await this.#build({ code, header: 0, language: "cpp", checked: false })).wasm;
      if (!fast) throw new RuntimeFailure("start", "The listing could not be compiled.");
      this.#listings.set(code, fast);
      this.#listingRunner.end();
      this.#listing = {
        code,
        rewritten: code,
        layout: { types: [], globals: [], functions: [], stops: [] },
        builds: { fast },
      };
    }
    return this.#listingRunner.attempt("runProgram", job, "main", "fast");
  }

  async #runWithHooks(job: Attempt, entry: Entry, build: Build): Promise<Execution> {
    const seconds = job.steps ? Math.max(job.seconds, SECONDS_WITH_HOOKS) : SECONDS_WITH_HOOKS;
    const run = await this.#runner.attempt("runProgram", { ...job, seconds }, entry, build);
    return { ...run, ms: run.ms / COST_OF_CHECKS };
  }

  #runThoroughly(job: Job, entry: Entry): Promise<Execution> {
    return this.#runWithHooks({ ...job, steps: undefined, isThorough: true }, entry, "counting");
  }

  /** A fault may lie beyond the end of a recording that was cut. */
  async #record(job: Job, entry: Entry): Promise<Execution> {
    const run = await this.#runWithHooks(job, entry, "recording");
    const isCut = run.ending === "exit" && run.returned === "";
    return isCut && run.faults.length === 0 ? { ...run, faults: (await this.#runThoroughly(job, entry)).faults } : run;
  }

  async run(job: Job, entry: Entry): Promise<Execution> {
    const start = performance.now();
    const run = await (job.listing ? this.#runListing(job, job.listing) : this.#runProgram(job, entry));
    return { ...run, msSpent: performance.now() - start };
  }

  async #runProgram(job: Job, entry: Entry): Promise<Execution> {
    const builds = this.#program?.builds;
    if (!builds || !this.#order) throw new Error("No program has been prepared.");
    if (job.steps) return this.#record(job, entry);

    const checked = await this.#runWithHooks(job, entry, "counting");
    // The library is no slower in the checked build, so a long run there may be long on a judge too.
    const isLong = checked.ending === "exit" && checked.ms * COST_OF_CHECKS > MS_TO_TRUST;
    if (checked.ending !== "time-out" && !isLong) return checked;
    if (!builds.fast) {
      builds.fast = (await this.#build({ ...this.#order, checked: false })).wasm;
      if (!builds.fast) return { ...checked, ending: "unsupported", error: { name: "compiler", message: "-O2" } };
      this.#runner.end();
    }
    const fast = await this.#runner.attempt("runProgram", job, entry, "fast");
    // It had to be ended from outside, and only the checked build can tell what it was doing.
    if (fast.ending === "time-out" && !fast.error) return { ...checked, ending: fast.ending, ms: fast.ms };
    // Only the checked build knows a crash's line, and what led to it.
    const isCrash = fast.ending !== "exit" && fast.ending !== "time-out";
    const seen = isCrash ? await this.#runThoroughly(job, entry) : checked;
    if (isCrash && seen.ending !== "exit" && seen.ending !== "time-out") return seen;
    const noted = seen.notes.filter(({ kind }) => kind !== "flood");
    const unseen = fast.notes.filter(({ kind }) => !noted.some((note) => note.kind === kind));
    const error = fast.ending === "time-out" ? checked.error : fast.error;
    return { ...fast, error, faults: seen.faults, notes: [...noted, ...unseen] };
  }

  cancel(): void {
    this.#compiler.end();
    this.#runner.end();
    this.#listingRunner.end();
  }
}

// A compiled program, inside the worker. Every run has an instance of its own.
import type { EngineJob, Entry } from "../engine.ts";
import { printed } from "../output.ts";
import type { Ending, Execution, Fault, Note, RunError } from "../runtime.ts";
import { checks, type Site } from "./checks.ts";
import { STACK_BYTES } from "./compiler.ts";
import { OWN } from "./dialect.ts";
import { Memory } from "./memory.ts";
import type { Build, Program } from "./program.ts";
import { Recorder } from "./recorder/recorder.ts";
import { Cut, escaped } from "./recorder/tape.ts";
import { Subscripts } from "./subscripts.ts";
import { System } from "./system.ts";
import { tokenize } from "./tokens.ts";

/** `isThorough` lets the checked build run for long, to learn what went wrong. */
export type Attempt = EngineJob & { isThorough?: boolean };

const HOOKS_PER_CLOCK = 1024;
/** What the checked build may spend on all puzzles, before a second compile is the quicker way. */
const HOOKS_UNOPTIMISED = 100e6;
const HOOKS_THOROUGH = 50e6;
/** What it may spend on any puzzle. */
const HOOKS_TO_TRY = 300e3;
/** And for each character of the longest puzzle yet, which is where an array proves too small. */
const HOOKS_PER_CHARACTER = 50;
/** The library has no hooks, so its work is reckoned by what it allocates. */
const hooksToAllocate = (bytes: number): number => 20 + Math.min(bytes >>> 3, 5000);
/** Granted for each level past `DEEP`, so that endless recursion is seen to fill the stack. */
const HOOKS_PER_LEVEL = 100;
const HOOKS_TO_PRINT = 50;
/** What a character of input is reckoned to cost. */
const HOOKS_TO_READ = 30;
const MOST_FAULTS = 10;
/** No solution recurses this deep, so a bad address at such a depth is the end of the stack. */
const DEEP = 5000;
const STACK_FOR_LIBRARY = 4096;

class Stop extends Error {
  constructor(
    readonly ending: Ending,
    override readonly name: string,
    message = "",
  ) {
    super(message);
  }
}

/** What epilogue.h reads. */
function numbersOf(texts: string[]): number[] {
  const calls = texts.flatMap((text) => {
    const [header = [], ...rows] = text
      .trim()
      .split("\n")
      .map((line) => line.trim().split(" ").map(Number));
    return header.concat([rows.length, rows[0]?.length ?? 0], rows.flat());
  });
  return [texts.length].concat(calls);
}

class Performance {
  readonly #memory = new Memory();
  readonly #system: System;
  readonly #faults: Fault[] = [];
  readonly #notes: Note[] = [];
  readonly #failedChecks = new Set<number>();
  readonly #recorder: Recorder | undefined;
  /** The recorder, once the constructors of the globals have run. */
  #recording: Recorder | undefined;
  /** For each call under way, the line that made it, and the function's index. */
  readonly #callers: number[] = [];
  readonly #called: number[] = [];
  #line = 0;
  #deepest = DEEP;
  #stackLeft = STACK_BYTES;
  hooks = 0;
  #nextClock = HOOKS_PER_CLOCK;
  #deadline = Infinity;
  #returned: string | undefined;

  constructor(
    private readonly program: Program,
    private readonly job: EngineJob,
    private readonly entry: Entry,
    private mostHooks: number,
    private readonly subscripts: Subscripts,
  ) {
    const onPrint = (text: string): void => {
      this.#recording?.printed(text);
      this.#tick(HOOKS_TO_PRINT);
    };
    this.#system = new System(entry === "main" ? job.input : "", onPrint, (kind) => this.#note(kind), job.lacksFiles);
    if (!job.steps) return;
    const bare = program.code
      .split("\n")
      .flatMap((line, index) => (/^[\s{};]*(\/\/.*)?$/.test(line) ? [index + 1] : []));
    this.#recorder = new Recorder(program.layout, new Set(bare), this.#memory, job.steps);
  }

  #tick(hooks = 1): void {
    this.hooks += hooks;
    if (this.hooks < this.#nextClock) return;
    this.#nextClock = this.hooks + HOOKS_PER_CLOCK;
    if (this.hooks <= this.mostHooks && performance.now() <= this.#deadline) return;
    throw this.#recorder ? new Cut() : new Stop("time-out", "time-out");
  }

  #fault(fault: Fault, words: string): void {
    this.#recording?.warn(words);
    if (fault.line === 0 || this.#faults.length >= MOST_FAULTS) return;
    if (!this.#faults.some(({ line, kind }) => line === fault.line && kind === fault.kind)) this.#faults.push(fault);
  }

  #outside(index: string | undefined, length: string | undefined, site?: Site): void {
    const line = this.#line;
    const array = index && this.subscripts.arrayAt(line, this.#called.at(-1), site ?? Number(length));
    const words = `bounds ${index ?? "_"} ${length ?? "_"} ${escaped(array ?? "_")}`;
    this.#fault({ kind: "out-of-bounds", line, index, length, array }, words);
  }

  #note(kind: string, name?: string): void {
    if (this.#notes.some((note) => note.kind === kind && note.name === name)) return;
    this.#notes.push({ kind, line: this.#line || undefined, name });
  }

  /** The functions that prelude.h declares. */
  #imports(): WebAssembly.ModuleImports {
    const { job, entry } = this;
    const { stops, functions } = this.program.layout;
    const numbers = entry === "solution" ? numbersOf(job.before ? [job.before, job.input] : [job.input]) : [];
    let read = 0;
    return {
      begin: () => {
        this.#recording = this.#recorder;
        return entry === "solution";
      },
      number: () => numbers[read++],
      calling: () => this.#recording?.calling(),
      returned: (answer: bigint) => {
        this.#returned = String(answer);
      },
      allocated: (address: number, size: number) => {
        if (address === 0 && size !== 0) throw new Stop("memory", "out-of-memory");
        this.#recorder?.allocated(address, size);
        this.#tick(hooksToAllocate(size));
      },
      freed: (address: number) => this.#recorder?.freed(address),
      outside: (index: number, length: number) =>
        length < 0 ? this.#outside(undefined, undefined) : this.#outside(String(index), String(length)),
      ended: () => {
        const called = functions[this.#called.at(-1) ?? -1];
        if (typeof called?.result !== "number" || called.name === "main") return;
        this.#note("no-return", called.name.replace(OWN, "").replace("operator()", "lambda"));
      },
      threaded: () => {
        throw new Stop("unsupported", "runtime", "thread");
      },
      enter: (index: number, base: number) => {
        this.#callers.push(this.#line);
        this.#called.push(index);
        if (base !== 0) this.#stackLeft = base;
        if (this.#callers.length > this.#deepest) {
          this.#deepest++;
          this.mostHooks += HOOKS_PER_LEVEL;
        }
        this.#recording?.enter(index, base);
      },
      line: (index: number) => {
        const stop = stops[index];
        if (!stop) return;
        this.#line = stop.line;
        this.#recording?.line(stop.line, stop.scope);
        this.#tick();
      },
      turn: () => {
        this.#recording?.turn();
        this.#tick();
      },
      leave: (bits: bigint) => {
        this.#line = this.#callers.pop() ?? 0;
        this.#called.pop();
        this.#recording?.leave(bits);
      },
      bind: (index: number, address: number) => this.#recording?.bind(index, address),
      destroy: (address: number) => this.#recording?.destroy(address),
      store: (address: number, size: number) => this.#recording?.store(address, size),
    };
  }

  /** Nothing can be caught here. A program that might have caught it is not blamed. */
  #thrown(typeInfo: number): never {
    const name = this.#memory
      .text(this.#memory.word(typeInfo + 4), 100)
      .replace(/^St\d+/, "std::")
      .replace(/^\d+/, "");
    throw new Stop(
      tokenize(this.program.code).some(({ text }) => text === "catch") ? "unsupported" : "crash",
      "exception",
      name,
    );
  }

  /** Whether a bad address is likely to be the end of the stack that holds the locals. */
  #isStackFull(): boolean {
    const { functions, types } = this.program.layout;
    const locals = functions.flatMap(({ variables }) =>
      variables.filter(({ indirect }) => typeof indirect !== "number"),
    );
    const bytes = locals.reduce((total, { of }) => total + (types[of]?.size ?? 0), 0);
    return this.#callers.length > DEEP || this.#stackLeft < bytes + STACK_FOR_LIBRARY;
  }

  /** Each browser words a trap in its own way, and none of them in a learner's. */
  #stopFor(error: unknown): Stop {
    if (error instanceof Stop) return error;
    const isTrap = error instanceof WebAssembly.RuntimeError;
    const message = error instanceof Error ? error.message : "";
    if (/by zero/i.test(message)) return new Stop("crash", "SIGFPE", "division by zero");
    if (/unrepresentable|integer overflow/i.test(message)) return new Stop("crash", "SIGFPE");
    if (/unreachable/i.test(message)) {
      return new Stop("crash", "SIGABRT", /Assertion failed: .*?(?= \(main\.c)/.exec(this.#system.stderr.text)?.[0]);
    }
    const isAtFault = this.#faults.some(({ kind }) => kind === "out-of-bounds");
    if (isTrap ? this.#isStackFull() : /stack|recursion/i.test(message)) {
      // A judge's stack is larger than ours, and far larger than a browser's. A call for each cell is no runaway.
      const mayFit = !isAtFault && this.#callers.length < this.job.input.length;
      return mayFit ? new Stop("unsupported", "runtime", "stack size") : new Stop("memory", "stack-overflow");
    }
    return isTrap || isAtFault ? new Stop("crash", "SIGSEGV") : new Stop("unsupported", "runtime");
  }

  async perform(module: WebAssembly.Module): Promise<Execution> {
    // A program can name any import, and what an object inherits leads on to the rest of JavaScript.
    if (WebAssembly.Module.imports(module).some(({ module, name }) => module in {} || name in {}))
      throw new Error("The program imports what is not there.");
    const system = this.#system;
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: system.wasi.wasiImport,
      host: this.#imports(),
      env: {
        ...checks(this.#memory, {
          wants: (check) =>
            Boolean(this.#recorder) || (!this.#failedChecks.has(check) && Boolean(this.#failedChecks.add(check))),
          outside: (index, site) => this.#outside(String(index), /^\d+$/.exec(site.lengths[0] ?? "")?.[0], site),
          overflow: (expression) =>
            this.#fault({ kind: "overflow", line: this.#line, expression }, `overflow ${expression}`),
        }),
        // The far end of the stack is free.
        __cxa_allocate_exception: () => 1024,
        __cxa_throw: (_: number, typeInfo: number) => this.#thrown(typeInfo),
        __cxa_rethrow: () => this.#thrown(0),
      },
    });
    const exports = instance.exports as { memory: WebAssembly.Memory; _start: () => void };
    this.#memory.wasm = exports.memory;

    const start = performance.now();
    this.#deadline = start + this.job.seconds * 1000;
    let stop: Stop | undefined;
    let isCut = false;
    try {
      const status = system.wasi.start({ exports });
      if (status !== 0) stop = new Stop("crash", "exit", String(status));
      if (!this.#recorder && performance.now() > this.#deadline) stop = new Stop("time-out", "time-out");
    } catch (error) {
      isCut = error instanceof Cut;
      if (!isCut) stop = this.#stopFor(error);
    }
    const error: RunError | undefined = stop && { name: stop.name, message: stop.message, line: this.#line };
    const ending = stop?.ending ?? "exit";
    const output = printed(system.stdout, system.stderr, ending === "exit");
    const isUnfinished = isCut || ending === "time-out" || ending === "unsupported";
    return {
      ...output,
      returned: isCut ? "" : this.#returned,
      ending,
      error,
      faults: this.#faults,
      notes: [...this.#notes, ...output.notes],
      ms: performance.now() - start,
      recording: this.#recorder?.finish(isUnfinished ? "cut" : (error ?? "whole")),
      readInput: system.readInput,
    };
  }
}

export class Runner {
  readonly #modules: Partial<Record<Build, WebAssembly.Module>> = {};
  #hooksSpent = 0;
  #longestInput = 0;

  readonly #subscripts: Subscripts;

  constructor(private readonly program: Program) {
    this.#subscripts = new Subscripts(program);
  }

  /** A count, so that what the checks see does not depend on the machine. */
  #allowance({ input, isThorough }: Attempt): number {
    if (isThorough) return HOOKS_THOROUGH;
    const forLength = input.length > this.#longestInput ? HOOKS_PER_CHARACTER * input.length : 0;
    this.#longestInput = Math.max(this.#longestInput, input.length);
    const toTry = Math.max(0, HOOKS_TO_TRY - HOOKS_TO_READ * input.length);
    return toTry + Math.max(forLength, this.program.builds.fast ? 0 : HOOKS_UNOPTIMISED - this.#hooksSpent);
  }

  async run(job: Attempt, entry: Entry, build: Build): Promise<Execution> {
    this.#modules[build] ??= await WebAssembly.compile(this.program.builds[build] as Uint8Array<ArrayBuffer>);
    const isCounted = build === "counting";
    const performance = new Performance(
      this.program,
      job,
      entry,
      isCounted ? this.#allowance(job) : Infinity,
      this.#subscripts,
    );
    const run = await performance.perform(this.#modules[build]);
    if (isCounted) this.#hooksSpent += performance.hooks + HOOKS_TO_READ * job.input.length;
    return run;
  }
}

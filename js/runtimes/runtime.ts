// What every language's runtime does. A runtime only runs and records: judging and diagnosing are Rust.

import type { JudgeJob, JudgeNote, JudgeThrown } from "../lib/wasm/stepladder.js";
import type { Catalogue } from "../lib/words/catalogue.ts";

export const LANGUAGES = ["python", "cpp", "c", "java"] as const;
export type Language = (typeof LANGUAGES)[number];

/** What the program got away with here, and a judge would refuse. Its `kind` is a key of `NOTE_WORDS`. */
export type Note = JudgeNote;

/** For each kind of note, what is amiss and what to write instead. Its line is said before it. */
export type NoteWords = Record<string, (name: string) => Catalogue<string>>;

export interface CompileError {
  /** From 1, in the user's file. A missing function has none. */
  line?: number;
  column?: number;
  message: string;
}

export interface Prepared {
  /** The program can be run if there are none. */
  errors: CompileError[];
  /** `solution` says that the program has a function which can be called twice, so that a job may have a `before`. */
  shape: "stdin" | "solution";
  notes: Note[];
  /** A limit of the runtime keeps it from being built. There are then no `errors`. */
  unsupported?: RunError;
}

/**
 * A run that is cut at its `steps` ends as `exit`, with no answer.
 * A `listing` reads standard input. For C it is C++.
 */
export type Job = JudgeJob;

/** `memory` includes a full stack. `unsupported` is the runtime's own limit, and says nothing of the program. */
export const ENDINGS = ["exit", "crash", "time-out", "memory", "unsupported"] as const;
export type Ending = (typeof ENDINGS)[number];

/** Its `name` is what the language calls it, such as `IndexError`. */
export type RunError = JudgeThrown;

/** Undefined behaviour that a check saw. The run goes on, as it would on a judge. */
export type Fault = { line: number } & (
  | { kind: "out-of-bounds"; index?: string; length?: string; array?: string }
  | { kind: "overflow"; expression?: string }
);

export interface Execution {
  /** `skipped` is for a job that was not run: a handed-out Java file lacks it, or there is no more time. */
  ending: Ending | "skipped";
  /** Each with the middle left out if it is long. */
  stdout: string;
  stderr: string;
  /** What `solution` gave back, if that was called. It is empty if the run was cut. */
  returned?: string;
  readInput: boolean;
  error?: RunError;
  /** For a slow run, ended or not: the line that had over half of the time, with library calls counted at their line. */
  busiestLine?: number;
  /** In the order in which they happened. */
  faults: Fault[];
  notes: Note[];
  /** Of the program as a judge would build it, with no checks of ours. */
  ms: number;
  /** With those checks, where they take longer. */
  msSpent?: number;
  /** In the format of docs/recording.md. */
  recording?: Uint8Array;
}

export const SKIPPED: Execution = {
  ending: "skipped",
  stdout: "",
  stderr: "",
  readInput: false,
  faults: [],
  notes: [],
  ms: 0,
};

/** It holds one program at a time, and takes one call at a time. */
export interface Runtime {
  /** `sample` is a small puzzle, on which the program may be tried to learn its shape. */
  prepare(source: string, sample: string): Promise<Prepared>;
  run(job: Job): Promise<Execution>;
  /** Ends whatever is running, whose promise is rejected. The runtime starts again when it is next used. */
  cancel(): void;
}

/** The runtime is missing or could not start. The program is not to blame. */
export class RuntimeFailure extends Error {
  constructor(
    readonly reason: "not-here" | "no-jdk" | "download" | "start",
    detail: string,
  ) {
    super(detail);
  }
}

/** In bytes, for the program and its runtime together. */
export const MOST_MEMORY = 512 << 20;

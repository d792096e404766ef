// What every language's runtime does. A runtime only runs and records: judging and diagnosing are Rust.

export const LANGUAGES = ["python", "cpp", "c", "java"] as const;
export type Language = (typeof LANGUAGES)[number];

/** What the program got away with here, and would not on a judge. */
export const NOTES = ["invisible-characters", "reads-file", "writes-file", "extra-output", "flood"] as const;
export type Note = (typeof NOTES)[number];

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
}

export interface Job {
  /** A puzzle's plain text. */
  input: string;
  /** A puzzle that `solution` is given first, in the same instance. */
  before?: string;
  /** Asks for a recording of at most this many steps. A run that is cut there ends as `exit`, with no answer. */
  steps?: number;
  seconds: number;
}

/** `memory` includes a full stack. `unsupported` is the runtime's own limit, and says nothing of the program. */
export const ENDINGS = ["exit", "crash", "time-out", "memory", "unsupported"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface RunError {
  /** As the language calls it, such as `IndexError`. */
  name: string;
  message: string;
  line?: number;
}

/** Undefined behaviour that a check saw. The run goes on, as it would on a judge. */
export interface Fault {
  kind: "out-of-bounds" | "overflow";
  line: number;
  /** The values alone: `2 ∉ [0, 2)`, or `2147483647 + 1`. */
  message: string;
}

export interface Run {
  /** `skipped` is for a job that was not run: a handed-out Java file lacks it, or there is no more time. */
  ending: Ending | "skipped";
  /** The word that is taken for the answer. It need not be a number. */
  answer: string;
  /** All else that it printed, with the middle left out if that is long. */
  prints: string;
  error?: RunError;
  faults: Fault[];
  notes: Note[];
  ms: number;
  /** In the format of docs/recording.md. */
  recording?: Uint8Array;
}

export const SKIPPED: Run = { ending: "skipped", answer: "", prints: "", faults: [], notes: [], ms: 0 };

/** It holds one program at a time, and takes one call at a time. */
export interface Runtime {
  /** `sample` is a small puzzle, on which the program may be tried to learn its shape. */
  prepare(source: string, sample: string): Promise<Prepared>;
  run(job: Job): Promise<Run>;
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

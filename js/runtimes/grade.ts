// Marks many programs in turn, for the page and the command. Whatever becomes of one, the rest are still marked.
import { writeCsv } from "../lib/csv.ts";
import type { DebugOrder, DebugReport, Finding, Kind } from "../lib/wasm/stepladder.js";
import { drive, orderFor, prepare, type Runner, type Session } from "./debug.ts";
import {
  type Execution,
  LANGUAGES,
  type Language,
  type Note,
  type Runtime,
  RuntimeFailure,
  SKIPPED,
} from "./runtime.ts";

/** Far more than a right program needs, since one that is cut short gets no mark. */
const SECONDS_EACH = 600;
/** When its time is up, a program has this much more for the recordings that show its fault. */
const SECONDS_TO_CONCLUDE = 20;

export interface Source {
  kind: Kind;
  language: Language;
  /** Absent if it could not be read. */
  source?: string;
}

export interface Grade {
  verdict: DebugReport["verdict"] | "unreadable-file";
  passed: number;
  /** The puzzles tried. */
  of: number;
  notes: Note[];
  finding?: Finding;
  /** That of the finding, of the first compile error, or of the first note. */
  line?: number;
  /** The compiler's message, or the error that kept it from being run. */
  cause?: unknown;
  /** Absent if the file could not be read, or its runtime could not start. */
  report?: DebugReport;
}

export interface Marking extends Session {
  hurry(): void;
  report(): DebugReport;
  end(): void;
}

/** What the page and the command each do in their own way. */
export interface Examiner {
  seed: number;
  runtime(language: Language): Runtime;
  begin(kind: Kind, order: DebugOrder): Promise<Marking>;
}

export interface GradeOptions {
  /** The promise is then rejected with the signal's reason. What `onGrade` has been given stays true. */
  signal?: AbortSignal;
  /** For each program, once it is compiled. It is then marked on its answers so far. */
  seconds?: number;
  /** `at` is the index of the source that is being marked, and `done` how many have their grade. */
  onProgress?(progress: { at: number; done: number; of: number }): void;
  onGrade?(grade: Grade, at: number): void;
}

const unmarked = (verdict: Grade["verdict"], cause?: unknown): Grade => ({
  verdict,
  passed: 0,
  of: 0,
  notes: [],
  cause,
});

/** A program that was not run for a reason that may pass, such as a download that failed. */
export const isSetback = ({ verdict, cause }: Grade): boolean =>
  verdict === "not-run" && cause instanceof Error && !(cause instanceof RuntimeFailure && cause.reason === "not-here");

/** One program, however many of the sources it is. */
interface Candidate extends Source {
  /** Its indices among the sources. */
  places: [number, ...number[]];
  /** What it had done when it gave way to the others. A new session asks for the same runs, which are not made again. */
  begun?: { runs: Execution[]; seconds: number };
}

class GaveWay extends Error {}

/** Holds a program to its `seconds`. If it is `polite`, its first time-out ends its turn. */
function within(
  seconds: number,
  polite: boolean,
  candidate: Candidate,
  runtime: Runtime,
  marking: Marking,
): Runner<Execution> {
  const [start, runs, begun] = [performance.now(), [] as Execution[], candidate.begun];
  const spent = (): number => (performance.now() - start) / 1000 + (begun?.seconds ?? 0);
  return {
    cancel: () => runtime.cancel(),
    async run(job) {
      const earlier = begun?.runs.shift();
      if (earlier) return earlier;
      const over = spent() - seconds;
      if (over > 0) marking.hurry();
      const run = over > SECONDS_TO_CONCLUDE ? SKIPPED : await runtime.run(job);
      if (!polite || over > 0) return run;
      runs.push(run);
      if (run.ending !== "time-out") return run;
      candidate.begun = { runs, seconds: spent() };
      throw new GaveWay();
    },
  };
}

async function gradeOne(
  examiner: Examiner,
  runtime: Runtime,
  candidate: Candidate,
  { signal, seconds = SECONDS_EACH, polite }: GradeOptions & { polite: boolean },
): Promise<Grade> {
  const program = { ...candidate, source: candidate.source ?? "", seed: examiner.seed };
  const prepared = await prepare(runtime, program, signal);
  const marking = await examiner.begin(program.kind, orderFor({ ...program, prepared }, { isMarked: true }));
  try {
    await drive(marking, within(seconds, polite, candidate, runtime, marking), { signal });
    const report = marking.report();
    const { verdict, passed, untried, notes, finding, faults } = report;
    // A failure outside the suite, as on a second call, is one more puzzle tried.
    const of = Math.max(report.of - untried, passed + Math.min(faults.length, 1));
    const line =
      finding?.line ??
      prepared.errors[0]?.line ??
      (faults[0] ? undefined : [report.unsupported, ...notes].find((each) => each?.line)?.line);
    return { verdict, passed, of, notes, finding, line, cause: prepared.errors[0]?.message, report };
  } finally {
    marking.end();
  }
}

/** A language at a time, since a runtime is large. */
function queueOf(sources: readonly Source[]): Candidate[] {
  const found = new Map<string, Candidate>();
  for (const [at, { kind, language, source }] of sources.entries()) {
    const key = JSON.stringify([kind, language, source]);
    if (!found.get(key)?.places.push(at)) found.set(key, { kind, language, source, places: [at] });
  }
  return LANGUAGES.flatMap((language) => [...found.values()].filter((each) => each.language === language));
}

/** The grades are in the order of the sources. A program that runs out of time is finished after all the others. */
export async function gradeAll(
  examiner: Examiner,
  sources: readonly Source[],
  options: GradeOptions = {},
): Promise<Grade[]> {
  const [queue, grades] = [queueOf(sources), [] as Grade[]];
  let done = 0;
  let loaded: { language: Language; runtime: Runtime } | undefined;
  const grade = async (candidate: Candidate): Promise<Grade | undefined> => {
    const { language, source, places, begun } = candidate;
    if (source === undefined) return unmarked("unreadable-file");
    options.onProgress?.({ at: places[0], done, of: sources.length });
    try {
      if (loaded?.language !== language) {
        loaded?.runtime.cancel();
        loaded = { language, runtime: examiner.runtime(language) };
      }
      const polite = !begun && queue.some((other) => !other.begun);
      return await gradeOne(examiner, loaded.runtime, candidate, { ...options, polite });
    } catch (error) {
      if (error instanceof GaveWay) return undefined;
      loaded?.runtime.cancel();
      options.signal?.throwIfAborted();
      return unmarked("not-run", error);
    } finally {
      // Python programs share an interpreter, in which one could change the library for the next.
      if (language === "python") loaded?.runtime.cancel();
    }
  };
  try {
    for (let candidate = queue.shift(); candidate; candidate = queue.shift()) {
      options.signal?.throwIfAborted();
      const result = await grade(candidate);
      if (!result) {
        queue.push(candidate);
        continue;
      }
      for (const at of candidate.places) {
        grades[at] = result;
        done++;
        options.onGrade?.(result, at);
      }
    }
  } finally {
    loaded?.runtime.cancel();
  }
  return grades;
}

/** Numbers in a name count as numbers, so that `2.py` comes before `10.py`. */
export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, "en", { numeric: true });

/** What a CSV says of a program that was still waiting when it was saved. */
export const NOT_MARKED = "not-marked";

export const notesCell = (grade?: Grade): string => [...new Set(grade?.notes.map(({ kind }) => kind))].join(" ");

export const gradesCsv = (rows: readonly { name: string; grade?: Grade }[]): string =>
  writeCsv([
    ["file", "verdict", "passed", "of", "finding", "line", "notes", "untried"],
    ...rows.map(({ name, grade }) => {
      const { verdict = NOT_MARKED, passed, of, finding, line, report } = grade ?? {};
      return [name, verdict, passed, of, finding?.kind, line, notesCell(grade), report?.untried];
    }),
  ]);

// Marks many programs in turn, for the page and the command. Whatever becomes of one, the rest are still marked.
import { writeCsv } from "../lib/csv.ts";
import type { DebugProgress, DebugReport, Finding, Kind } from "../lib/wasm/stepladder.js";
import { drive, prepare, refusalOf, type Session } from "./debug.ts";
import { LANGUAGES, type Language, type Prepared, type Runtime, SKIPPED } from "./runtime.ts";

const SECONDS_EACH = 60;
/** When its time is up, a program has this much more for the recordings that show its fault. */
const SECONDS_TO_CONCLUDE = 20;

export interface Source {
  kind: Kind;
  language: Language;
  /** Absent if it could not be read. */
  source?: string;
}

export interface Grade {
  /** `incomplete`: no failure, but much of the suite untried. `not-run`: no runtime here could run it. */
  verdict: DebugReport["verdict"] | "incomplete" | "compile-error" | "unreadable-file" | "not-run";
  passed: number;
  /** The puzzles tried. */
  of: number;
  finding?: Finding;
  /** That of the finding, or of the first compile error. */
  line?: number;
  /** The compiler's message, or the error that kept it from being run. */
  cause?: unknown;
}

/** A session that goes on past a failure. */
export interface Marking extends Session<DebugProgress> {
  hurry(): void;
  report(): DebugReport;
  end(): void;
}

/** What the page and the command each do in their own way. */
export interface Examiner {
  runtime(language: Language): Runtime;
  begin(kind: Kind, shape: Prepared["shape"]): Promise<Marking>;
}

export interface GradeOptions {
  /** The promise is then rejected with the signal's reason. What `onGrade` has been given stays true. */
  signal?: AbortSignal;
  /** For each program, once it is compiled. It is then marked on its answers so far. */
  seconds?: number;
  /** `at` is the index of the source that is being marked, and `done` how many have their grade. */
  onProgress?(progress: { at: number; done: number; of: number; puzzles?: DebugProgress }): void;
  onGrade?(grade: Grade, at: number): void;
}

const unmarked = (verdict: Grade["verdict"], cause?: unknown): Grade => ({ verdict, passed: 0, of: 0, cause });

function within(seconds: number, runtime: Runtime, marking: Marking): Runtime {
  const start = performance.now();
  return {
    prepare: (source, sample) => runtime.prepare(source, sample),
    cancel: () => runtime.cancel(),
    async run(job) {
      const over = (performance.now() - start) / 1000 - seconds;
      if (over > 0) marking.hurry();
      return over > SECONDS_TO_CONCLUDE ? SKIPPED : runtime.run(job);
    },
  };
}

async function gradeOne(
  examiner: Examiner,
  runtime: Runtime,
  { kind, source }: Source,
  { signal, seconds = SECONDS_EACH }: GradeOptions,
  onProgress: (puzzles: DebugProgress) => void,
): Promise<Grade> {
  const { errors, shape } = await prepare(runtime, kind, source ?? "", signal);
  if (errors[0]) return { ...unmarked("compile-error", errors[0].message), line: errors[0].line };
  const marking = await examiner.begin(kind, shape);
  try {
    const runs = await drive(marking, within(seconds, runtime, marking), { signal, onProgress });
    const { verdict, incomplete, finding, score: { passed = 0, tried = 0 } = {} } = marking.report();
    const refusal = refusalOf(runs);
    if (refusal && tried === 0) return unmarked("not-run", refusal.message || refusal.name);
    return { verdict: incomplete ? "incomplete" : verdict, passed, of: tried, finding, line: finding?.line };
  } finally {
    marking.end();
  }
}

/** The grades are in the order of the sources. The work goes a language at a time, since a runtime is large. */
export async function gradeAll(
  examiner: Examiner,
  sources: readonly Source[],
  options: GradeOptions = {},
): Promise<Grade[]> {
  const grades: Grade[] = [];
  let done = 0;
  for (const language of LANGUAGES) {
    const known = new Map<string, Grade>();
    let runtime: Runtime | undefined;
    const grade = async (each: Source, at: number): Promise<Grade> => {
      const tell = (puzzles?: DebugProgress): void => options.onProgress?.({ at, done, of: sources.length, puzzles });
      tell();
      try {
        runtime ??= examiner.runtime(language);
        return await gradeOne(examiner, runtime, each, options, tell);
      } catch (error) {
        runtime?.cancel();
        options.signal?.throwIfAborted();
        return unmarked("not-run", error);
      } finally {
        // Python programs share an interpreter, in which one could change the library for the next.
        if (language === "python") runtime?.cancel();
      }
    };
    try {
      for (const [at, each] of sources.entries()) {
        if (each.language !== language) continue;
        options.signal?.throwIfAborted();
        const key = `${each.kind} ${each.source}`;
        const result =
          each.source === undefined ? unmarked("unreadable-file") : (known.get(key) ?? (await grade(each, at)));
        known.set(key, result);
        grades[at] = result;
        done++;
        options.onGrade?.(result, at);
      }
    } finally {
      runtime?.cancel();
    }
  }
  return grades;
}

/** Numbers in a name count as numbers, so that `2.py` comes before `10.py`. */
export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, "en", { numeric: true });

export const gradesCsv = (rows: readonly (Grade & { name: string })[]): string =>
  writeCsv([
    ["file", "verdict", "passed", "of", "finding", "line"],
    ...rows.map(({ name, verdict, passed, of, finding, line }) => [name, verdict, passed, of, finding?.kind, line]),
  ]);

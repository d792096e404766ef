// The one loop that checks a program: the engine's session says what to run, and a runtime runs it.
import type { DebugOrder, JudgeProgress, JudgeReading, JudgeReply, Kind } from "../lib/wasm/stepladder.js";
import { cleanSource } from "./debris.ts";
import type { Execution, Job, Language, Prepared, RunError, Runtime } from "./runtime.ts";

export const SAMPLES: Record<Kind, string> = { ladder: "3 1 2\n1 2\n", city: "2 3\n0 0 0\n0 2 0\n" };

type Later<T> = T | Promise<T>;

export interface Program {
  kind: Kind;
  language: Language;
  source: string;
}

/** A run, with its answer told apart from its other prints. */
export type ReadExecution = Execution & JudgeReading;

/** A `JudgeSession` or a `DebugSession`, or something that stands for one. */
export interface Session {
  next(): Later<Job | undefined>;
  reply(reply: JudgeReply, recording?: Uint8Array): JudgeReading;
  progress(): JudgeProgress;
}

export interface Runner<Result> {
  run(job: Job): Promise<Result>;
  cancel?(): void;
}

export interface Watching {
  /** Ends the runtime's work at once. The promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: JudgeProgress) => void;
}

async function cancellable<T>(
  runner: Runner<unknown>,
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const cancel = (): void => runner.cancel?.();
  signal?.addEventListener("abort", cancel);
  try {
    return await work();
  } finally {
    signal?.removeEventListener("abort", cancel);
    signal?.throwIfAborted();
  }
}

/** Loads the runtime if need be, and compiles the source. */
export async function prepare(
  runtime: Runtime,
  { kind, language, source }: Program,
  signal?: AbortSignal,
): Promise<Prepared> {
  const { code, notes } = cleanSource(source, language);
  const prepared = await cancellable(runtime, signal, () => runtime.prepare(code, SAMPLES[kind]));
  return { ...prepared, notes: [...notes, ...prepared.notes] };
}

/** What a `DebugSession` begins with. */
export function orderFor(
  { language, source, seed, prepared }: Program & { seed: number; prepared: Prepared },
  { earlier = [], isMarked = false }: Partial<Pick<DebugOrder, "earlier" | "isMarked">> = {},
): DebugOrder {
  const { code } = cleanSource(source, language);
  return { seed, language: language === "c" ? "cpp" : language, source: code, prepared, earlier, isMarked };
}

/** Runs the session's jobs until it has no more. A fault's `run` is an index into the runs of the first call. */
export async function drive<Result extends JudgeReply & { recording?: Uint8Array }>(
  session: Session,
  runner: Runner<Result>,
  { signal, onProgress }: Watching = {},
): Promise<(Result & JudgeReading)[]> {
  const runs: (Result & JudgeReading)[] = [];
  for (let job = await session.next(); job; job = await session.next()) {
    onProgress?.(session.progress());
    const run = await cancellable(runner, signal, runner.run.bind(runner, job));
    runs.push({ ...run, ...session.reply(run, run.recording) });
  }
  return runs;
}

/** Brings a new session to where another of the same order ended. It needs no runtime. */
export async function replay(session: Session, runs: Execution[]): Promise<void> {
  for (const run of runs) if (await session.next()) session.reply(run, run.recording);
  await session.next();
}

/** Why the runtime could not record the program, though it could judge it. */
export const obstacleIn = (runs: Execution[]): RunError | undefined =>
  runs.find(({ ending }) => ending === "unsupported")?.error;

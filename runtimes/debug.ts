// The one loop that checks a program: the engine's session says what to run, and a runtime runs it.
import type { Kind } from "../lib/wasm/stepladder.js";
import { cleanSource } from "./debris.ts";
import type { Job, Language, Note, Prepared, ReadRun, Run, RunError, Runtime } from "./runtime.ts";

/** A runtime that has given up this often is not started again for a puzzle that is no smaller. */
const MOST_UNSUPPORTED = 2;

export const SAMPLES: Record<Kind, string> = { ladder: "3 1 2\n1 2\n", city: "2 3\n0 0 0\n0 2 0\n" };

type Later<T> = T | Promise<T>;

export type Reply = Pick<ReadRun, "ending" | "answer" | "ms" | "error"> & { flagged: boolean };

/** A `DebugSession`, or something that stands for one in a worker. */
export interface Session<Progress = unknown> {
  next(): Later<Job | undefined>;
  reply(reply: Reply, recording?: Uint8Array): Later<void>;
  progress(): Later<Progress>;
}

export interface Watching<Progress> {
  /** Ends the runtime's work at once. The promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

async function cancellable<T>(runtime: Runtime, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  signal?.throwIfAborted();
  const cancel = (): void => runtime.cancel();
  signal?.addEventListener("abort", cancel);
  try {
    return await work();
  } finally {
    signal?.removeEventListener("abort", cancel);
    signal?.throwIfAborted();
  }
}

/** Loads the runtime if need be, and compiles the source. Its `shape` is what a new session asks for. */
export async function prepare(
  runtime: Runtime,
  { kind, language, source }: { kind: Kind; language: Language; source: string },
  signal?: AbortSignal,
): Promise<Prepared> {
  const { code, notes } = cleanSource(source, language);
  const prepared = await cancellable(runtime, signal, () => runtime.prepare(code, SAMPLES[kind]));
  return { ...prepared, notes: [...notes, ...prepared.notes] };
}

/** A program can spoil its own recording. That is no trap, and the session goes on without it. */
export function giveReply(session: Session, reply: Reply, recording?: Uint8Array): Later<void> {
  try {
    return session.reply(reply, recording);
  } catch (error) {
    if (!recording || error instanceof WebAssembly.RuntimeError) throw error;
  }
}

const tell = (session: Session, { ending, answer, ms, faults, error, recording }: ReadRun): Later<void> =>
  giveReply(session, { ending, answer, ms, flagged: faults.length > 0, error }, recording);

function read(run: Run): ReadRun {
  const words = run.stdout.trim().split(/\s+/);
  const isPrinted = run.ending === "exit" && run.returned === undefined;
  const answer = isPrinted ? (words.findLast((word) => /^-?\d+$/.test(word)) ?? "") : (run.returned ?? "");
  const notes = [...run.notes, ...(isPrinted && words.length > 1 ? [{ kind: "extra-output" }] : [])];
  return { ...run, notes, answer, prints: (isPrinted && words.length === 1 ? "" : run.stdout) + run.stderr };
}

interface Refusal {
  size: number;
  run: Run;
}

/** An earlier run, where this job would take seconds to end in the same way. */
function foregone({ input, steps }: Job, runs: Run[], refusals: Refusal[]): Run | undefined {
  const refused = refusals.filter(({ size }) => size <= input.length)[MOST_UNSUPPORTED - 1]?.run;
  const hogs = ({ ending, error }: Run): boolean => ending === "memory" && error?.name !== "stack-overflow";
  const earlier = refused ?? (steps && runs.every(hogs) ? runs[0] : undefined);
  return earlier && { ...earlier, ms: 0, recording: undefined };
}

/** Runs the session's jobs until it has no more. A fault's `run` is an index into the runs of the first call. */
export async function drive<Progress>(
  session: Session<Progress>,
  runtime: Runtime,
  { signal, onProgress }: Watching<Progress> = {},
): Promise<ReadRun[]> {
  const runs: ReadRun[] = [];
  const refusals: Refusal[] = [];
  for (let job = await session.next(); job; job = await session.next()) {
    onProgress?.(await session.progress());
    const run = read(
      foregone(job, runs, refusals) ?? (await cancellable(runtime, signal, runtime.run.bind(runtime, job))),
    );
    if (run.ending === "unsupported") refusals.push({ size: job.input.length, run });
    runs.push(run);
    await tell(session, run);
  }
  return runs;
}

/** Brings a new session to where another of the same puzzle, seed and shape ended. It needs no runtime. */
export async function replay(session: Session, runs: ReadRun[]): Promise<void> {
  for (const run of runs) if (await session.next()) await tell(session, run);
  await session.next();
}

export const notesOf = (prepared: Prepared, runs: Run[]): Note[] => [
  ...new Map(
    [...prepared.notes, ...runs.flatMap((run) => run.notes)].map((note) => [`${note.kind} ${note.name}`, note]),
  ).values(),
];

/** Why the runtime could not run some of the puzzles, if it could not. */
export function refusalOf(runs: Run[]): RunError | undefined {
  const refused = runs.find(({ ending }) => ending === "unsupported");
  return refused && (refused.error ?? { name: "runtime", message: "" });
}

// Checks a program on the page's runtimes, and records it on the user's own puzzles. It does one thing at a time.
import { batch, signal } from "@preact/signals";
import type { DebugReport, Doc, JudgeProgress } from "../../../js/lib/wasm/stepladder.js";
import { PageRuntimes } from "../../../js/runtimes/browser/host.ts";
import type { Download } from "../../../js/runtimes/browser/store.ts";
import { drive, orderFor, prepare, type ReadExecution, replay } from "../../../js/runtimes/debug.ts";
import type { Language, Runtime } from "../../../js/runtimes/runtime.ts";
import type { Transcript } from "../../../js/runtimes/transcript.ts";
import type { Engine } from "../../engine/engine.ts";
import { isSingleFile } from "../../engine/modules.ts";
import { parseDoc, writeDoc } from "../../model/doc.ts";
import type { Program } from "../../model/storage/programs.ts";
import { Examination } from "./examination.ts";

/** Always the same, so that a program in a link comes to the same finding for whoever checks it. */
export const SEED = 1;

export type Progress = JudgeProgress | { phase: "starting" | "stepping" } | ({ phase: "download" } & Download);

/** What a session has come to. `doc` is the puzzle of its recording, if it has one. */
export interface Examined {
  examination: Examination;
  report: DebugReport;
  doc: Doc | undefined;
}

export interface Checked extends Transcript {
  judged: Examined;
  /** It holds the program. A check that the command made has none until one is needed. */
  runtime?: Runtime;
}

export const hasRun = ({ judged: { report } }: Checked): boolean =>
  report.verdict !== "compile-error" && report.verdict !== "not-run";

/** The page has no Java of its own. */
export const canRun = (checked: Checked): boolean =>
  hasRun(checked) && (checked.language !== "java" || checked.runtime !== undefined);

/** The checked program on a puzzle of the user's. */
export interface Tried extends Examined {
  asked: Doc;
  run: ReadExecution | undefined;
}

export const pageRuntimes = (engine: Engine): PageRuntimes =>
  new PageRuntimes(isSingleFile() ? undefined : new URL("runtimes/", location.href), async (wasm, file) =>
    (await engine.extend())((full) => full.instrumentProgram(wasm, file)),
  );

export class Checker {
  readonly runtimes: PageRuntimes;
  readonly progress = signal<Progress | undefined>(undefined);
  /** Why the latest work did not end. */
  readonly stopped = signal<"cancelled" | { error: unknown } | undefined>(undefined);
  readonly checked = signal<Checked | undefined>(undefined);
  readonly tried = signal<Tried | undefined>(undefined);
  /** Which of the report's `choices` is drawn. */
  readonly choice = signal(0);

  #runtime: { language: Language; runtime: Runtime } | undefined;
  #control = new AbortController();
  #idle: Promise<unknown> = Promise.resolve();
  #judging: Examination | undefined;

  constructor(private readonly engine: Engine) {
    this.runtimes = pageRuntimes(engine);
    engine.traps.subscribe(() => this.forget());
  }

  /** Gives nothing if it is cancelled or cannot be done. A program that was run elsewhere brings its own runtime. */
  check(program: Program & { seed?: number; runtime?: Runtime }, earlier: string[]): Promise<Checked | undefined> {
    this.forget();
    return this.#work("starting", async (signal) => {
      const { kind, language, source, seed = SEED, runtime = this.#runtimeOf(language) } = program;
      // The suite is made while the runtime starts, and the session that follows finds it ready.
      const suite = Examination.makeSuite(this.engine, kind, seed);
      const [prepared] = await Promise.all([prepare(runtime, { kind, language, source }, signal), suite]);
      const known = { kind, language, source, seed, prepared, runtime };
      const examination = await Examination.begin(this.engine, kind, orderFor(known, { earlier }));
      this.#judging = examination;
      const onProgress = (progress: Progress): void => {
        this.progress.value = progress;
      };
      const runs = await endingOnError(examination, () => drive(examination, runtime, { signal, onProgress })).finally(
        () => {
          this.#judging = undefined;
        },
      );
      return this.#conclude({ ...known, runs }, examination);
    });
  }

  /** Takes a check that was made elsewhere. Nothing is run. */
  adopt(transcript: Transcript): Promise<Checked | undefined> {
    this.forget();
    return this.#work("starting", async () => {
      const examination = await Examination.begin(this.engine, transcript.kind, orderFor(transcript));
      await endingOnError(examination, () => replay(examination, transcript.runs));
      return this.#conclude(transcript, examination);
    });
  }

  /** Records the checked program on a puzzle. That takes a session of its own, since the first keeps the finding. */
  record(checked: Checked, asked: Doc): void {
    this.#work("stepping", async (signal) => {
      const { kind, language, source, runtime = this.#runtimeOf(language) } = checked;
      if (!checked.runtime) await prepare(runtime, { kind, language, source }, signal);
      checked.runtime = runtime;
      this.progress.value = { phase: "stepping" };
      const examination =
        this.tried.peek()?.examination ?? (await Examination.begin(this.engine, kind, orderFor(checked)));
      this.tried.value = undefined;
      const runs = await endingOnError(examination, () => {
        examination.use((session) => {
          session.hurry();
          session.choose(this.choice.peek());
          session.record(writeDoc(this.engine, asked));
        });
        return drive(examination, runtime, { signal });
      });
      this.tried.value = { ...this.#examined(kind, examination), asked, run: runs.map(withoutRecording).at(-1) };
    });
  }

  /** Makes do with the answers so far. */
  readonly hurry = (): void => this.#judging?.hurry();

  readonly cancel = (): void => {
    if (!this.progress.peek()) return;
    this.#control.abort();
    batch(() => {
      this.progress.value = undefined;
      this.stopped.value = "cancelled";
    });
  };

  /** Draws another array. The finding may change with it. */
  choose(choice: number): void {
    const [checked, tried] = [this.checked.peek(), this.tried.peek()];
    if (!checked) return;
    const { kind, judged } = checked;
    const again = ({ examination }: Examined): Examined => {
      examination.use((session) => session.choose(choice));
      return this.#examined(kind, examination);
    };
    batch(() => {
      this.choice.value = choice;
      this.checked.value = { ...checked, judged: again(judged) };
      this.tried.value = tried && { ...tried, ...again(tried) };
    });
  }

  forget(): void {
    const kept = [this.checked.peek()?.judged, this.tried.peek()];
    batch(() => {
      this.cancel();
      this.checked.value = undefined;
      this.tried.value = undefined;
      this.stopped.value = undefined;
      this.choice.value = 0;
    });
    for (const each of kept) each?.examination.end();
  }

  endRuntime(): void {
    this.#runtime?.runtime.cancel();
  }

  /** Only one runtime is kept, since each holds much memory. */
  #runtimeOf(language: Language): Runtime {
    if (this.#runtime?.language !== language) {
      this.endRuntime();
      const runtime = this.runtimes.runtime(language, (download) => {
        if (this.progress.peek())
          this.progress.value =
            download.done < download.total ? { phase: "download", ...download } : { phase: "starting" };
      });
      this.#runtime = { language, runtime };
    }
    return this.#runtime.runtime;
  }

  #examined(kind: Program["kind"], examination: Examination): Examined {
    const report = examination.report();
    return { examination, report, doc: report.shown ? parseDoc(this.engine, kind, report.shown) : undefined };
  }

  #conclude(transcript: Omit<Checked, "judged">, examination: Examination): Checked {
    const judged = this.#examined(transcript.kind, examination);
    return { ...transcript, runs: transcript.runs.map(withoutRecording), judged };
  }

  #work<T>(phase: "starting" | "stepping", task: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.#control = new AbortController();
    const { signal } = this.#control;
    batch(() => {
      this.stopped.value = undefined;
      this.progress.value = { phase };
    });
    const done = this.#idle.then(async () => {
      try {
        signal.throwIfAborted();
        const result = await task(signal);
        return signal.aborted ? undefined : result;
      } catch (error) {
        if (!signal.aborted) this.stopped.value = { error };
        return undefined;
      } finally {
        if (!signal.aborted) this.progress.value = undefined;
      }
    });
    this.#idle = done;
    return done;
  }
}

/** The session has read it, and it can be tens of megabytes. */
const withoutRecording = (run: ReadExecution): ReadExecution => ({ ...run, recording: undefined });

async function endingOnError<T>(examination: Examination, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    examination.end();
    throw error;
  }
}

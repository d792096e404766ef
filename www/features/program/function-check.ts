// Checks one function of a program alone. The one judge rules, on what a caller of ours prints.
import type { JudgeFault, Kind } from "../../../js/lib/wasm/stepladder.js";
import { drive, prepare } from "../../../js/runtimes/debug.ts";
import type { Grade } from "../../../js/runtimes/grade.ts";
import type { Execution, Job, Language, Runtime } from "../../../js/runtimes/runtime.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Stages } from "../../ui/puzzle.ts";

/** The puzzles are small, so only a loop that never ends takes this long. */
const SECONDS = 4;

export interface FunctionSource {
  kind: Kind;
  language: Language;
  source: string;
  name: string;
  stages?: Stages;
}

export interface FunctionGrade extends Grade {
  fault?: JudgeFault;
  /** What the program returned on that puzzle, and what else it printed. */
  answer?: string;
  prints?: string;
  /** The error lies in our caller, so the function is not as it was asked for. */
  isUncallable?: boolean;
}

/** The caller prints last, so no print of the learner's can be taken for the result. */
function withResultApart(run: Execution): Execution {
  const lines = run.stdout.trimEnd().split("\n");
  return run.ending === "exit" ? { ...run, returned: lines.pop(), stdout: lines.join("\n") } : run;
}

export async function checkFunction(
  engine: Engine,
  runtime: Runtime,
  { kind, language, source, name, stages }: FunctionSource,
  signal?: AbortSignal,
): Promise<FunctionGrade> {
  const call = stages?.functions[name]?.call;
  const caller = call && stages?.callers[language]?.replace("CALL", call);
  const prepared = await prepare(runtime, { kind, language, source: `${source}\n${caller ?? ""}` }, signal);
  const blame = (line: number | undefined, cause: string | undefined): Partial<FunctionGrade> =>
    caller && (line ?? 0) > source.split("\n").length ? { cause, isUncallable: true } : { cause, line };
  const [[error], untried] = [prepared.errors, { passed: 0, of: 0, notes: [] }];
  if (error) return { ...untried, verdict: "compile-error", ...blame(error.line, error.message) };
  if (prepared.unsupported) return { ...untried, verdict: "not-run", cause: prepared.unsupported.message };

  const session = (await engine.extend())((wasm) => wasm.JudgeSession.ofFunction(kind, name, SECONDS));
  try {
    const run = async (job: Job): Promise<Execution> =>
      caller ? withResultApart(await runtime.run(job)) : runtime.run(job);
    const runs = await drive(session, { run, cancel: () => runtime.cancel() }, { signal });
    const { verdict, passed, faults, notes } = session.report();
    const [fault] = faults;
    const { error: thrown, answer, prints } = (fault && runs[fault.run]) ?? {};
    const crash =
      verdict === "crash" && thrown && blame(thrown.line, [thrown.name, thrown.message].filter(Boolean).join(": "));
    return { verdict, passed, of: passed + faults.length, notes, fault, answer, prints, ...crash };
  } finally {
    session.free();
  }
}

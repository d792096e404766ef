// Marks other people's programs on the page's runtimes, each isolated as the user's own is.
import type { Download } from "../../../js/runtimes/browser/store.ts";
import { type Grade, type GradeOptions, gradeAll, type Source } from "../../../js/runtimes/grade.ts";
import type { Runtime } from "../../../js/runtimes/runtime.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Page } from "../../ui/page.ts";
import { pageRuntimes, SEED } from "./checker.ts";
import { Examination } from "./examination.ts";
import { checkFunction } from "./function-check.ts";

/** With a `name`, only that function of it is checked. */
export type Submission = Required<Source> & { name?: string };

/** Each on a runtime of its own, so that none can leave anything for the next. */
export async function gradeFunction(
  page: Page,
  program: Submission & { name: string },
  signal: AbortSignal,
): Promise<Grade> {
  const { engine } = page.workspace;
  let runtime: Runtime | undefined;
  try {
    runtime = pageRuntimes(engine).runtime(program.language);
    const part = await page.parts.puzzles[program.kind].programs?.();
    return await checkFunction(engine, runtime, { ...program, stages: part?.stages }, signal);
  } catch (cause) {
    signal.throwIfAborted();
    return { verdict: "not-run", passed: 0, of: 0, notes: [], cause };
  } finally {
    runtime?.cancel();
  }
}

/** A Java program is `not-run`, since the page has no JVM. `showFault` opens a source at the same finding. */
export async function gradeSources(
  engine: Engine,
  sources: readonly Source[],
  options: GradeOptions & { onDownload?(download: Download): void } = {},
): Promise<Grade[]> {
  await engine.full();
  const runtimes = pageRuntimes(engine);
  return gradeAll(
    {
      seed: SEED,
      runtime: (language) => runtimes.runtime(language, options.onDownload),
      begin: (kind, order) => Examination.begin(engine, kind, order),
    },
    sources,
    options,
  );
}

// Marks other people's programs on the page's runtimes, each isolated as the user's own is.
import type { Download } from "../../../js/runtimes/browser/store.ts";
import { type Grade, type GradeOptions, gradeAll, type Source } from "../../../js/runtimes/grade.ts";
import type { Engine } from "../../engine/engine.ts";
import { pageRuntimes, SEED } from "./checker.ts";
import { Examination } from "./examination.ts";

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

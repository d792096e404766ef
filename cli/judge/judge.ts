// Runs a program on whatever a session asks for.
import type { JudgeSession, Kind } from "../../lib/wasm/stepladder.js";
import { UsageError } from "../io.ts";
import type { Program, Run } from "./program.ts";
import type { Progress } from "./progress.ts";
import { setUpFault } from "./setup.ts";

/** After this long on one fault, the smallest puzzle so far will do. */
const MS_TO_SHRINK = 40_000;

/** Every run, in order. A fault in the set-up is thrown. */
export async function judge(kind: Kind, session: JudgeSession, program: Program, progress: Progress): Promise<Run[]> {
  const runs: Run[] = [];
  let shrinkUntil = 0;
  try {
    for (let input = session.nextInput(); input !== undefined; input = session.nextInput()) {
      progress.show(session, runs.length);
      const [hadFailed, wasShrinking] = [session.hasFailed(), session.isShrinking()];
      const run = await program.run(input);
      runs.push(run);
      session.record(run.ending, run.output);

      const advice = !hadFailed && session.hasFailed() && setUpFault(kind, program, run);
      if (advice) throw new UsageError(advice);
      if (!wasShrinking) shrinkUntil = Date.now() + MS_TO_SHRINK;
      if (Date.now() > shrinkUntil) session.stopShrinking();
    }
  } finally {
    progress.clear();
  }
  return runs;
}

import { Command } from "commander";
import { City, type CityOptions, Ladder, type LadderTraceOptions } from "../lib/puzzles.ts";
import type { Trace } from "../lib/trace.ts";
import type { Kind } from "../lib/wasm/stepladder.js";
import * as shared from "./arguments.ts";
import { print, readText } from "./io.ts";

const PAGE = 1024n;

interface Flags extends shared.RunOptions {
  from?: bigint;
  count?: bigint;
}

export const traceCommand = new Command("trace")
  .description("print the steps of a run as JSON Lines")
  .addArgument(shared.puzzleArgument())
  .addArgument(shared.fileArgument())
  .addOption(shared.algorithmOption())
  .addOption(shared.budgetOption())
  .addOption(shared.checkOption())
  .option("--from <step>", "the first step, counted from 0", shared.wholeNumber)
  .option("--count <steps>", "the most steps to print (default: all)", shared.wholeNumber)
  .action(async (kind: Kind, file: string | undefined, { from = 0n, count, ...flags }: Flags) => {
    const options = shared.runOptions(kind, flags);
    const text = await readText(file);
    const trace: Trace<object> =
      kind === "ladder"
        ? Ladder.parse(text).trace(options as LadderTraceOptions)
        : City.parse(text).trace(options as CityOptions);
    // This refuses a start that is past the end.
    trace.step(from);
    const end = count === undefined || from + count > trace.length ? trace.length : from + count;
    for (let at = from; at < end; at += PAGE) {
      const steps = trace.steps(at, Number(end - at < PAGE ? end - at : PAGE));
      await print(steps.map((step) => `${JSON.stringify(step)}\n`).join(""));
    }
  });

import { Command } from "commander";
import type { Kind } from "../lib/wasm/stepladder.js";
import { catalogue } from "../lib/words/catalogue.ts";
import * as shared from "./arguments.ts";
import { print, readText } from "./io.ts";
import { say } from "./language.ts";
import { PUZZLES } from "./puzzles.ts";

const PAGE = 1024n;

interface Flags extends shared.RunOptions {
  from?: bigint;
  count?: bigint;
}

export const traceCommand = new Command("trace")
  .description(say(catalogue("print the steps of a run as JSON Lines", "실행의 각 단계를 JSON Lines로 출력")))
  .addArgument(shared.puzzleArgument())
  .addArgument(shared.fileArgument())
  .addOption(shared.algorithmOption())
  .addOption(shared.budgetOption())
  .addOption(shared.checkOption())
  .addOption(shared.pruneOption())
  .option("--from <step>", say(catalogue("the first step, counted from 0", "첫 단계(0부터 셈)")), shared.wholeNumber)
  .option(
    "--count <steps>",
    say(catalogue("the most steps to print (default: all)", "출력할 단계 수(기본값: 전부)")),
    shared.wholeNumber,
  )
  .action(async (kind: Kind, file: string | undefined, { from = 0n, count, ...flags }: Flags) => {
    const options = shared.runOptions(kind, flags);
    const trace = PUZZLES[kind].trace(await readText(file), options);
    // This refuses a start that is past the end.
    trace.step(from);
    const end = count === undefined || from + count > trace.length ? trace.length : from + count;
    for (let at = from; at < end; at += PAGE) {
      const steps = trace.steps(at, Number(end - at < PAGE ? end - at : PAGE));
      await print(steps.map((step) => `${JSON.stringify(step)}\n`).join(""));
    }
  });

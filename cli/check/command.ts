import { Command, InvalidArgumentError } from "commander";
import { type CheckReport, CheckSession, type Kind } from "../../lib/wasm/stepladder.js";
import { puzzleArgument } from "../arguments.ts";
import { print, UsageError } from "../io.ts";
import { Program, type Run } from "./program.ts";
import { asJson, inWords } from "./report.ts";
import { saveCounterexample } from "./save.ts";
import { seedOption } from "./seed.ts";

const FAULT_FOUND = 1;
const MOST_SECONDS = 3600;
/** After this long, the smallest puzzle so far will do. */
const MS_TO_SHRINK = 40_000;

interface Flags {
  json?: boolean;
  seed: number;
  timeLimit: number;
}

function seconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text) || Number(text) === 0 || Number(text) > MOST_SECONDS) {
    throw new InvalidArgumentError(`Use a number of seconds above 0 and up to ${MOST_SECONDS}, such as 2 or 0.5.`);
  }
  return Number(text);
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function judge(session: CheckSession, program: Program): Promise<CheckReport & { run: Run | undefined }> {
  const runs: Run[] = [];
  let deadline = Infinity;
  try {
    for (let input = session.nextInput(); input !== undefined && Date.now() < deadline; input = session.nextInput()) {
      const failed = session.hasFailed();
      if (failed) deadline = Math.min(deadline, Date.now() + MS_TO_SHRINK);
      showProgress(
        failed
          ? `Found a fault. Looking for a smaller puzzle (run ${runs.length})`
          : `Puzzle ${session.tried()} of ${session.suiteSize()}`,
      );
      const run = await program.run(input);
      runs.push(run);
      session.record(run.ending, run.output);
    }
  } finally {
    showProgress("");
  }
  const report = session.report();
  return { ...report, run: report.counterexample && runs[report.counterexample.run] };
}

export const checkCommand = new Command("check")
  .description("run your own program on many puzzles, and show the smallest one that it gets wrong")
  .usage("<puzzle> [options] -- <command...>")
  .addArgument(puzzleArgument())
  .argument("[command...]", "your program and its arguments; it reads one puzzle and prints one number")
  .addOption(seedOption())
  .option("--time-limit <seconds>", "for each puzzle", seconds, 2)
  .option("--json", "print the result as one JSON object")
  .showHelpAfterError("Your program and its own options go after --, as in: stepladder check ladder -- python3 main.py")
  .action(async (kind: Kind, [command, ...args]: string[], { json, seed, timeLimit }: Flags) => {
    if (!command) throw new UsageError(`Name your program after --, as in: stepladder check ${kind} -- ./solution`);
    const report = await judge(new CheckSession(kind, seed), new Program(command, args, timeLimit));
    const file = report.counterexample && saveCounterexample(kind, report.counterexample.text);
    if (report.verdict !== "pass") process.exitCode = FAULT_FOUND;
    await print((json ? asJson : inWords)({ ...report, kind, seed, seconds: timeLimit, file }));
  });

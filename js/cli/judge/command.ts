import { Command, InvalidArgumentError } from "commander";
import { type JudgeFault, JudgeSession, type Kind } from "../../lib/wasm/stepladder.js";
import { catalogue } from "../../lib/words/catalogue.ts";
import { drive } from "../../runtimes/debug.ts";
import { puzzleArgument } from "../arguments.ts";
import { print, readText, UsageError } from "../io.ts";
import { say } from "../language.ts";
import { exitCodeOf } from "./exit-code.ts";
import { type Finished, Program } from "./program.ts";
import { Progress } from "./progress.ts";
import { inWords } from "./report.ts";
import { asJson } from "./result.ts";
import { saveCounterexample } from "./save.ts";
import { seedOption } from "./seed.ts";
import { setUpFault } from "./setup.ts";
import { codeOf, storesInMemo } from "./sources.ts";

const MOST_SECONDS = 3600;

interface Flags {
  json?: boolean;
  replay?: string;
  seed: number;
  timeLimit: number;
}

function seconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text) || Number(text) === 0 || Number(text) > MOST_SECONDS) {
    throw new InvalidArgumentError(
      say(
        catalogue(
          `Use a number of seconds above 0 and up to ${MOST_SECONDS}, such as 2 or 0.5.`,
          `2나 0.5처럼 0초보다 길고 ${MOST_SECONDS}초 이하인 시간을 쓰세요.`,
        ),
      ),
    );
  }
  return Number(text);
}

/** Repeated work is put down to the gallery's unread memo only where there is a memo. */
function hintsFor({ hints }: JudgeFault, { command, args }: Program): string[] {
  return hints.map((id) => (id === "repeated-work" && storesInMemo(codeOf(command, args)) ? "memo-never-read" : id));
}

async function check(
  kind: Kind,
  [command, ...args]: string[],
  { json, replay, seed, timeLimit }: Flags,
): Promise<void> {
  if (!command) {
    const example = `stepladder check ${kind} -- ./solution`;
    throw new UsageError(
      say(catalogue(`Name your program after --, as in: ${example}`, `-- 뒤에 프로그램을 쓰세요. 예: ${example}`)),
    );
  }
  if (command.startsWith("-")) checkCommand.error(`error: unknown option '${command}'`);
  const session = new JudgeSession(kind, seed, timeLimit, replay && (await readText(replay)));
  const [program, progress] = [new Program(command, args), new Progress(json === true)];
  const runs = await drive(session, program, { onProgress: progress.show }).finally(() => progress.clear());
  const report = session.report();
  const advice = report.faults[0] && setUpFault(kind, program, runs[report.faults[0].run] as Finished);
  if (advice) throw new UsageError(advice);
  const faults = report.faults.map((fault) => ({
    ...fault,
    run: runs[fault.run] as Finished,
    hints: hintsFor(fault, program),
    file: replay ?? saveCounterexample(kind, fault.text),
  }));
  process.exitCode = exitCodeOf(report.verdict);
  await print((json ? asJson : inWords)({ ...report, faults, kind, seed, replayed: replay }));
}

export const checkCommand: Command = new Command("check")
  .description(
    say(
      catalogue(
        "run your own program on many puzzles, and show the smallest one that it gets wrong",
        "내 프로그램을 여러 퍼즐로 채점하고 가장 작은 반례를 표시",
      ),
    ),
  )
  .usage("<puzzle> [options] -- <command...>")
  .addArgument(puzzleArgument())
  .argument(
    "[command...]",
    say(
      catalogue(
        "your program and its arguments; it reads one puzzle and prints one number",
        "퍼즐 하나를 읽고 정수 하나를 출력하는 프로그램과 그 인자",
      ),
    ),
  )
  .addOption(seedOption())
  .option("--time-limit <seconds>", say(catalogue("for each puzzle", "퍼즐 하나의 제한 시간(초)")), seconds, 2)
  .option("--replay <file>", say(catalogue("run only this saved puzzle", "저장된 이 퍼즐만 실행")))
  .option("--json", say(catalogue("print the result as one JSON object", "결과를 JSON 객체 하나로 출력")))
  // PowerShell removes a bare `--`, so an option that is not ours is taken for the program's.
  .allowUnknownOption()
  .showHelpAfterError(
    say(
      catalogue(
        "Your program and its own options go after --, as in: stepladder check ladder -- python3 main.py",
        "프로그램과 그 옵션은 -- 뒤에 쓰세요. 예: stepladder check ladder -- python3 main.py",
      ),
    ),
  )
  .action(check);

import { Command } from "commander";
import type { Kind } from "../../lib/wasm/stepladder.js";
import { catalogue } from "../../lib/words/catalogue.ts";
import { nodeRuntime } from "../../runtimes/node/host.ts";
import { SERVED_PROGRAM, writeTranscript } from "../../runtimes/transcript.ts";
import { puzzleArgument } from "../arguments.ts";
import { print } from "../io.ts";
import { exitCodeOf } from "../judge/exit-code.ts";
import { Progress } from "../judge/progress.ts";
import { saveCounterexample } from "../judge/save.ts";
import { seedOption } from "../judge/seed.ts";
import { say } from "../language.ts";
import { showPage } from "../open.ts";
import { asUsageError, type Examined, examine, readProgram } from "./examine.ts";
import { asJson, inWords } from "./report.ts";

interface Flags {
  json?: boolean;
  open: boolean;
  seed: number;
}

async function examineFile(kind: Kind, file: string, { json, seed }: Flags): Promise<Examined> {
  const program = await readProgram(kind, file);
  const runtime = nodeRuntime(program.language);
  const progress = new Progress(json === true);
  try {
    progress.say(say(catalogue("Starting the program", "프로그램을 준비하는 중")));
    return await examine(runtime, program, seed, progress.show);
  } finally {
    progress.clear();
    runtime.cancel();
  }
}

async function debug(kind: Kind, file: string, flags: Flags): Promise<void> {
  const { report, ...transcript } = await examineFile(kind, file, flags).catch(asUsageError);
  const files = report.faults.map(({ text }) => saveCounterexample(kind, text));
  process.exitCode = exitCodeOf(report.verdict);
  await print((flags.json ? asJson : inWords)({ ...transcript, report, files }));
  if (flags.json || !report.finding) return;

  // Ctrl-C is the usual way to end the server, so it keeps the verdict's exit code.
  process.once("SIGINT", () => process.exit());
  await print("\n");
  await showPage(SERVED_PROGRAM, { [SERVED_PROGRAM]: writeTranscript(transcript) }, flags);
}

export const debugCommand = new Command("debug")
  .description(
    say(
      catalogue(
        "judge a source file, and step through its smallest failure on the page",
        "소스 파일을 채점하고, 가장 작은 반례에서의 실행을 페이지에서 한 단계씩 보기",
      ),
    ),
  )
  .addArgument(puzzleArgument())
  .argument(
    "<file>",
    say(catalogue("your program: .py, .ipynb, .c, .cpp or .java", "내 프로그램: .py, .ipynb, .c, .cpp, .java")),
  )
  .addOption(seedOption())
  .option(
    "--json",
    say(
      catalogue(
        "print the result as one JSON object, and open no page",
        "결과를 JSON 객체 하나로 출력하고 페이지는 열지 않음",
      ),
    ),
  )
  .option("--no-open", say(catalogue("only print the page's URL", "페이지 주소만 출력")))
  .action(debug);

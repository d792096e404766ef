import { Command } from "commander";
import type { DebugProgress, Kind } from "../../lib/wasm/stepladder.js";
import { refusalOf } from "../../runtimes/debug.ts";
import { nodeRuntime } from "../../runtimes/node/host.ts";
import { SERVED_PROGRAM, writeTranscript } from "../../runtimes/transcript.ts";
import { refusalWords } from "../../runtimes/words.ts";
import { puzzleArgument } from "../arguments.ts";
import { print, UsageError } from "../io.ts";
import { Progress } from "../judge/progress.ts";
import { saveCounterexample } from "../judge/save.ts";
import { seedOption } from "../judge/seed.ts";
import { printable } from "../judge/shown.ts";
import { language, t } from "../language.ts";
import { showPage } from "../open.ts";
import { asUsageError, type Examined, examine, NO_SANDBOX, readProgram } from "./examine.ts";
import { asJson, inWords } from "./report.ts";

const FAULT_FOUND = 1;

interface Flags {
  json?: boolean;
  open: boolean;
  seed: number;
}

function doing({ phase, tried, of }: DebugProgress): string {
  if (phase === "shrinking")
    return t("Found a fault. Looking for a smaller puzzle", "오류를 찾았습니다. 더 작은 반례를 찾는 중");
  if (phase === "recording") return t("Recording the program", "프로그램의 실행을 기록하는 중");
  return t(`Puzzle ${tried} of ${of}`, `퍼즐 ${of}개 중 ${tried}번째`);
}

async function examineFile(kind: Kind, file: string, { json, seed }: Flags): Promise<Examined> {
  const program = await readProgram(kind, file);
  if (!json) console.error(NO_SANDBOX);
  const runtime = nodeRuntime(program.language);
  const progress = new Progress(json === true);
  try {
    progress.say(t("Starting the program", "프로그램을 준비하는 중"));
    return await examine(runtime, program, kind, seed, (now) => progress.say(doing(now)));
  } finally {
    progress.clear();
    runtime.cancel();
  }
}

async function debug(kind: Kind, file: string, flags: Flags): Promise<void> {
  const { report, ...transcript } = await examineFile(kind, file, flags).catch(asUsageError);
  const refusal = refusalOf(transcript.runs);
  if (refusal && report?.verdict === "pass" && report.passed === 0) {
    throw new UsageError(`${printable(refusalWords(refusal)[language])}\n  stepladder check ${kind} -- COMMAND`);
  }
  const files = report?.faults.map(({ text }) => saveCounterexample(kind, text)) ?? [];
  if (report?.verdict !== "pass") process.exitCode = FAULT_FOUND;
  await print((flags.json ? asJson : inWords)({ ...transcript, report, files }));
  if (flags.json || !report?.finding) return;

  // Ctrl-C is the usual way to end the server, so it keeps the verdict's exit code.
  process.once("SIGINT", () => process.exit());
  await print("\n");
  await showPage(SERVED_PROGRAM, { [SERVED_PROGRAM]: writeTranscript(transcript) }, flags);
}

export const debugCommand = new Command("debug")
  .description(
    t(
      "judge a source file, and step through its smallest failure on the page",
      "소스 파일을 채점하고, 가장 작은 반례에서의 실행을 페이지에서 한 단계씩 보기",
    ),
  )
  .addArgument(puzzleArgument())
  .argument("<file>", t("your program: .py, .ipynb, .c, .cpp or .java", "내 프로그램: .py, .ipynb, .c, .cpp, .java"))
  .addOption(seedOption())
  .option(
    "--json",
    t("print the result as one JSON object, and open no page", "결과를 JSON 객체 하나로 출력하고 페이지는 열지 않음"),
  )
  .option("--no-open", t("only print the page's URL", "페이지 주소만 출력"))
  .addHelpText("after", `\n${NO_SANDBOX}`)
  .action(debug);

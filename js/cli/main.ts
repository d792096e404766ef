#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { isInputError } from "../lib/errors.ts";
import { errorWords } from "../lib/korean-errors.ts";
import { init } from "../lib/node.ts";
import { catalogue } from "../lib/words/catalogue.ts";
import { casesCommand } from "./cases.ts";
import { debugCommand } from "./debug/command.ts";
import { gradeCommand } from "./grade/command.ts";
import { fileError, UsageError } from "./io.ts";
import { checkCommand } from "./judge/command.ts";
import { say } from "./language.ts";
import { openCommand } from "./open.ts";
import { renderCommand } from "./render.ts";
import { solveCommand } from "./solve.ts";
import { traceCommand } from "./trace.ts";
import { localised } from "./usage.ts";

const BAD_INPUT = 2;
const OWN_FAULT = 70;

const manifest: { version: string; description: string } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);
const program = localised(new Command("stepladder"))
  .description(
    say(catalogue(manifest.description, "사다리나 도시 지도를 그리고, 풀이 알고리즘을 한 단계씩 따라가는 도구")),
  )
  .version(manifest.version)
  .exitOverride();
for (const command of [
  openCommand,
  solveCommand,
  traceCommand,
  renderCommand,
  debugCommand,
  gradeCommand,
  checkCommand,
  casesCommand,
]) {
  program.addCommand(localised(command).exitOverride());
}

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE")
    console.error(`stepladder: ${fileError("write", say(catalogue("the output", "출력")), error).message}`);
  process.exit(error.code === "EPIPE" ? 0 : BAD_INPUT);
});

// `open` is the default only before options, so that a mistyped command is reported as one.
const args = process.argv.slice(2);
if (args.length === 0 || /^--(port|no-open)/.test(args[0] ?? "")) args.unshift("open");

try {
  await init();
  await program.parseAsync(args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (isInputError(error) || error instanceof UsageError) {
    console.error(`stepladder: ${isInputError(error) ? say(errorWords)(error) : error.message}`);
    process.exitCode = BAD_INPUT;
  } else {
    console.error(
      `stepladder: ${say(catalogue("This is a fault in Stepladder, not in your input", "입력이 아니라 Stepladder 자체의 오류입니다"))} (${String(error)}).`,
    );
    process.exitCode = OWN_FAULT;
  }
}

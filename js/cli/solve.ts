import { Command } from "commander";
import type { Kind } from "../lib/wasm/stepladder.js";
import { catalogue } from "../lib/words/catalogue.ts";
import * as shared from "./arguments.ts";
import { print, readText } from "./io.ts";
import { say } from "./language.ts";
import { PUZZLES } from "./puzzles.ts";

interface Flags extends shared.RunOptions {
  exact?: boolean;
  json?: boolean;
}

export const solveCommand = new Command("solve")
  .description(say(catalogue("print the answer, one line for each puzzle", "퍼즐마다 정답을 한 줄씩 출력")))
  .addArgument(shared.puzzleArgument())
  .addArgument(shared.fileArgument())
  .addOption(shared.algorithmOption())
  .addOption(shared.budgetOption())
  .option(
    "--exact",
    say(
      catalogue(
        "city: count with no modulus; ladder: search with no budget",
        "city: 나머지 연산 없이 계산, ladder: 한도 없이 탐색",
      ),
    ),
  )
  .option("--json", say(catalogue("print a JSON object for each puzzle", "퍼즐마다 JSON 객체를 하나씩 출력")))
  .action(async (kind: Kind, file: string | undefined, { exact = false, json, ...flags }: Flags) => {
    const options = shared.runOptions(kind, flags);
    for (const solution of PUZZLES[kind].solutions(await readText(file), options, exact)) {
      await print(`${json ? JSON.stringify(solution) : (solution.exact ?? solution.answer)}\n`);
    }
  });

import { Command } from "commander";
import { City, type CityOptions, Ladder, type LadderOptions } from "../lib/puzzles.ts";
import type { Kind } from "../lib/wasm/stepladder.js";
import {
  algorithmOption,
  budgetOption,
  fileArgument,
  puzzleArgument,
  type RunOptions,
  runOptions,
} from "./arguments.ts";
import { print, readText, UsageError } from "./io.ts";

interface Flags extends RunOptions {
  exact?: boolean;
  json?: boolean;
}

function* solutions(kind: Kind, text: string, flags: Flags): Generator<{ answer: number; exact?: string }> {
  const options = runOptions(kind, flags);
  if (kind === "ladder") {
    if (flags.exact && (flags.budget ?? "unlimited") !== "unlimited") {
      throw new UsageError("For a ladder, --exact means no budget. Leave out --exact or --budget.");
    }
    if (flags.exact) options.budget = "unlimited";
    for (const ladder of Ladder.parseAll(text)) yield ladder.solve(options as LadderOptions);
    return;
  }
  for (const city of City.parseAll(text)) {
    yield { ...city.solve(options as CityOptions), ...(flags.exact && { exact: String(city.exactCount()) }) };
  }
}

export const solveCommand = new Command("solve")
  .description("print the answer, one line for each puzzle")
  .addArgument(puzzleArgument())
  .addArgument(fileArgument())
  .addOption(algorithmOption())
  .addOption(budgetOption())
  .option("--exact", "city: count with no modulus; ladder: search with no budget")
  .option("--json", "print a JSON object for each puzzle")
  .action(async (kind: Kind, file: string | undefined, flags: Flags) => {
    for (const solution of solutions(kind, await readText(file), flags)) {
      await print(`${flags.json ? JSON.stringify(solution) : (solution.exact ?? solution.answer)}\n`);
    }
  });

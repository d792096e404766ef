import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { CheckSession, type Kind } from "../lib/wasm/stepladder.js";
import { puzzleArgument } from "./arguments.ts";
import { holds } from "./check/save.ts";
import { seedOption } from "./check/seed.ts";
import { fileError, print, UsageError } from "./io.ts";

export const casesCommand = new Command("cases")
  .description("write the puzzles that `check` uses as .in and .out files")
  .addArgument(puzzleArgument())
  .argument("<folder>", "where to write them; it is made if it is missing")
  .addOption(seedOption())
  .action(async (kind: Kind, folder: string, { seed }: { seed: number }) => {
    const session = new CheckSession(kind, seed);
    const files = new Map<string, string>();
    for (let index = 0; index < session.suiteSize(); index++) {
      const name = join(folder, String(index + 1).padStart(3, "0"));
      files.set(`${name}.in`, session.suiteInput(index)).set(`${name}.out`, `${session.suiteAnswer(index)}\n`);
    }
    for (const [file, text] of files) {
      if (existsSync(file) && !holds(file, text)) {
        throw new UsageError(`${file} exists and holds something else, so nothing was written. Use another folder.`);
      }
    }
    try {
      mkdirSync(folder, { recursive: true });
      for (const [file, text] of files) writeFileSync(file, text);
    } catch (error) {
      throw fileError("write in", folder, error);
    }
    await print(`Wrote ${session.suiteSize()} puzzles and their answers to ${folder} (seed ${seed}).\n`);
  });

import { writeFile } from "node:fs/promises";
import { Command } from "commander";
import { call } from "../lib/engine.ts";
import { BoardHandle, type Kind, parse, solve } from "../lib/wasm/stepladder.js";
import * as shared from "./arguments.ts";
import { fileError, print, readText, UsageError } from "./io.ts";

interface Flags extends shared.RunOptions {
  step?: bigint;
  dark?: boolean;
  output?: string;
}

export const renderCommand = new Command("render")
  .description("draw the whole board at one step, as SVG")
  .addArgument(shared.puzzleArgument())
  .addArgument(shared.fileArgument())
  .addOption(shared.algorithmOption())
  .addOption(shared.budgetOption())
  .addOption(shared.checkOption())
  .option("--step <step>", "the step, counted from 0 (default: the last)", shared.wholeNumber)
  .option("--dark", "use the dark theme")
  .option("-o, --output <file>", "write to this file, not to standard output")
  .action(async (kind: Kind, file: string | undefined, { step, dark = false, output, ...flags }: Flags) => {
    const options = shared.runOptions(kind, flags);
    const text = await readText(file);
    const doc = { kind, puzzle: call(() => parse(kind, text)), options };
    const board = call(() => new BoardHandle(doc));
    const loaded = call(() => {
      const quick = board.load(doc, "algorithm", "0");
      return quick.solution
        ? quick
        : board.solved(
            solve(doc, () => {}),
            "0",
          );
    });
    if (loaded.error) throw loaded.error;
    const length = BigInt(loaded.length ?? 0);
    if (step !== undefined && step >= length) {
      throw new UsageError(`There is no step ${step}. This trace has ${length} steps, counted from 0.`);
    }
    call(() => board.seek(String(step ?? "end"), false));
    const svg = call(() => board.svg({ dark }));
    if (output === undefined) return print(svg);
    await writeFile(output, svg).catch((error: unknown) => {
      throw fileError("write", output, error);
    });
  });

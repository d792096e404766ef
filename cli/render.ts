import { writeFile } from "node:fs/promises";
import { Command } from "commander";
import { call } from "../lib/engine.ts";
import { BoardHandle, type Kind, parse, solve } from "../lib/wasm/stepladder.js";
import * as shared from "./arguments.ts";
import { fileError, print, readText, UsageError } from "./io.ts";
import { t } from "./language.ts";

interface Flags extends shared.RunOptions {
  step?: bigint;
  dark?: boolean;
  output?: string;
}

export const renderCommand = new Command("render")
  .description(t("draw the whole board at one step, as SVG", "한 단계의 보드 전체를 SVG로 그리기"))
  .addArgument(shared.puzzleArgument())
  .addArgument(shared.fileArgument())
  .addOption(shared.algorithmOption())
  .addOption(shared.budgetOption())
  .addOption(shared.checkOption())
  .option(
    "--step <step>",
    t("the step, counted from 0 (default: the last)", "0부터 센 단계(기본값: 마지막)"),
    shared.wholeNumber,
  )
  .option("--dark", t("use the dark theme", "어두운 테마 사용"))
  .option("-o, --output <file>", t("write to this file, not to standard output", "표준 출력 대신 이 파일에 쓰기"))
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
      throw new UsageError(
        t(
          `There is no step ${step}. This trace has ${length} steps, counted from 0.`,
          `${step}번 단계는 없습니다. 모두 ${length}단계이고 0부터 셉니다.`,
        ),
      );
    }
    call(() => board.seek(String(step ?? "end"), false));
    const svg = call(() => board.svg({ dark }));
    if (output === undefined) return print(svg);
    await writeFile(output, svg).catch((error: unknown) => {
      throw fileError("write", output, error);
    });
  });

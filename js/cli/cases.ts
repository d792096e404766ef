import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { type Kind, suite } from "../lib/wasm/stepladder.js";
import { catalogue } from "../lib/words/catalogue.ts";
import { puzzleArgument } from "./arguments.ts";
import { fileError, print, UsageError } from "./io.ts";
import { holds } from "./judge/save.ts";
import { seedOption } from "./judge/seed.ts";
import { say } from "./language.ts";

export const casesCommand = new Command("cases")
  .description(
    say(
      catalogue(
        "write the puzzles that `check` uses as .in and .out files",
        "`check`가 쓰는 퍼즐을 .in, .out 파일로 저장",
      ),
    ),
  )
  .addArgument(puzzleArgument())
  .argument("<folder>", say(catalogue("where to write them; it is made if it is missing", "저장할 폴더. 없으면 만듦")))
  .addOption(seedOption())
  .action(async (kind: Kind, folder: string, { seed }: { seed: number }) => {
    const cases = suite(kind, seed);
    const files = new Map<string, string>();
    for (const [index, { text, expected }] of cases.entries()) {
      const name = join(folder, String(index + 1).padStart(3, "0"));
      files.set(`${name}.in`, text).set(`${name}.out`, `${expected}\n`);
    }
    for (const [file, text] of files) {
      if (existsSync(file) && !holds(file, text)) {
        throw new UsageError(
          say(
            catalogue(
              `${file} exists and holds something else, so nothing was written. Use another folder.`,
              `내용이 다른 ${file} 파일이 이미 있어 아무것도 쓰지 않았습니다. 다른 폴더를 쓰세요.`,
            ),
          ),
        );
      }
    }
    try {
      mkdirSync(folder, { recursive: true });
      for (const [file, text] of files) writeFileSync(file, text);
    } catch (error) {
      throw fileError("write in", folder, error);
    }
    await print(
      say(
        catalogue(
          `Wrote ${cases.length} puzzles and their answers to ${folder} (seed ${seed}).\n`,
          `퍼즐 ${cases.length}개와 정답을 ${folder} 폴더에 저장했습니다 (시드 ${seed}).\n`,
        ),
      ),
    );
  });

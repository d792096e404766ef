import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { JudgeSession, type Kind } from "../lib/wasm/stepladder.js";
import { puzzleArgument } from "./arguments.ts";
import { fileError, print, UsageError } from "./io.ts";
import { holds } from "./judge/save.ts";
import { seedOption } from "./judge/seed.ts";
import { t } from "./language.ts";

export const casesCommand = new Command("cases")
  .description(
    t("write the puzzles that `check` uses as .in and .out files", "`check`가 쓰는 퍼즐을 .in, .out 파일로 저장"),
  )
  .addArgument(puzzleArgument())
  .argument("<folder>", t("where to write them; it is made if it is missing", "저장할 폴더. 없으면 만듦"))
  .addOption(seedOption())
  .action(async (kind: Kind, folder: string, { seed }: { seed: number }) => {
    const session = new JudgeSession(kind, seed);
    const files = new Map<string, string>();
    for (let index = 0; index < session.suiteSize(); index++) {
      const name = join(folder, String(index + 1).padStart(3, "0"));
      files.set(`${name}.in`, session.suiteInput(index)).set(`${name}.out`, `${session.suiteAnswer(index)}\n`);
    }
    for (const [file, text] of files) {
      if (existsSync(file) && !holds(file, text)) {
        throw new UsageError(
          t(
            `${file} exists and holds something else, so nothing was written. Use another folder.`,
            `내용이 다른 ${file} 파일이 이미 있어 아무것도 쓰지 않았습니다. 다른 폴더를 쓰세요.`,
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
      t(
        `Wrote ${session.suiteSize()} puzzles and their answers to ${folder} (seed ${seed}).\n`,
        `퍼즐 ${session.suiteSize()}개와 정답을 ${folder} 폴더에 저장했습니다 (시드 ${seed}).\n`,
      ),
    );
  });

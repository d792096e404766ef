import { Command } from "commander";
import { DebugSession, type Kind } from "../../lib/wasm/stepladder.js";
import { catalogue } from "../../lib/words/catalogue.ts";
import { type Examiner, gradeAll, gradesCsv } from "../../runtimes/grade.ts";
import { nodeRuntime } from "../../runtimes/node/host.ts";
import { RuntimeFailure } from "../../runtimes/runtime.ts";
import { refusalWords } from "../../runtimes/verdict-words.ts";
import { puzzleArgument } from "../arguments.ts";
import { failureWords } from "../debug/examine.ts";
import { print, UsageError } from "../io.ts";
import { Progress } from "../judge/progress.ts";
import { seedOption } from "../judge/seed.ts";
import { printable } from "../judge/shown.ts";
import { language, say } from "../language.ts";
import { readFolder } from "./folder.ts";

const MOST_NAMED = 5;

const examiner = (seed: number): Examiner => ({
  seed,
  runtime: nodeRuntime,
  async begin(kind, order) {
    const session = new DebugSession(kind, order);
    return Object.assign(session, { end: () => session.free() });
  },
});

const warn = (text: string): void => console.error(printable(text));

function passedOver(names: string[]): string {
  const some = [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ["…"] : [])].join(", ");
  return say(
    catalogue(
      `Left out, as they are not .py, .ipynb, .c, .cpp or .java: ${some}`,
      `.py, .ipynb, .c, .cpp, .java 파일이 아니어서 건너뜀: ${some}`,
    ),
  );
}

async function grade(kind: Kind, folder: string, { seed }: { seed: number }): Promise<void> {
  const { files, complaints, others } = await readFolder(folder);
  complaints.forEach(warn);
  if (files.length === 0) {
    throw new UsageError(
      say(
        catalogue(
          `${folder} holds no .py, .ipynb, .c, .cpp or .java file.`,
          `${folder}: .py, .ipynb, .c, .cpp, .java 파일이 없습니다.`,
        ),
      ),
    );
  }
  if (others.length > 0) warn(passedOver(others));
  const progress = new Progress(true);
  const sources = files.map((file) => ({ ...file, kind }));
  const grades = await gradeAll(examiner(seed), sources, {
    onProgress: ({ at, done, of }) => progress.say(printable(`${done + 1}/${of} ${files[at]?.name}`)),
  }).finally(() => progress.clear());
  const rows = files.map(({ name }, at) => ({ name: printable(name), grade: grades[at] }));
  for (const { name, grade: { verdict, cause, report } = {} } of rows) {
    const refusal = report?.unsupported && refusalWords(report.unsupported)[language];
    if (verdict === "not-run")
      warn(`${name}: ${cause instanceof RuntimeFailure ? failureWords(cause) : (refusal ?? cause)}`);
  }
  await print(gradesCsv(rows));
}

export const gradeCommand = new Command("grade")
  .description(
    say(
      catalogue("mark every source file in a folder, and print a CSV", "폴더 안의 소스 파일을 모두 채점해 CSV로 출력"),
    ),
  )
  .addArgument(puzzleArgument())
  .argument(
    "<folder>",
    say(catalogue("holds .py, .ipynb, .c, .cpp or .java files", ".py, .ipynb, .c, .cpp, .java 파일이 든 폴더")),
  )
  .addOption(seedOption())
  .action(grade);

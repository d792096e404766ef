// Checks one source file, from its text to its report.
import { type DebugReport, DebugSession, type JudgeProgress, type Kind } from "../../lib/wasm/stepladder.js";
import { catalogue } from "../../lib/words/catalogue.ts";
import { languageUnderDebris } from "../../runtimes/debris.ts";
import { drive, orderFor, type Program, prepare } from "../../runtimes/debug.ts";
import { type Runtime, RuntimeFailure } from "../../runtimes/runtime.ts";
import { languageOfFile, MOST_CHARACTERS } from "../../runtimes/source.ts";
import type { Transcript } from "../../runtimes/transcript.ts";
import { readText, sourceOfFile, UsageError } from "../io.ts";
import { say } from "../language.ts";

export interface Examined extends Transcript {
  report: DebugReport;
}

export async function readProgram(kind: Kind, file: string): Promise<Program> {
  const source = sourceOfFile(await readText(file), file);
  if (source.length > MOST_CHARACTERS) {
    throw new UsageError(
      say(
        catalogue(
          `${file} is over the limit of 1 MB for a program.`,
          `${file}: 프로그램의 크기 한도인 1 MB를 넘습니다.`,
        ),
      ),
    );
  }
  // Only a name that says nothing leaves it to the text: `main.js` is not Python.
  const language =
    languageOfFile(file) ?? (/(^|[\\/])[^.]*(\.txt)?$/i.test(file) ? languageUnderDebris(source) : undefined);
  if (language) return { kind, language, source };
  const example = `stepladder check ${kind} -- COMMAND`;
  throw new UsageError(
    say(
      catalogue(
        `${file} is not a .py, .ipynb, .c, .cpp or .java program. For any other language, use: ${example}`,
        `${file}: .py, .ipynb, .c, .cpp, .java 프로그램이 아닙니다. 다른 언어는 이렇게 채점하세요: ${example}`,
      ),
    ),
  );
}

export async function examine(
  runtime: Runtime,
  program: Program,
  seed: number,
  onProgress?: (progress: JudgeProgress) => void,
): Promise<Examined> {
  const known = { ...program, seed, prepared: await prepare(runtime, program) };
  const session = new DebugSession(program.kind, orderFor(known));
  try {
    const runs = await drive(session, runtime, { onProgress });
    return { ...known, runs, report: session.report() };
  } finally {
    session.free();
  }
}

export function failureWords({ reason, message }: RuntimeFailure): string {
  if (reason === "no-jdk") {
    return say(
      catalogue(
        `No JDK was found (tried: ${message}). Install version 11 or later, and put its java on PATH or set JAVA_HOME. A JRE is not enough.`,
        `JDK를 찾지 못했습니다 (시도한 명령: ${message}). JDK 11 이상을 설치하고 그 java를 PATH에 넣거나 JAVA_HOME을 설정하세요. JRE만으로는 부족합니다.`,
      ),
    );
  }
  return say(
    catalogue(
      `The runtime for this language could not be started: ${message}`,
      `이 언어의 실행 환경을 시작하지 못했습니다: ${message}`,
    ),
  );
}

/** A runtime that is missing is a fault in the set-up, like a missing program for `check`. */
export function asUsageError(error: unknown): never {
  throw error instanceof RuntimeFailure ? new UsageError(failureWords(error)) : error;
}

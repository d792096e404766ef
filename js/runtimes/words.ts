// What the command and the page say about a run, apart from its finding.
import type { JudgeReading } from "../lib/wasm/stepladder.js";
import { type Catalogue, catalogue } from "../lib/words/catalogue.ts";
import { CPP_NOTES } from "./cpp/notes.ts";
import { DEBRIS_NOTES } from "./debris-notes.ts";
import { PYTHON_NOTES } from "./python/notes.ts";
import { type Execution, MOST_MEMORY, type Note, type NoteWords, type RunError } from "./runtime.ts";

export const NOTE_WORDS: NoteWords = {
  ...CPP_NOTES,
  ...DEBRIS_NOTES,
  ...PYTHON_NOTES,
  "reads-file": () =>
    catalogue(
      "The program reads a file, which was given the puzzle. A judge has no such file: read standard input there.",
      "프로그램이 파일을 읽으므로 그 파일에 퍼즐을 넣어 주었습니다. 채점 사이트에는 그런 파일이 없으니 표준 입력을 읽으세요.",
    ),
  "writes-file": () =>
    catalogue(
      "The program writes a file, which was taken for its output. A judge reads only standard output.",
      "프로그램이 파일에 쓴 내용을 출력으로 보았습니다. 채점 사이트는 표준 출력만 읽습니다.",
    ),
  "extra-output": () =>
    catalogue(
      "The program prints more than its answer. A judge wants the number alone, with no prompt, label or other print.",
      "프로그램이 답 말고도 다른 것을 출력합니다. 채점 사이트에는 안내 문구나 다른 출력 없이 답만 출력해야 합니다.",
    ),
  flood: () =>
    catalogue(
      "The program had printed over 1 MB when it was stopped.",
      "중단될 때까지 프로그램이 1 MB 넘게 출력했습니다.",
    ),
};

export const described = ({ name, message }: RunError): string => (message ? `${name}: ${message}` : name);

function outcome({ ending, error, answer, ms }: Execution & JudgeReading): Catalogue<string> {
  const [seconds, megabytes] = [Math.max(1, Math.round(ms / 1000)), MOST_MEMORY >> 20];
  if (ending === "exit") return catalogue(answer || "no output", answer || "출력 없음");
  if (ending === "time-out") return catalogue(`no answer after ${seconds} s`, `${seconds}초가 지나도 답이 없음`);
  if (error?.name === "stack-overflow")
    return catalogue("recursion too deep for the stack", "재귀가 너무 깊어 스택이 넘침");
  if (ending === "memory") return catalogue(`over ${megabytes} MB of memory`, `메모리 ${megabytes} MB 초과`);
  return catalogue(error ? described(error) : "a crash", error ? described(error) : "비정상 종료");
}

/** What a run came to: its answer, or why it has none. */
export function outcomeWords(run: Execution & JudgeReading): Catalogue<string> {
  const { en, ko } = outcome(run);
  const line = run.error?.line;
  return line ? catalogue(`${en} (line ${line})`, `${ko} (${line}번째 줄)`) : catalogue(en, ko);
}

export function noteWords({ kind, line, name = "" }: Note): Catalogue<string> {
  const { en, ko } = NOTE_WORDS[kind]?.(name) ?? catalogue(kind, kind);
  return line ? catalogue(`Line ${line}: ${en}`, `${line}번째 줄: ${ko}`) : catalogue(en, ko);
}

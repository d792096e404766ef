// What the command and the page say about a run, apart from its finding.
import type { JudgeReading } from "../lib/wasm/stepladder.js";
import { CPP_NOTES } from "./cpp/notes.ts";
import { DEBRIS_NOTES } from "./debris-notes.ts";
import { PYTHON_NOTES } from "./python/notes.ts";
import { type Execution, MOST_MEMORY, type Note, type NoteWords, type RunError, type Words } from "./runtime.ts";

export const NOTE_WORDS: NoteWords = {
  ...CPP_NOTES,
  ...DEBRIS_NOTES,
  ...PYTHON_NOTES,
  "reads-file": () => ({
    en: "The program reads a file, which was given the puzzle. A judge has no such file: read standard input there.",
    ko: "프로그램이 파일을 읽으므로 그 파일에 퍼즐을 넣어 주었습니다. 채점 사이트에는 그런 파일이 없으니 표준 입력을 읽으세요.",
  }),
  "writes-file": () => ({
    en: "The program writes a file, which was taken for its output. A judge reads only standard output.",
    ko: "프로그램이 파일에 쓴 내용을 출력으로 보았습니다. 채점 사이트는 표준 출력만 읽습니다.",
  }),
  "extra-output": () => ({
    en: "The program prints more than its answer. A judge wants the number alone, with no prompt, label or other print.",
    ko: "프로그램이 답 말고도 다른 것을 출력합니다. 채점 사이트에는 안내 문구나 다른 출력 없이 답만 출력해야 합니다.",
  }),
  flood: () => ({
    en: "The program had printed over 1 MB when it was stopped.",
    ko: "중단될 때까지 프로그램이 1 MB 넘게 출력했습니다.",
  }),
};

export const described = ({ name, message }: RunError): string => (message ? `${name}: ${message}` : name);

function outcome({ ending, error, answer, ms }: Execution & JudgeReading): Words {
  const [seconds, megabytes] = [Math.max(1, Math.round(ms / 1000)), MOST_MEMORY >> 20];
  if (ending === "exit") return { en: answer || "no output", ko: answer || "출력 없음" };
  if (ending === "time-out") return { en: `no answer after ${seconds} s`, ko: `${seconds}초가 지나도 답이 없음` };
  if (error?.name === "stack-overflow")
    return { en: "recursion too deep for the stack", ko: "재귀가 너무 깊어 스택이 넘침" };
  if (ending === "memory") return { en: `over ${megabytes} MB of memory`, ko: `메모리 ${megabytes} MB 초과` };
  return { en: error ? described(error) : "a crash", ko: error ? described(error) : "비정상 종료" };
}

/** What a run came to: its answer, or why it has none. */
export function outcomeWords(run: Execution & JudgeReading): Words {
  const { en, ko } = outcome(run);
  const line = run.error?.line;
  return line ? { en: `${en} (line ${line})`, ko: `${ko} (${line}번째 줄)` } : { en, ko };
}

export function noteWords({ kind, line, name = "" }: Note): Words {
  const { en, ko } = NOTE_WORDS[kind]?.(name) ?? { en: kind, ko: kind };
  return line ? { en: `Line ${line}: ${en}`, ko: `${line}번째 줄: ${ko}` } : { en, ko };
}

// What judging a program came to, in words.
import { HINTS, type HintId } from "../../lib/mistakes.ts";
import type { JudgeReport, Verdict } from "../../lib/wasm/stepladder.js";
import { catalogue } from "../../lib/words/catalogue.ts";
import { standingWords } from "../../runtimes/verdict-words.ts";
import { noteWords } from "../../runtimes/words.ts";
import { language, say } from "../language.ts";
import { PUZZLES } from "../puzzles.ts";
import { MOST_OUTPUT } from "./program.ts";
import { type Fault, MOST_OUTPUT_SHOWN, type Result } from "./result.ts";
import { indented, printable, quoted } from "./shown.ts";

const MOST_LINES_SHOWN = 45;
const MOST_COLUMNS_SHOWN = 120;
/** Korean letters are two columns wide. */
const A_LINE = language === "ko" ? /(.{1,55})(?: |$)/g : /(.{1,100})(?: |$)/g;

export const VERDICTS: Record<Verdict, string> = {
  pass: say(catalogue("Pass", "통과")),
  "would-be-rejected": say(catalogue("Would be rejected", "제출하면 거부됨")),
  "not-run": say(catalogue("Not run", "실행하지 못함")),
  incomplete: say(catalogue("Not fully checked", "일부만 채점")),
  "compile-error": say(catalogue("Compile error", "컴파일 에러")),
  "wrong-answer": say(catalogue("Wrong answer", "오답")),
  "time-out": say(catalogue("Time-out", "시간 초과")),
  crash: say(catalogue("Crash", "런타임 에러")),
  "unreadable-output": say(catalogue("Unreadable output", "출력 형식 오류")),
};

export function shownPuzzle(text: string): string {
  const lines = text.trimEnd().split("\n");
  const fits = lines.length <= MOST_LINES_SHOWN && lines.every((line) => line.length <= MOST_COLUMNS_SHOWN);
  return indented(fits ? text : `${lines[0]}\n… ${say(catalogue("(too large to print)", "(너무 커서 생략)"))}`);
}

/** For a verdict that rests on no failing puzzle. */
export function standingInWords(report: Omit<JudgeReport, "faults">, seed: number): string {
  const fact = standingWords(report)?.[language];
  const more =
    report.verdict === "pass"
      ? say(catalogue(" Another --seed tries others.", " --seed 값을 바꾸면 다른 퍼즐로 채점합니다."))
      : "";
  return `${VERDICTS[report.verdict]} (${say(catalogue("seed", "시드"))} ${seed}). ${fact}${more}`;
}

export const notesInWords = ({ notes }: Pick<JudgeReport, "notes">): string[] =>
  notes.map((note) => noteWords(note)[language]);

function whatHappened({ got, run }: Fault, { secondsAllowed: seconds }: Result): string {
  if (run.ending === "time-out") {
    return say(
      catalogue(
        `no answer within ${seconds} s, in two tries (change this with --time-limit)`,
        `두 번 모두 ${seconds}초 안에 답이 없음 (제한 시간은 --time-limit 옵션으로 변경)`,
      ),
    );
  }
  if (run.ending === "crash") {
    return `${typeof run.status === "number" ? say(catalogue("exit code", "종료 코드")) : say(catalogue("ended by", "종료 신호"))} ${run.status}`;
  }
  if (run.ending === "flood") {
    const most = MOST_OUTPUT >> 20;
    return say(catalogue(`more than ${most} MB of output, so it was cut off`, `출력이 ${most} MB를 넘어 중단함`));
  }
  if (got !== undefined) return got;
  const printed = run.stdout.trim() && printable(JSON.stringify(run.stdout.slice(0, MOST_OUTPUT_SHOWN)));
  return say(
    catalogue(
      `${printed || "no output"} (print one whole number and nothing else; standard error is free for debugging)`,
      `${printed || "출력 없음"} (정수 하나만 출력하세요. 디버깅에는 표준 오류를 쓰면 됩니다)`,
    ),
  );
}

function heading({ verdict, puzzle }: Fault, { seed, flaky, replayed }: Result): string {
  if (replayed) return say(catalogue(`${VERDICTS[verdict]} on ${replayed}:`, `${replayed}에서 ${VERDICTS[verdict]}:`));
  const shrunk = verdict !== "time-out" && !flaky;
  return say(
    catalogue(
      `${VERDICTS[verdict]} on puzzle ${puzzle} (seed ${seed}). ${shrunk ? "The smallest puzzle found that shows it" : "The puzzle"}:`,
      `${puzzle}번째 퍼즐에서 ${VERDICTS[verdict]} (시드 ${seed}). ${shrunk ? "찾은 것 중 가장 작은 반례" : "반례"}:`,
    ),
  );
}

function symptomNote({ symptom }: Fault, { faults, passed, untried, replayed }: Result): string | false {
  if (symptom === "unreduced") {
    return say(
      catalogue(
        "That answer has the right remainder, but the remainder was not taken.",
        "출력한 값의 나머지는 정답과 같습니다. 나머지 연산이 끝까지 적용되지 않았습니다.",
      ),
    );
  }
  if (symptom !== "single-cell" || replayed || faults.length > 1 || untried > 0) return false;
  return say(
    catalogue(
      `Only this map fails: the program is right on the other ${passed} puzzles.`,
      `이 지도에서만 틀렸습니다. 나머지 퍼즐 ${passed}개는 모두 맞았습니다.`,
    ),
  );
}

function hints({ hints: ids }: Fault, isOnlyFault: boolean): string[] {
  const lead =
    isOnlyFault && ids.length === 1
      ? say(catalogue("Likely cause, since it fits every answer seen", "지금까지의 모든 답과 들어맞는 원인 후보"))
      : say(
          catalogue(
            "Possible cause, since it fits the answers that show this fault",
            "이 오류의 답과 들어맞는 원인 후보",
          ),
        );
  const paragraphs = ids.map((id) => {
    // A time-out does not show whether the memo is read.
    const { title, explanation } = HINTS[id === "memo-never-read" ? "repeated-work" : (id as HintId)][language];
    return `${lead}: ${title}.\n${indented(explanation.replace(A_LINE, "$1\n"))}`;
  });
  const caveat = say(
    catalogue(
      "A hint is a guess from the answers alone. Another fault may give the same ones.",
      "답만 보고 추측한 것이므로 실제 원인은 다를 수 있습니다.",
    ),
  );
  return ids.length > 0 ? [...paragraphs, caveat] : [];
}

function whereSaved({ file }: Fault, { kind, replayed }: Result): string {
  if (!file) {
    return say(
      catalogue(
        "The puzzle could not be saved: neither this folder nor the temporary one can be written to.",
        "현재 폴더와 임시 폴더에 모두 쓸 수 없어 반례를 저장하지 못했습니다.",
      ),
    );
  }
  const saved = say(
    catalogue(
      `Saved as ${file}. To try it alone, add --replay ${quoted(file)}. `,
      `${file} 파일로 저장했습니다. 이 반례만 다시 실행하려면 --replay ${quoted(file)} 옵션을 붙이세요. `,
    ),
  );
  const open = `${say(catalogue("To step through it:", "한 단계씩 보려면:"))}\n  stepladder open ${kind} ${quoted(file)}`;
  return replayed ? open : saved + open;
}

function faultInWords(fault: Fault, result: Result): string {
  const { verdict, text, expected, run } = fault;
  const paragraphs = [
    heading(fault, result),
    shownPuzzle(text),
    `${say(catalogue("Expected:", "정답:"))} ${expected}\n${say(catalogue("Got:     ", "결과:"))} ${whatHappened(fault, result)}`,
    verdict !== "wrong-answer" &&
      run.stderr.trim() &&
      `${say(catalogue("Its error output:", "프로그램의 오류 출력:"))}\n${indented(run.stderr)}`,
    verdict === "time-out" && PUZZLES[result.kind].timeAllowed,
    symptomNote(fault, result),
    result.flaky &&
      fault === result.faults.at(-1) &&
      say(
        catalogue(
          "The program did different things on the same puzzle, so this may not repeat. " +
            "Look for uninitialised memory, an index out of range, or randomness.",
          "같은 퍼즐에서 결과가 달라졌으므로 재현되지 않을 수 있습니다. " +
            "초기화하지 않은 메모리, 범위를 벗어난 인덱스, 난수를 확인하세요.",
        ),
      ),
    ...hints(fault, result.faults.length === 1),
    whereSaved(fault, result),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function verdictInWords(result: Result): string {
  const { verdict, seed, faults, replayed } = result;
  if (faults.length > 0) {
    const further = say(
      catalogue(
        "It also fails in another way, which may have another cause.",
        "다른 방식으로도 틀립니다. 원인이 따로 있을 수 있습니다.",
      ),
    );
    return faults.map((fault) => faultInWords(fault, result)).join(`\n----\n\n${further}\n\n`);
  }
  if (!replayed) return `${standingInWords(result, seed)}\n`;
  return say(
    catalogue(
      `${VERDICTS[verdict]}: right on ${replayed}. Leave out --replay to try the whole suite.\n`,
      `${VERDICTS[verdict]}: ${replayed}의 퍼즐을 맞혔습니다. 전체를 채점하려면 --replay 옵션을 빼세요.\n`,
    ),
  );
}

export const inWords = (result: Result): string =>
  [verdictInWords(result), ...notesInWords(result).map((note) => `${note}\n`)].join("\n");

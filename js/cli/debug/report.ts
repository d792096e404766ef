// What `debug` came to, for people and as JSON.
import { FIRST_CALL, findingSentence, workSentence } from "../../lib/findings.ts";
import type { JudgeFault } from "../../lib/wasm/stepladder.js";
import { catalogue } from "../../lib/words/catalogue.ts";
import { obstacleIn, type ReadExecution } from "../../runtimes/debug.ts";
import type { CompileError } from "../../runtimes/runtime.ts";
import { timeOutWords, unrecordedWords } from "../../runtimes/verdict-words.ts";
import { outcomeWords } from "../../runtimes/words.ts";
import { notesInWords, shownPuzzle, standingInWords, VERDICTS } from "../judge/report.ts";
import { asJson as checkJson, type Fault } from "../judge/result.ts";
import { indented, printable } from "../judge/shown.ts";
import { language, say } from "../language.ts";
import type { Examined } from "./examine.ts";

const MOST_LINES_PRINTED = 20;
const MOST_COLUMNS = 200;

/** `files` are where the faults' puzzles have been saved. */
export type Result = Examined & { files: (string | undefined)[] };

/** A run as `check` would have seen it. */
function asProcess(run: ReadExecution | undefined): Fault["run"] {
  const ending = run?.ending === "exit" || run?.ending === "time-out" ? run.ending : "crash";
  const errors = run ? [run.prints, outcomeWords(run).en].filter(Boolean).join("\n") : "";
  const status = run?.error?.name === "exit" ? Number(run.error.message) : 1;
  return { ending, stdout: run?.answer ?? "", stderr: errors, status };
}

export function asJson({ kind, seed, prepared, runs, report, files }: Result): string {
  const { verdict, passed, untried, skipped, timedOut, of, arrays, finding, work, unsupported } = report;
  const faults = report.faults.map((fault, nth) => ({ ...fault, run: asProcess(runs[fault.run]), file: files[nth] }));
  const more = {
    passed,
    untried,
    skipped,
    timedOut,
    of,
    incomplete: verdict === "incomplete",
    arrays,
    finding: finding && { ...finding, sentence: findingSentence(finding, "en") },
    work,
    notes: report.notes.map(({ kind }) => kind),
    unsupported: unsupported ?? obstacleIn(runs),
    errors: verdict === "compile-error" ? prepared.errors : undefined,
  };
  return checkJson({ ...report, kind, seed, faults }, more);
}

function quotedLine(source: string, line: number | undefined): string {
  const text = line && source.split(/\r\n?|\n/)[line - 1]?.trim();
  return text ? `\n  ${line} | ${text.slice(0, MOST_COLUMNS)}` : "";
}

function compileError({ line, message }: CompileError, source: string): string {
  return `${line ? say(catalogue(`Line ${line}: `, `${line}번째 줄: `)) : ""}${message}${quotedLine(source, line)}`;
}

function lastLines(prints: string): string {
  const lines = prints.split("\n").map((line) => line.slice(0, MOST_COLUMNS));
  return (lines.length > MOST_LINES_PRINTED ? ["…", ...lines.slice(-MOST_LINES_PRINTED)] : lines).join("\n");
}

function faultInWords({ verdict, puzzle, text, expected, run: number }: JudgeFault, result: Result): string[] {
  const [{ seed, report }, run, isLate] = [result, result.runs[number], verdict === "time-out"];
  const got = isLate ? timeOutWords(report) : run && outcomeWords(run);
  return [
    say(
      catalogue(
        `${VERDICTS[verdict]} on puzzle ${puzzle} (seed ${seed}). ${isLate ? "The puzzle" : "The smallest puzzle found that shows it"}:`,
        `${puzzle}번째 퍼즐에서 ${VERDICTS[verdict]} (시드 ${seed}). ${isLate ? "반례" : "찾은 것 중 가장 작은 반례"}:`,
      ),
    ),
    shownPuzzle(text),
    `${say(catalogue("Expected:", "정답:"))} ${expected}\n${say(catalogue("Got:     ", "결과:"))} ${got?.[language] ?? ""}`,
    run?.prints ? `${say(catalogue("It printed:", "프로그램의 출력:"))}\n${indented(lastLines(run.prints))}` : "",
  ];
}

function reportInWords(result: Result): string[] {
  const { faults, finding, arrays, work } = result.report;
  const [fault, ...others] = faults;
  const saved = result.files.filter(Boolean).join(", ");
  return [
    ...(fault ? faultInWords(fault, result) : [standingInWords(result.report, result.seed)]),
    finding ? findingSentence(finding, language) + quotedLine(result.source, finding.line) : "",
    finding?.kind === "stale-state" ? `${FIRST_CALL[language]}\n${indented(finding.before)}` : "",
    work.map((counted) => workSentence(counted, language)).join("\n"),
    finding && arrays.length > 0
      ? `${say(catalogue("Drawn on the board:", "보드에 그리는 변수:"))} ${arrays.join(", ")}`
      : "",
    ...others.flatMap((other) => [
      say(catalogue("It also fails in another way.", "다른 방식으로도 틀립니다.")),
      ...faultInWords(other, result),
    ]),
    saved && say(catalogue(`Saved as ${saved}.`, `${saved} 파일로 저장했습니다.`)),
  ];
}

export function inWords(result: Result): string {
  const { kind, prepared, runs, report, source } = result;
  const obstacle = !report.unsupported && obstacleIn(runs);
  const paragraphs = [
    ...(report.verdict === "compile-error"
      ? [`${VERDICTS[report.verdict]}.`, ...prepared.errors.map((error) => compileError(error, source))]
      : reportInWords(result)),
    report.verdict === "not-run" &&
      `${say(catalogue("To judge it with your own compiler or interpreter:", "내 컴파일러나 인터프리터로 채점하려면:"))}\n  stepladder check ${kind} -- COMMAND`,
    obstacle && unrecordedWords(obstacle)[language],
    ...notesInWords(report),
  ];
  return `${printable(paragraphs.filter(Boolean).join("\n\n"))}\n`;
}

// What `debug` came to, for people and as JSON.
import { FIRST_CALL, findingSentence, incompleteSentence, timeOutSentence, workSentence } from "../../lib/findings.ts";
import type { DebugReport, JudgeFault } from "../../lib/wasm/stepladder.js";
import { notesOf, refusalOf } from "../../runtimes/debug.ts";
import type { CompileError, ReadRun } from "../../runtimes/runtime.ts";
import { noteWords, outcomeWords, refusalWords } from "../../runtimes/words.ts";
import { shownPuzzle, VERDICTS } from "../judge/report.ts";
import { asJson as checkJson, type Fault } from "../judge/result.ts";
import { indented, printable } from "../judge/shown.ts";
import { language, t } from "../language.ts";
import type { Examined } from "./examine.ts";

const MOST_LINES_PRINTED = 20;
const MOST_COLUMNS = 200;

/** `files` are where the faults' puzzles have been saved. */
export type Result = Examined & { files: (string | undefined)[] };

/** A run as `check` would have seen it. */
function asProcess(run: ReadRun | undefined): Fault["run"] {
  const ending = run?.ending === "exit" || run?.ending === "time-out" ? run.ending : "crash";
  const errors = run ? [run.prints, outcomeWords(run).en].filter(Boolean).join("\n") : "";
  const status = run?.error?.name === "exit" ? Number(run.error.message) : 1;
  return { ending, output: run?.answer ?? "", errors, status };
}

export function asJson({ kind, seed, prepared, runs, report, files }: Result): string {
  const notes = notesOf(prepared, runs).map(({ kind }) => kind);
  if (!report) {
    return `${JSON.stringify({ verdict: "compile-error", tried: 0, seed, errors: prepared.errors, arrays: [], notes })}\n`;
  }
  const { passed, untried, timedOut, of, incomplete, arrays, finding, work } = report;
  const faults = report.faults.map((fault, nth) => ({ ...fault, run: asProcess(runs[fault.run]), file: files[nth] }));
  const said = finding && { ...finding, sentence: findingSentence(finding, "en") };
  const more = {
    passed,
    untried,
    timedOut,
    of,
    incomplete,
    arrays,
    finding: said,
    work,
    notes,
    unsupported: refusalOf(runs),
  };
  return checkJson({ ...report, kind, seed, seconds: 0, faults }, more);
}

function quotedLine(source: string, line: number | undefined): string {
  const text = line && source.split(/\r\n?|\n/)[line - 1]?.trim();
  return text ? `\n  ${line} | ${text.slice(0, MOST_COLUMNS)}` : "";
}

function compileError({ line, message }: CompileError, source: string): string {
  return `${line ? t(`Line ${line}: `, `${line}번째 줄: `) : ""}${message}${quotedLine(source, line)}`;
}

function passInWords(report: DebugReport, seed: number): string {
  const { passed, untried, of, incomplete } = report;
  if (incomplete) {
    const verdict = t(`Not fully checked (seed ${seed}).`, `일부만 채점했습니다 (시드 ${seed}).`);
    return `${verdict} ${incompleteSentence(report, language)}`;
  }
  if (untried === 0) {
    return t(
      `Pass: right on all ${passed} puzzles tried (seed ${seed}). That is not a proof; another --seed tries others.`,
      `통과: 퍼즐 ${passed}개를 모두 맞혔습니다 (시드 ${seed}). 증명은 아닙니다. --seed 값을 바꾸면 다른 퍼즐로 채점합니다.`,
    );
  }
  return t(
    `Pass: right on the ${passed} puzzles that it finished here (seed ${seed}). ${untried} of ${of} were left untried.`,
    `통과: 여기서 끝까지 실행한 퍼즐 ${passed}개를 모두 맞혔습니다 (시드 ${seed}). ${of}개 중 ${untried}개는 확인하지 못했습니다.`,
  );
}

function lastLines(prints: string): string {
  const lines = prints.split("\n").map((line) => line.slice(0, MOST_COLUMNS));
  return (lines.length > MOST_LINES_PRINTED ? ["…", ...lines.slice(-MOST_LINES_PRINTED)] : lines).join("\n");
}

function faultInWords({ verdict, puzzle, text, expected, run: number }: JudgeFault, { seed, runs }: Result): string[] {
  const run = runs[number];
  return [
    t(
      `${VERDICTS[verdict]} on puzzle ${puzzle} (seed ${seed}). The smallest puzzle found that shows it:`,
      `${puzzle}번째 퍼즐에서 ${VERDICTS[verdict]} (시드 ${seed}). 찾은 것 중 가장 작은 반례:`,
    ),
    shownPuzzle(text),
    `${t("Expected:", "정답:")} ${expected}\n${t("Got:     ", "결과:")} ${run ? outcomeWords(run)[language] : ""}`,
    run?.prints ? `${t("It printed:", "프로그램의 출력:")}\n${indented(lastLines(run.prints))}` : "",
  ];
}

function reportInWords(report: DebugReport, result: Result): string[] {
  const { faults, finding, arrays, work, timedOut } = report;
  const [fault, ...others] = faults;
  const saved = result.files.filter(Boolean).join(", ");
  return [
    ...(fault ? faultInWords(fault, result) : [passInWords(report, result.seed)]),
    !fault && timedOut > 0 ? timeOutSentence(timedOut, language) : "",
    finding ? findingSentence(finding, language) + quotedLine(result.source, finding.line) : "",
    finding?.kind === "stale-state" ? `${FIRST_CALL[language]}\n${indented(finding.before)}` : "",
    work.map((counted) => workSentence(counted, language)).join("\n"),
    finding && arrays.length > 0 ? `${t("Drawn on the board:", "보드에 그리는 변수:")} ${arrays.join(", ")}` : "",
    ...others.flatMap((other) => [
      t("It also fails in another way.", "다른 방식으로도 틀립니다."),
      ...faultInWords(other, result),
    ]),
    saved && t(`Saved as ${saved}.`, `${saved} 파일로 저장했습니다.`),
  ];
}

export function inWords(result: Result): string {
  const { prepared, runs, report, source } = result;
  const refusal = refusalOf(runs);
  const paragraphs = [
    ...(report
      ? reportInWords(report, result)
      : [t("Compile error.", "컴파일 에러."), ...prepared.errors.map((error) => compileError(error, source))]),
    refusal && refusalWords(refusal)[language],
    ...notesOf(prepared, runs).map((note) => noteWords(note)[language]),
  ];
  return `${printable(paragraphs.filter(Boolean).join("\n\n"))}\n`;
}

// A grade in words, for any table of programs.
import { findingSentence } from "../../../js/lib/findings.ts";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import type { Grade } from "../../../js/runtimes/grade.ts";
import { RuntimeFailure } from "../../../js/runtimes/runtime.ts";
import { skippedWords, standingWords, timeOutWords } from "../../../js/runtimes/verdict-words.ts";
import { noteWords } from "../../../js/runtimes/words.ts";
import type { Page } from "../../ui/page.ts";

export const words = catalogue(
  {
    verdicts: {
      pass: "Passed",
      "would-be-rejected": "Would be rejected",
      incomplete: "Not fully checked",
      "wrong-answer": "Wrong answer",
      crash: "Runtime error",
      "time-out": "Out of time",
      "unreadable-output": "Unreadable output",
      "compile-error": "Compile error",
      "unreadable-file": "Unreadable file",
      "not-run": "Not run",
    } satisfies Record<Grade["verdict"], string>,
    untried: (count: number) => `${count} untried`,
    unreadable: "It could not be read, or is over the limit of 1 MB.",
    notHere: "This page cannot run its language. The command stepladder grade can.",
    notFetched: "Its language's runtime could not be fetched.",
    onLine: (line: number) => `Line ${line}: `,
  },
  {
    verdicts: {
      pass: "통과",
      "would-be-rejected": "제출하면 거부됨",
      incomplete: "일부만 채점",
      "wrong-answer": "틀렸습니다",
      crash: "런타임 에러",
      "time-out": "시간 초과",
      "unreadable-output": "출력 형식 오류",
      "compile-error": "컴파일 에러",
      "unreadable-file": "읽을 수 없는 파일",
      "not-run": "실행하지 못함",
    },
    untried: (count) => `${count}개 미실행`,
    unreadable: "파일을 읽지 못했거나 한도인 1 MB를 넘습니다.",
    notHere: "이 페이지에서는 실행할 수 없는 언어입니다. stepladder grade 명령으로 채점하세요.",
    notFetched: "이 언어의 실행 환경을 받아 오지 못했습니다.",
    onLine: (line) => `${line}번째 줄: `,
  },
);

export const verdictName = (page: Page, { verdict }: Pick<Grade, "verdict">): string =>
  page.say(words).verdicts[verdict];

/** A verdict that says nothing of the program. */
export const isUndecided = ({ verdict }: Pick<Grade, "verdict">): boolean =>
  verdict === "incomplete" || verdict === "not-run" || verdict === "unreadable-file";

export const toneOf = (grade: Pick<Grade, "verdict">): string =>
  isUndecided(grade) ? "" : grade.verdict === "pass" ? "is-right" : "is-wrong";

/** Nothing, if every puzzle was tried or none was. */
export const untriedCount = (page: Page, { of, report }: Grade): string =>
  of > 0 && report?.untried ? page.say(words).untried(report.untried) : "";

function mainReason(page: Page, grade: Grade): string {
  const [t, { verdict, finding, line, cause, report }] = [page.say(words), grade];
  const standing = report && isUndecided(grade) && standingWords(report);
  if (standing) return page.say(standing);
  if (report && verdict === "time-out" && finding?.kind === "unknown") return page.say(timeOutWords(report));
  if (finding) return findingSentence(finding, page.preferences.locale.value);
  if (verdict === "pass" && report?.skipped) return page.say(skippedWords(report.skipped));
  if (verdict === "unreadable-file") return t.unreadable;
  if (cause instanceof RuntimeFailure && cause.reason === "not-here") return t.notHere;
  if (cause instanceof RuntimeFailure && cause.reason === "download") return t.notFetched;
  return cause ? `${line ? t.onLine(line) : ""}${cause instanceof Error ? cause.message : cause}` : "";
}

/** Why, and what else a judge would refuse; or nothing. It may hold the program's own words, so show it as text. */
export function gradeReason(page: Page, grade: Grade): string {
  const [main, notes] = [mainReason(page, grade), grade.notes.map((note) => page.say(noteWords(note)))];
  return (grade.verdict === "would-be-rejected" ? [...notes, main] : [main, ...notes]).filter(Boolean).join(" ");
}

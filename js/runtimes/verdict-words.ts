// What a verdict rests on, in the words of the command and of the page alike.
import type { JudgeReport } from "../lib/wasm/stepladder.js";
import { type Catalogue, catalogue } from "../lib/words/catalogue.ts";
import type { RunError } from "./runtime.ts";
import { described } from "./words.ts";

export type Tally = Pick<JudgeReport, "passed" | "untried" | "skipped" | "of">;

const joined = (...all: (Catalogue<string> | false)[]): Catalogue<string> => {
  const given = all.filter((words) => words !== false);
  return catalogue(given.map(({ en }) => en).join(" "), given.map(({ ko }) => ko).join(" "));
};

export const skippedWords = (skipped: number): Catalogue<string> =>
  catalogue(
    `Skipped: ${skipped} that even our own plain solution is too slow for in this language.`,
    `기본 풀이도 이 언어로는 제시간에 풀지 못하는 퍼즐 ${skipped}개는 건너뛰었습니다.`,
  );

const passWords = ({ passed, skipped }: Tally): Catalogue<string> =>
  joined(
    catalogue(
      `Right on all ${passed} puzzles tried, which is not a proof.`,
      `퍼즐 ${passed}개를 모두 맞혔습니다. 증명은 아닙니다.`,
    ),
    skipped > 0 && skippedWords(skipped),
  );

export const rejectedWords = ({ passed, skipped }: Tally): Catalogue<string> =>
  joined(
    catalogue(
      `Its answers are right on all ${passed} puzzles tried, but a judge would refuse it as it stands.`,
      `퍼즐 ${passed}개의 답은 모두 맞지만, 이대로는 채점 사이트에서 통과하지 못합니다.`,
    ),
    skipped > 0 && skippedWords(skipped),
  );

const incompleteWords = ({ untried, of, isTooNearLimit }: Tally & { isTooNearLimit?: boolean }): Catalogue<string> =>
  joined(
    catalogue(
      `No failure so far, but the check ended early${untried ? `, with ${untried} of the ${of} puzzles untried` : ""}.`,
      `지금까지는 틀리지 않았지만 채점이 중간에 끝났습니다.${untried ? ` ${of}개 중 ${untried}개는 확인하지 못했습니다.` : ""}`,
    ),
    isTooNearLimit === true &&
      catalogue(
        "It is not clear whether it keeps to the time limit. Check again when the computer is idle, or make the program faster.",
        "제한 시간을 지키는지 분명하지 않습니다. 컴퓨터가 한가할 때 다시 채점하거나 프로그램을 더 빠르게 고치세요.",
      ),
  );

export function timeOutWords({ secondsAllowed = 0, faults }: JudgeReport): Catalogue<string> {
  const sizes = faults.find(({ verdict }) => verdict === "time-out")?.text.split("\n", 1)[0];
  const seconds = Number(secondsAllowed.toPrecision(2));
  return catalogue(
    `No answer within ${seconds} s, twice, on a puzzle that begins “${sizes}”. That is at least 8 times what our own plain solution needs on this computer.`,
    `첫 줄이 “${sizes}”인 퍼즐에서 두 번 모두 ${seconds}초 안에 답이 없었습니다. 이 컴퓨터에서 기본 풀이가 쓰는 시간의 8배 이상입니다.`,
  );
}

export function refusalWords(error: RunError): Catalogue<string> {
  const [en, ko] = error.line ? [`line ${error.line}, `, `${error.line}번째 줄, `] : ["", ""];
  return catalogue(
    `Stepladder cannot run this (${en}${described(error)}). That is our limit, and need not be a fault of the program.`,
    `Stepladder가 실행할 수 없는 부분이 있습니다 (${ko}${described(error)}). Stepladder의 한계이며, 프로그램의 잘못이 아닐 수 있습니다.`,
  );
}

export const unrecordedWords = (error: RunError): Catalogue<string> =>
  catalogue(
    `Its run could not be recorded (${described(error)}). That is our limit, and does not change the verdict.`,
    `실행을 기록하지 못했습니다 (${described(error)}). Stepladder의 한계이며, 판정과는 관계없습니다.`,
  );

/** For a verdict that rests on no failing puzzle and no compile error. */
export function standingWords(report: Omit<JudgeReport, "faults">): Catalogue<string> | undefined {
  if (report.verdict === "pass") return passWords(report);
  if (report.verdict === "would-be-rejected") return rejectedWords(report);
  if (report.verdict === "incomplete") return incompleteWords(report);
  return report.verdict === "not-run" && report.unsupported ? refusalWords(report.unsupported) : undefined;
}

// Runs in words, for the page, the library and the command alike.
import { split } from "../position.ts";
import type { Finding, Frame, Options } from "../wasm/stepladder.js";
import { type Catalogue, catalogue, type Locale } from "./catalogue.ts";
import { type Count, n } from "./numbers.ts";

/** How one puzzle's runs are told. A `Sign` is the name under which Rust draws it. */
export interface Telling<Sign extends string = string> {
  algorithms: Catalogue<Record<string, string>>;
  signs: Record<Sign, Catalogue<string>>;
  /** For a puzzle whose solution can be drawn: what the board then shows. */
  solutionShown?: Catalogue<(solution: { answer: number }) => string>;
  /** What tells this run from a `twin` of the same algorithm, if anything could. */
  variant(options: Options, twin: Options, locale: Locale): string | undefined;
  /** `finding` is that of the step on the board, in a learner's run. */
  legend(options: Options, finding?: Finding["kind"]): Sign[];
  sentence(frame: Frame, options: Options, locale: Locale): string;
}

export const runWords = catalogue(
  {
    position: (step: Count, length: Count) => `Step ${n(step)} of ${n(length)}`,
    wrongProgram: "Wrong program",
    wrongAnswer: (answer: number) => `The wrong program answers ${answer}.`,
    goesAstray: (sentence: string) => `Wrong program: ${sentence}`,
    withheld: "The answer is hidden.",
  },
  {
    position: (step, length) => `${n(step)} / ${n(length)} 단계`,
    wrongProgram: "틀린 프로그램",
    wrongAnswer: (answer) => `틀린 프로그램의 답은 ${answer}입니다.`,
    goesAstray: (sentence) => `틀린 프로그램: ${sentence}`,
    withheld: "정답을 가렸습니다.",
  },
);

/** The algorithm's name, and its variant if one of the `others` has the same algorithm. */
export function nameOfRun(telling: Telling, options: Options, others: readonly Options[], locale: Locale): string {
  const twin = others.find((other) => other !== options && other.algorithm === options.algorithm);
  const variant = twin && telling.variant(options, twin, locale);
  return (telling.algorithms[locale][options.algorithm ?? ""] ?? "") + (variant ? ` · ${variant}` : "");
}

/** The run of an algorithm, or of a known mistake. */
interface Traced {
  options: Options;
  mistake?: string;
  /** Its first step that the right algorithm does not take. */
  parting?: bigint;
  answer?: number;
}

export function sentenceOfStep(telling: Telling, run: Traced, frame: Frame, locale: Locale): string {
  if (run.mistake && frame.tag === "done") return runWords[locale].wrongAnswer(run.answer ?? 0);
  const sentence = telling.sentence(frame, run.options, locale);
  const isAstray = run.parting !== undefined && split(frame.position).step >= run.parting;
  return isAstray ? runWords[locale].goesAstray(sentence) : sentence;
}

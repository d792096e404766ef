import { call, handleOf } from "./engine.ts";
import { badOption, oneOf } from "./errors.ts";
import { CODE_LANGUAGES, checkParts, checkWidth, withFigure } from "./figure.ts";
import { RunBoard } from "./run-board.ts";
import { type Doc, encodeLink, fullOptions, type TraceHandle } from "./wasm/stepladder.js";
import { TELLINGS } from "./words/tellings.ts";

/** Long reads cross in pages, so that wasm never holds them whole. */
const PAGE = 4096;

export interface SvgOptions {
  /** `["board"]` unless told. `puzzle` is the board with nothing of the run on it, and goes with `legend` alone. */
  parts?: readonly ("board" | "puzzle" | "tree" | "code" | "sentence" | "legend")[];
  /** In pixels, from 320 to 4000. Unless told, what suits the puzzle. */
  width?: number;
  /** `light` unless told. */
  theme?: "light" | "dark";
  /** Of the words; `en` unless told. */
  language?: "en" | "ko";
  /** `python` unless told. */
  codeLanguage?: "python" | "cpp" | "java";
}

/** A run of an algorithm. Any step is reached without running the steps before it. */
export interface Trace<Step> {
  /** The number of steps. The last one is `done`. */
  readonly length: bigint;
  /** The step with this number, counted from 0. */
  step(at: bigint | number): Step;
  /** Up to `count` steps in a row. */
  steps(from: bigint | number, count: bigint | number): Step[];
  /** The figure of a step, as the text of an SVG file. */
  svg(at: bigint | number, options?: SvgOptions): string;
  /** What happens at a step, in the page's words. */
  sentence(at: bigint | number, options?: Pick<SvgOptions, "language">): string;
  /** The fragment, with its `#`, that opens the page or the player at a step. */
  link(at: bigint | number): string;
}

export function openTrace<Step>(doc: Doc, make: () => TraceHandle): Trace<Step> {
  const use = <T>(work: (handle: TraceHandle) => T): T =>
    call(() => work(handleOf(make, make, (handle) => handle.weight())));
  /** Refuses a step that the trace does not have. */
  const position = (at: bigint | number): string => {
    use((handle) => handle.step(String(at)));
    return String(at);
  };
  // A board holds a trace of its own, so it is made only for those who draw or tell.
  const onBoard = <T>(work: (board: RunBoard) => T): T => {
    const weight = use((handle) => handle.weight()) + doc.puzzle.length * 8;
    const open = (): RunBoard => new RunBoard({ ...doc, options: fullOptions(doc.kind, doc.options) });
    return call(() => work(handleOf(doc, open, () => weight)));
  };
  return {
    length: BigInt(use((handle) => handle.length())),
    step: (at) => use((handle) => handle.step(String(at))) as Step,
    steps(from, wanted) {
      const count = typeof wanted === "bigint" ? Number(wanted) : wanted;
      if (!(Number.isInteger(count) || count === Infinity) || count < 0) throw badOption("count", wanted, "0, 1, 2, …");
      const page = (start: bigint | number, left: number): Step[] =>
        use((handle) => handle.steps(String(start), Math.min(left, PAGE))) as Step[];
      const steps = page(from, count);
      for (let full = PAGE; steps.length === full && full < count; full += PAGE) {
        steps.push(...page(BigInt(from) + BigInt(full), count - full));
      }
      return steps;
    },
    svg(at, options) {
      const step = position(at);
      const choice = {
        width: checkWidth(options?.width),
        dark: oneOf("theme", options?.theme ?? "light", ["light", "dark"]) === "dark",
        locale: oneOf("language", options?.language ?? "en", ["en", "ko"]),
        codeLanguage: oneOf("codeLanguage", options?.codeLanguage ?? "python", CODE_LANGUAGES),
      };
      return onBoard((board) => {
        const parts = checkParts(options?.parts ?? ["board"], [board.handle]);
        const subject = board.at(step, choice.locale);
        return withFigure(TELLINGS[doc.kind], [subject], { ...choice, parts }, (figure) => figure.svg());
      });
    },
    sentence(at, options) {
      const [step, locale] = [position(at), oneOf("language", options?.language ?? "en", ["en", "ko"])];
      return onBoard((board) => board.at(step, locale).sentence);
    },
    link(at) {
      const step = position(at);
      return `#${call(() => encodeLink(doc.kind, doc.puzzle, doc.options, step))}`;
    },
  };
}

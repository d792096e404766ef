import type { ComponentType } from "preact";
import type { Frame, Language, Options, Size, Spot } from "../../lib/wasm/stepladder.js";
import type { LegendKey } from "../board/legend.tsx";
import type { Tool } from "../state/ui.ts";
import type { CoarseMove } from "../transport/moves.ts";

type Pair = readonly [Options, Options];

export interface Example {
  id: string;
  text: string;
  options?: Options;
}

/** What the page says about one kind of puzzle, in the current language. */
export interface Words {
  task: string;
  hint: string;
  format: string;
  rows: string;
  columns: string;
  algorithms: Record<string, string>;
  examples: Record<string, { title: string; point: string }>;
  size(size: Size): string;
  spot(spot: Spot): string;
  /** What follows the answer's number. */
  unit(answer: number, options: Options): string;
}

/** All that the page knows about one kind of puzzle. Its rules stay in Rust. */
export interface PuzzleView {
  statementUrl: string;
  examples: readonly [Example, ...Example[]];
  tools: readonly [Tool, ...Tool[]];
  /** Two runs that are worth seeing side by side. */
  comparisons: readonly [Pair, ...Pair[]];
  usualDensity: number;
  Why: ComponentType;
  words(): Words;
  legend(options: Options): readonly LegendKey[];
  moves(options: Options): readonly CoarseMove[];
  /** The name of the program in `www/listings`. */
  listing(options: Options): string;
  sentence(moment: Frame, options: Options): string;
  variables(moment: Frame, options: Options, language: Language): Record<string, unknown>;
}

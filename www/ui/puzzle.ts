// A puzzle's part of the page. The app hands it to the features, which never ask which puzzle it is.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import type { Finding, Move, Options, Size, Spot, SpotInfo } from "../../js/lib/wasm/stepladder.js";
import type { Catalogue, Locale } from "../../js/lib/words/catalogue.ts";
import type { Telling } from "../../js/lib/words/telling.ts";
import type { Language } from "../../js/runtimes/runtime.ts";
import type { Overlay, Solution } from "../model/board.ts";
import type { Lesson } from "../model/lesson.ts";
import type { Workspace } from "../model/workspace.ts";
import type { Practice } from "./practice.ts";

export interface Example {
  id: string;
  text: string;
  options?: Options;
}

export interface PuzzleWords {
  name: string;
  /** The task in a sentence or two. */
  task: string;
  /** The task in full, as a contest would state it. */
  statement: { rules: string[]; input: string; output: string; limits: string };
  hint: string;
  format: string;
  rows: string;
  columns: string;
  algorithms: Record<string, string>;
  examples: Record<string, { title: string; point: string }>;
  /** For a puzzle whose solution can be drawn. */
  solution?: { show: string; shown(solution: Solution): string };
  size(size: Size): string;
  spot(spot: Spot): string;
  /** What stands on a spot. */
  contents(info: SpotInfo): string;
  /** What follows the answer's number. */
  unit(answer: number, options: Options): string;
  /** The questions of the tasks `answer` and `draw`. */
  askAnswer(options: Options): string;
  askDrawing(answer: number, options: Options): string;
  /** Moves that do a task, in its key. */
  oneWay(spots: string): string;
}

/** A small copy of something that Rust draws on the board, in a box 28 by 16. */
export interface Sign {
  shape: JSX.Element;
  name: Catalogue<string>;
}

export function namedSigns<K extends string>(
  names: Record<K, Sign["name"]>,
  shapes: Record<K, Sign["shape"]>,
): Record<K, Sign> {
  const signs = (Object.keys(names) as K[]).map((key) => [key, { name: names[key], shape: shapes[key] }]);
  return Object.fromEntries(signs);
}

export interface Brush extends Sign {
  /** What a stroke hands to Rust. */
  digit: number;
}

/** An option other than the algorithm. */
export interface Choice {
  option: keyof Options;
  name: string;
  values: (readonly [value: string, name: string])[];
}

/** A coarse move through a run. */
export interface Skip {
  move: Move | "into";
  words: Catalogue<{ name: string; hint: string }>;
}

export type FilterName = "changes" | "checks" | "routes" | "hits" | "rows";
/** What an animation may keep of a run: the steps on which these moves end. */
export type Filters = Partial<Record<FilterName, readonly Move[]>>;

/** What "My program" needs to know of a puzzle. */
export interface ProgramsPart {
  /** Each reads the input, and leaves the rest to the learner. */
  starters: Record<Language, string>;
  /** What the source of a solution to this puzzle tends to hold. */
  signs: readonly RegExp[];
  /** The right run that is most like the program. */
  rightRun(finding: Finding | undefined): Options;
}

/** What a puzzle's reasons are worked out from. */
export interface Explainer {
  workspace: Workspace;
  say<M>(catalogue: Catalogue<M>): M;
}

/** How a puzzle explains its answer: in the panel, and by the picture that the view asks for. */
export interface WhyPart {
  Body: ComponentType;
  reasons(): Promise<new (page: Explainer) => { picture: ReadonlySignal<Overlay | undefined> }>;
}

export type Pair = readonly [Options, Options];

/** What a puzzle may add, each on its own. Without one, the page has no control that leads to it. */
export interface Capabilities {
  /** Its runs have programs to read. */
  listings?: true;
  /** The engine has wrong variants of its algorithms. */
  mistakes?: true;
  why?: WhyPart;
  /** Pairs of runs that are worth seeing side by side. */
  comparisons?: readonly Pair[];
  /** The contents of its lesson files, in order. */
  lessons?(): Promise<readonly Lesson[]>;
  practice?(): Promise<Practice>;
  programs?(): Promise<ProgramsPart>;
}

/** What drawing and stepping need. */
export interface PuzzlePart extends Capabilities {
  words: Catalogue<PuzzleWords>;
  telling: Telling;
  statementUrl?: string;
  examples: readonly [Example, ...Example[]];
  brushes: readonly [Brush, ...Brush[]];
  /** Whether a brush can fill a rectangle. */
  fills: boolean;
  /** `answers` are those that a random puzzle can be asked to have. */
  random: { density: number; answers: readonly number[] };
  choices(options: Options, locale: Locale): Choice[];
  /** `finding` is that of the step on the board, in a learner's run. */
  legend(options: Options, finding?: Finding["kind"]): readonly Sign[];
  skips(options: Options): readonly Skip[];
  filters(options: Options): Filters;
}

// A puzzle's part of the page. The app hands it to the features, which never ask which puzzle it is.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import type {
  Finding,
  Frame,
  Lesson,
  Move,
  Options,
  RunSpec,
  Size,
  Spot,
  SpotInfo,
} from "../../js/lib/wasm/stepladder.js";
import type { Catalogue, Locale } from "../../js/lib/words/catalogue.ts";
import type { Telling } from "../../js/lib/words/telling.ts";
import type { Language } from "../../js/runtimes/runtime.ts";
import type { Overlay, Solution } from "../model/board.ts";
import type { Direction } from "./direction.ts";
import type { Explainer } from "./explainer.ts";
import type { FirstMinute } from "./first-minute.ts";
import type { Practice } from "./practice.ts";
import type { Skip } from "./skips.ts";

export interface Example {
  id: string;
  text: string;
  options?: Options;
}

export interface PuzzleWords {
  name: string;
  /** The task in one line of a phone. */
  goal: string;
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
  unit(answer: number, options: Options, detail: Frame["detail"]): string;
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

/** An option other than the algorithm. If it is absent, it has its first value. */
export interface Choice {
  option: keyof Options;
  name: string;
  values: (readonly [value: string, name: string])[];
}

export type FilterName = "changes" | "checks" | "routes" | "hits" | "rows";
/** What an animation may keep of a run: the steps on which these moves end. */
export type Filters = Partial<Record<FilterName, readonly Move[]>>;

/** One function of a program, as our caller tries it. Its arguments are named `first` and `second`. */
export interface StageFunction {
  call: string;
  isYesOrNo?: true;
  /** What the board shows of a call that went wrong. */
  overlay?(first: number): Overlay;
  spot?(first: number, second: number): Spot;
  showsSolution?: true;
}

/** For a program whose stages each add a function. A stage with no entry runs the program whole. */
export interface Stages {
  /** A line `@stage NAME` begins each stage's part. */
  starters: Partial<Record<Language, string>>;
  /** It follows the learner's source, and makes the `CALL`. */
  callers: Partial<Record<Language, string>>;
  functions: Partial<Record<string, StageFunction>>;
}

/** What "My program" needs to know of a puzzle. */
export interface ProgramsPart {
  /** Each reads the input, and leaves the rest to the learner. */
  starters: Record<Language, string>;
  stages?: Stages;
  /** What the source of a solution to this puzzle tends to hold. */
  signs: readonly RegExp[];
  /** The right run that is most like the program. */
  rightRun(finding: Finding | undefined): Options;
}

/** How a puzzle explains its answer: in the panel, and by the picture that the view asks for. */
export interface WhyPart {
  /** The picture that it opens on. */
  first?: string;
  Body: ComponentType;
  reasons(): Promise<new (page: Explainer) => { picture: ReadonlySignal<Overlay | undefined> }>;
}

/** Each algorithm in words. Two spaces are one indent, and `@tag` ends the line that such a step lights. */
export type Pseudocode<Algorithm extends string = string> = Record<Algorithm, (options: Options) => string>;

export type Pair = readonly [Options, Options];

/** What a puzzle may add, each on its own. Without one, the page has no control that leads to it. */
export interface Capabilities {
  /** Its runs have programs to read. */
  listings?: true;
  pseudocode?(): Promise<Catalogue<Pseudocode>>;
  /** What stands in place of the tree, for a run that makes no calls. */
  insteadOfTree?(options: Options): { name: Catalogue<string>; Body: ComponentType } | undefined;
  /** `text` is the tiny puzzle on which it happens. */
  firstMinute?: { text: string; load(): Promise<FirstMinute> };
  /** The engine has wrong variants of its algorithms. */
  mistakes?: true;
  why?: WhyPart;
  /** How a learner takes the algorithm's place. Both parts call the full module. */
  byHand?: { Body: ComponentType; director(): Promise<(page: Explainer) => Direction>; runs?: readonly RunSpec[] };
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

import type { Language, Move, Options, RunEvent, Spot, Step, Totals } from "../../lib/wasm/stepladder.js";
import type { Locale } from "../model/preferences.ts";

export type AnyStep = Step<RunEvent>;

/** Moves from the first step, or the last step. */
export type Place = readonly Move[] | "end";

/** Numbers from a real run of the page's puzzle, ready to show. A lesson states no result of its own. */
export interface Figures {
  answer: string;
  steps: string;
  totals: Totals;
}

export type Task =
  /** Add to the drawing until it has this answer. */
  | { kind: "draw"; answer: number }
  | { kind: "add-rung"; slot: Spot }
  /** Step to the line of code with this tag. */
  | { kind: "reach"; tag: string }
  /** Type the number that `read` finds in the step at `place`. */
  | { kind: "number"; place: Place; read(step: AnyStep): number | string | false | undefined };

export interface LessonPage {
  puzzle: string;
  options: Options;
  place?: Place;
  tab?: string;
  language?: Language;
  activity?: "why" | "compare";
  comparison?: number;
  say: Record<Locale, (figures: Figures) => string>;
}

export interface Lesson {
  id: string;
  title: Record<Locale, string>;
  /** The last page sets the task. */
  pages: readonly [LessonPage, ...LessonPage[]];
  task: Task;
}

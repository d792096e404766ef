// What the first minute needs to know of a puzzle.

import type { Position } from "../../js/lib/position.ts";
import type { Spot } from "../../js/lib/wasm/stepladder.js";
import type { Catalogue } from "../../js/lib/words/catalogue.ts";
import type { Overlay } from "../model/board.ts";
import type { Explainer } from "./explainer.ts";

/** What the clicks so far have made of the puzzle. */
export interface Handiwork {
  says: string;
  isDone: boolean;
  overlay?: Overlay;
  marks?: readonly Spot[];
}

export interface FirstMinute {
  words: Catalogue<Record<"hand" | "watch" | "tree" | "code", string>>;
  /** The positions that the board goes through before the first click. */
  opening: readonly Position[];
  /** The clicks that count, after one more. */
  click(before: readonly Spot[], spot: Spot): readonly Spot[];
  byHand(page: Explainer, clicks: readonly Spot[]): Handiwork;
}

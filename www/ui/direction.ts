// What an activity or a lesson asks of the board. It is worked out from the view, and no component sets it.
import type { Frame, Furnishing, Move } from "../../js/lib/wasm/stepladder.js";
import type { Board, Overlay } from "../model/board.ts";
import type { Skip } from "./skips.ts";

/** Lets an activity word its runs. Whatever it leaves undefined is worded as usual. */
export interface Narrator {
  title?(board: Board): string | undefined;
  sentence?(board: Board): string | undefined;
  /** A step of the user's own program. */
  programStep?(frame: Frame): string;
}

export interface Direction {
  /** The board keeps to itself what would answer a question. */
  conceals?: boolean;
  /** A task owns the board, so the transport and the drawing tools rest. */
  holds?: boolean;
  /** Stands on the first board in place of the step. */
  overlay?: Overlay;
  hides?: readonly Furnishing[];
  narrator?: Narrator;
  /** The coarse moves, where they are not the puzzle's. */
  skips?: readonly Skip[];
  /** Playback pauses where this move ends. */
  breakpoints?: Move;
  /** What is asked has yet to be fetched, so not even the puzzle's answer is shown. */
  undecided?: boolean;
}

export const UNDECIDED: Direction = {
  undecided: true,
  conceals: true,
  overlay: { kind: "attempt", spots: [], caption: () => "" },
};

import { signal } from "@preact/signals";
import type { Spot } from "../../../js/lib/wasm/stepladder.js";

/** A number is one of the puzzle's brushes. `inspect` goes back to the step that wrote a spot. */
export type Tool = number | "pan" | "run-to" | "inspect";

/** What the hand is doing on the board. None of it is undone, stored or shared. */
export class Pointing {
  readonly tool = signal<Tool>(0);
  readonly rectangle = signal(false);
  /** A rectangle can be given as two taps. This is the first. */
  readonly corner = signal<Spot | undefined>(undefined);
  readonly hover = signal<Spot | undefined>(undefined);
  readonly cursor = signal<Spot | undefined>(undefined);
  readonly marks = signal<readonly Spot[]>([]);
  /** While an activity sets this, a tap on the board goes to it and edits nothing. */
  readonly picker = signal<((spot: Spot) => void) | undefined>(undefined);
  /** While an activity sets this, the keys for undo and redo go to it. */
  readonly undoer = signal<((way: "undo" | "redo") => void) | undefined>(undefined);
  /** The user has panned or zoomed since the board was last fitted. */
  readonly zoomed = signal(false);
}

// Passing interface state. None of it is undone, stored or shared.
import { signal } from "@preact/signals";
import type { Spot } from "../../lib/wasm/stepladder.js";

export type Tool = "draw" | "free" | "blocked" | "no-turn" | "pan" | "run-to";
export type Tab = "code" | "calls" | "data" | "text";
export type Activity = "why" | "compare" | "quiz" | "challenge" | "mistakes";
export type DialogName = "examples" | "lessons" | "share" | "shelf" | "random" | "help" | "go-to";

export const tool = signal<Tool>("draw");
export const rectangle = signal(false);
export const tab = signal<Tab>("code");
export const activity = signal<Activity | undefined>(undefined);
/** Which of the puzzle's comparisons is shown. */
export const comparison = signal(0);
export const dialog = signal<DialogName | undefined>(undefined);
export const presenting = signal(false);

export const hover = signal<Spot | undefined>(undefined);
export const cursor = signal<Spot | undefined>(undefined);
export const marks = signal<readonly Spot[]>([]);
/** While a quiz asks, the board and the panels keep its answer to themselves. */
export const concealed = signal(false);
/** While an activity sets this, a tap on the board goes to it and edits nothing. */
export const picker = signal<((spot: Spot) => void) | undefined>(undefined);
/** Shown in place of the step's sentence while an overlay is on the board. */
export const caption = signal<(() => string) | undefined>(undefined);

/** The answer that came with a pasted text. */
export const expected = signal<number | undefined>(undefined);
/** A number that the user has asked to see in full. */
export const fullNumber = signal<bigint | undefined>(undefined);
/** What a screen reader says next. */
export const announcement = signal("");

/** A quiz and a challenge own the board, so the transport rests. */
export function isRunLocked(): boolean {
  return activity.value === "quiz" || activity.value === "challenge";
}

// Tasks and answers as plain JSON. `docs/formats.md` specifies both, and Rust reads, poses and marks them.
import type { Attempt, Task } from "../../js/lib/wasm/stepladder.js";

export type { Mark, Posing, Quantity, Table, TableCell, Task, Unfit } from "../../js/lib/wasm/stepladder.js";
export type Answer = Attempt;

/** It is answered with the drawing tools, so the board is meant to differ from the view's. */
export const asksToDraw = ({ kind }: Task): boolean => kind === "draw" || kind === "add-rung" || kind === "break";

/** The puzzle's answer would give it away. */
export const hidesAnswer = (task: Task): boolean =>
  task.kind === "table" || task.kind === "repair" || (task.kind === "answer" && (task.of ?? "answer") === "answer");

/** It is answered by stepping the run, which homework hides and paper lacks. */
export const asksToStep = ({ kind }: Task): boolean => kind === "reach";

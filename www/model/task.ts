// Tasks and answers as plain JSON. `docs/formats.md` specifies both, and Rust reads, poses and marks them.
import type { Attempt, Task, TaskTerms } from "../../js/lib/wasm/stepladder.js";
import type { Engine } from "../engine/engine.ts";

export type Answer = Attempt;

/** It is answered with the drawing tools, so the board is meant to differ from the view's. */
export const asksToDraw = ({ kind }: Task): boolean => kind === "draw" || kind === "add-rung" || kind === "break";

export const takesCode = ({ kind }: Task): boolean => kind === "program" || kind === "function";

export const termsOf = (engine: Engine, task: Task): TaskTerms => engine.call((wasm) => wasm.taskTerms(task));

// The engine's work on tasks. Each function waits only for the full module, once.
import type { Kind, Options } from "../../../lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import type { Answer, Mark, Posing, Task, Unfit } from "../../model/task.ts";
import type { View } from "../../model/view.ts";

/** A task with all that is needed to ask it and to word it. */
export interface Posed extends Posing {
  kind: Kind;
  options: Options;
  task: Task;
}

/** The task as it is asked on this view, with a model answer, or why it cannot be set there. */
export async function poseTask(_engine: Engine, _view: View, _task: Task): Promise<Posed | { unfit: Unfit }> {
  return { unfit: { why: "no-run" } };
}

/** `answer` may be anything that a hand-in holds: nothing is `blank`, and what is no answer to this task is `damaged`. */
export async function markTask(_engine: Engine, _view: View, _task: Task, _answer: unknown): Promise<Mark> {
  return { verdict: "void" };
}

/** One student's own puzzle, step and task, for a seed of 32 bits. Where there is no other like it, it is the same. */
export async function variantOf(
  _engine: Engine,
  view: View,
  task: Task,
  _seed: number,
): Promise<{ view: View; task: Task }> {
  return { view, task };
}

export async function modelAnswer(engine: Engine, view: View, task: Task): Promise<Answer | undefined> {
  const posed = await poseTask(engine, view, task);
  return "unfit" in posed ? undefined : posed.model;
}

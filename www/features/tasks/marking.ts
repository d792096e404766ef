// The engine's work on tasks. Each function waits only for the full module, once.
import type { Kind, Mark, Offer, Options, Posing, Task, TaskVariant, Unfit } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import type { Answer } from "../../model/task.ts";
import type { View } from "../../model/view.ts";

/** A task with all that is needed to ask it and to word it. */
export interface Posed extends Posing {
  kind: Kind;
  options: Options;
  task: Task;
}

/** The task as it is asked on this view, with a model answer, or why it cannot be set there. */
export async function poseTask(engine: Engine, { doc, position }: View, task: Task): Promise<Posed | { unfit: Unfit }> {
  const posed = (await engine.extend())((wasm) => wasm.poseTask(doc, position, task));
  return "unfit" in posed ? posed : { ...posed.posing, kind: doc.kind, options: doc.options, task };
}

/** `given` may be anything that a hand-in holds: nothing is `blank`, and what is no answer to this task is `damaged`. */
export async function markTask(engine: Engine, { doc, position }: View, task: Task, given: unknown): Promise<Mark> {
  if (given === undefined || given === null) return { verdict: "blank" };
  return (await engine.extend())((wasm) => wasm.markTask(doc, position, task, given as Answer));
}

export function withVariant(view: View, { puzzle, position, task }: TaskVariant): { view: View; task: Task } {
  return { view: { ...view, doc: { ...view.doc, puzzle }, position }, task };
}

/** One student's own puzzle, step and task, for a seed of 32 bits. Where there is no other like it, it is the same. */
export async function variantOf(
  engine: Engine,
  view: View,
  task: Task,
  seed: number,
): Promise<{ view: View; task: Task }> {
  const own = (await engine.extend())((wasm) => wasm.taskVariant(view.doc, view.position, task, seed));
  return own ? withVariant(view, own) : { view, task };
}

export async function offerTasks(engine: Engine, { doc, position, runs }: View): Promise<Offer> {
  const offer = (await engine.extend())((wasm) => wasm.offerTasks(doc, position));
  // A prediction is about the document's own run, which such a view does not show.
  return runs ? { tasks: offer.tasks.filter(({ kind }) => kind !== "predict") } : offer;
}

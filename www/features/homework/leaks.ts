// Where one page of a homework could answer another's task.
import type { Engine } from "../../engine/engine.ts";
import { type Doc, samePuzzle } from "../../model/doc.ts";
import { viewOfPage } from "../../model/lesson.ts";
import { asksToStep, type Task } from "../../model/task.ts";
import { poseTask } from "../tasks/marking.ts";
import type { Homework } from "./homework.ts";
import { isAboutPuzzle, type Question } from "./questions.ts";

/** A puzzle whose run answers the task on a page. */
export interface Secret {
  page: number;
  doc: Doc;
}

export const isAboutStep = (task: Task): boolean => task.kind === "predict" || asksToStep(task);

/** Every variant of a ladder has its answer and its cycles, and every variant of a city with no route has none. */
export async function hasCommonAnswer(engine: Engine, { view, task }: Question): Promise<boolean> {
  if (task.kind === "predict") return task.ask === "bound" || task.ask === "cycles";
  if (task.kind !== "answer" || !["answer", "bound", "routes"].includes(task.of ?? "answer")) return false;
  if (view.doc.kind === "ladder") return true;
  const posed = await poseTask(engine, view, task);
  return "model" in posed && posed.model !== undefined && "numbers" in posed.model && posed.model.numbers[0] === 0;
}

const setOn = (engine: Engine, { lesson }: Homework, page: number): Doc[] =>
  lesson.pages.slice(page, page + 1).map((shown) => viewOfPage(engine, shown).doc);

/** A student's own puzzles, and each of the teacher's that has the same answer as the variant made from it. */
export async function secretsOf(engine: Engine, homework: Homework, questions: readonly Question[]): Promise<Secret[]> {
  const secrets: Secret[] = [];
  for (const question of questions.filter(({ task }) => isAboutPuzzle(task) && !asksToStep(task))) {
    const { page, view } = question;
    const alike = homework.variants && (await hasCommonAnswer(engine, question)) ? setOn(engine, homework, page) : [];
    secrets.push(...[view.doc, ...alike].map((doc) => ({ page, doc })));
  }
  return secrets;
}

/** The pages whose task a run on this puzzle would answer. */
export const answeredBy = (doc: Doc, secrets: readonly Secret[]): number[] =>
  secrets.filter((secret) => samePuzzle(secret.doc, doc)).map(({ page }) => page);

/** Whether the code beside a run on this puzzle is a program that the student is asked to write. */
export const isListingAsked = ({ kind }: Doc, questions: readonly Question[]): boolean =>
  questions.some(({ view, task }) => task.kind === "program" && view.doc.kind === kind);

/** Whether this task has to show steps that answer another. Two variants of one ladder may tell the same number. */
export function givesAway(
  engine: Engine,
  homework: Homework,
  { page, view, task }: Question,
  secrets: readonly Secret[],
): boolean {
  const docs = isAboutStep(task) ? [view.doc, ...setOn(engine, homework, page)] : [];
  return docs.some((doc) => answeredBy(doc, secrets).some((other) => other !== page));
}

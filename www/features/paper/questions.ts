// Which questions a worksheet asks. The board's worksheet is a lesson too, so both take one path.

import type { Position } from "../../../js/lib/position.ts";
import type { Doc, Lesson, LessonPage, Task } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { parseDoc } from "../../model/doc.ts";
import { newLesson } from "../../model/lesson.ts";
import { toLink } from "../../model/link.ts";
import { join, START } from "../../model/position.ts";
import type { Page } from "../../ui/page.ts";
import type { Question } from "../homework/questions.ts";
import { poseTask, withVariant } from "../tasks/marking.ts";

const pageOf = (engine: Engine, doc: Doc, task: Task, position: Position = START): LessonPage => ({
  view: toLink(engine, { doc, position }),
  text: {},
  task,
});

/** A fixed id keeps each student's variants the same from one printing to the next. */
const lessonOf = (pages: LessonPage[]): Lesson => ({ ...newLesson({}, pages), id: "worksheet" });

/** A puzzle that is small enough to step by hand, under the same algorithm. */
function smallLike(page: Page, { kind, options: { budget: _, ...options } }: Doc): Doc {
  return parseDoc(page.workspace.engine, kind, page.parts.puzzles[kind].examples[0].text, options);
}

/** The board's table and its answer. A puzzle that is too large for a table comes after the other questions. */
export async function aboutBoard(page: Page, doc: Doc): Promise<{ before: Lesson; after?: Lesson }> {
  const { engine } = page.workspace;
  const [table, answer] = [{ kind: "table" } as const, pageOf(engine, doc, { kind: "answer" })];
  if ("unfit" in (await poseTask(engine, { doc, position: START }, table)))
    return { before: lessonOf([pageOf(engine, smallLike(page, doc), table)]), after: lessonOf([answer]) };
  return { before: lessonOf([pageOf(engine, doc, table), answer]) };
}

/** Questions on what this document's algorithm does next. */
export async function aboutSteps(page: Page, like: Doc, count: number): Promise<Lesson> {
  const [{ engine }, doc] = [page.workspace, smallLike(page, like)];
  const chosen = (await engine.extend())((wasm) => wasm.aboutSteps(doc, count));
  return lessonOf(
    chosen.map(({ ask, token, step }) => pageOf(engine, doc, { kind: "predict", ask, token }, join(BigInt(step) - 1n))),
  );
}

export const needsScreen = async (engine: Engine, { view, task }: Question): Promise<boolean> =>
  (await engine.extend())((wasm) => wasm.needsScreen(view.doc, task));

/** The questions, changed so that no picture answers another. One that cannot be comes back `undefined`. */
export async function setApart(
  engine: Engine,
  given: readonly Question[],
  isAuthored: (at: number) => boolean,
): Promise<(Question | undefined)[]> {
  const sheet = given.map(({ view: { doc, position }, task }, at) => ({
    doc,
    position,
    task,
    authored: isAuthored(at),
  }));
  const apart = (await engine.extend())((wasm) => wasm.setApart(sheet));
  return given.map((question, at) => apart[at] && { ...question, ...withVariant(question.view, apart[at]) });
}

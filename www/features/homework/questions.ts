// One student's tasks. Their page and the teacher's work them out in the same way.

import type { Homework, Task } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { viewOfPage } from "../../model/lesson.ts";
import { toLink } from "../../model/link.ts";
import type { View } from "../../model/view.ts";
import { variantOf } from "../tasks/marking.ts";
import { firstPageOf } from "./homework.ts";

export interface Question {
  page: number;
  view: View;
  task: Task;
}

export async function questionsFor(engine: Engine, homework: Homework, student: string): Promise<Question[]> {
  const questions: Question[] = [];
  for (const [page, shown] of homework.lesson.pages.entries()) {
    if (!shown.task) continue;
    const set = { view: viewOfPage(engine, shown), task: shown.task };
    const seed = (await engine.extend())((wasm) => wasm.seedOf(homework.id, student, firstPageOf(homework, page)));
    questions.push({ page, ...(homework.variants ? await variantOf(engine, set.view, set.task, seed) : set) });
  }
  return questions;
}

export const puzzleLink = (engine: Engine, { view: { doc, position } }: Question): string =>
  toLink(engine, { doc, position });

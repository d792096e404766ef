// Where one page of a homework could answer another's task. Rust has the rules.
import type { Homework, Leaks } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { viewOfPage } from "../../model/lesson.ts";
import type { Question } from "./questions.ts";

/** One for each page, as it is for the student who has these questions. */
export async function leaksOf(engine: Engine, { lesson }: Homework, questions: readonly Question[]): Promise<Leaks[]> {
  const pages = lesson.pages.map((shown, at) => {
    const [set, question] = [viewOfPage(engine, shown).doc, questions.find(({ page }) => page === at)];
    return { set, own: question?.view.doc ?? set, task: question?.task };
  });
  return (await engine.extend())((wasm) => wasm.homeworkLeaks(pages));
}

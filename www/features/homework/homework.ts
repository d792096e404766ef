// What the page does with homework. Rust reads, checks and writes the format, in the full module.
import type { Homework, Lesson, LessonPage, Task } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { type Answer, termsOf } from "../../model/task.ts";
import { HOMEWORK_LINK } from "./signs.ts";

/** The tasks, each with the index of its page. */
export const tasksOf = ({ pages }: Lesson): { page: number; task: Task }[] =>
  pages.flatMap(({ task }, page) => (task ? [{ page, task }] : []));

/** It goes on as one of the `earlier` versions, if that has the same tasks. */
export function setAsHomework(
  engine: Engine,
  lesson: Lesson,
  variants: boolean,
  earlier: readonly Homework[] = [],
): Homework {
  const files = earlier.map((each) => JSON.stringify(each));
  return engine.callFull((wasm) => wasm.setAsHomework(JSON.stringify(lesson), variants, files));
}

/** The page that a task had when the homework was first set. Whatever is stored or sent names it by that. */
export const firstPageOf = ({ lesson, firstPages }: Homework, page: number): number =>
  firstPages?.[tasksOf(lesson).findIndex((each) => each.page === page)] ?? page;

/** The other way round. Nothing, if no task began on that page. */
export const pageNow = ({ lesson, firstPages }: Homework, first: number): number | undefined =>
  tasksOf(lesson).find(({ page }, nth) => (firstPages?.[nth] ?? page) === first)?.page;

/** Answers that name their tasks by first pages, by the pages that those have now. */
export function answersNow(
  homework: Homework,
  given: readonly { page: number; answer?: Answer }[],
): Record<number, Answer> {
  return Object.fromEntries(
    given.flatMap(({ page: first, answer }) => {
      const page = pageNow(homework, first);
      return answer && page !== undefined ? [[page, answer]] : [];
    }),
  );
}

/** The fragment, with no `#`. */
export const homeworkLink = (engine: Engine, homework: Homework): string =>
  engine.callFull((wasm) => wasm.homeworkLink(JSON.stringify(homework)));

/** A file's text, or for each link in a message all that follows `homework/`. */
export const homeworkTextsIn = (text: string): string[] =>
  /^\s*\{/.test(text) ? [text] : text.split(HOMEWORK_LINK).slice(1);

/** A caption that puts the question is about the teacher's puzzle, and would mislead on a student's own. */
export const captionedFor = (engine: Engine, { variants }: Homework, page: LessonPage): LessonPage =>
  variants && page.asks && page.task && !termsOf(engine, page.task).keepsCaption ? { ...page, text: {} } : page;

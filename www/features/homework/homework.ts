// What the page does with homework. Rust reads, checks and writes the format, in the full module.
import type { Homework } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import type { Lesson, LessonPage } from "../../model/lesson.ts";
import { type Task, termsOf } from "../../model/task.ts";
import { HOMEWORK_LINK } from "./signs.ts";

export type { Homework };

/** The tasks, each with the index of its page. */
export const tasksOf = ({ pages }: Lesson): { page: number; task: Task }[] =>
  pages.flatMap(({ task }, page) => (task ? [{ page, task }] : []));

export const setAsHomework = (engine: Engine, lesson: Lesson, variants: boolean): Homework =>
  engine.callFull((wasm) => wasm.setAsHomework(JSON.stringify(lesson), variants));

/** The fragment, with no `#`. */
export const homeworkLink = (engine: Engine, homework: Homework): string =>
  engine.callFull((wasm) => wasm.homeworkLink(JSON.stringify(homework)));

/** A file's text, or for each link in a message all that follows `homework/`. */
export const homeworkTextsIn = (text: string): string[] =>
  /^\s*\{/.test(text) ? [text] : text.split(HOMEWORK_LINK).slice(1);

/** A caption that puts the question is about the teacher's puzzle, and would mislead on a student's own. */
export const captionedFor = (engine: Engine, { variants }: Homework, page: LessonPage): LessonPage =>
  variants && page.asks && page.task && !termsOf(engine, page.task).keepsCaption ? { ...page, text: {} } : page;

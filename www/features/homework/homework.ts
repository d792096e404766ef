// A lesson set as homework, as a file and as a link. `docs/formats.md` specifies them.
import type { Engine } from "../../engine/engine.ts";
import {
  checkLesson,
  LESSON_LIMITS,
  type Lesson,
  LessonError,
  type LessonPage,
  reviveLesson,
} from "../../model/lesson.ts";
import { packText, unpackStart } from "../../model/packing.ts";
import { asksToStep, type Task } from "../../model/task.ts";
import { digestName } from "./digest.ts";
import { HOMEWORK_FORMAT, HOMEWORK_LINK } from "./signs.ts";

const VERSION = 1;
/** A file indents its lesson once more. */
const MOST_CHARACTERS = 2 * LESSON_LIMITS.whole;

export interface Homework {
  format: typeof HOMEWORK_FORMAT;
  version: typeof VERSION;
  id: string;
  /** Each student has a puzzle of their own for each task. */
  variants: boolean;
  lesson: Lesson;
}

/** The tasks, each with the index of its page. */
export const tasksOf = ({ pages }: Lesson): { page: number; task: Task }[] =>
  pages.flatMap(({ task }, page) => (task ? [{ page, task }] : []));

/** A link less how it is looked at, such as its tab: the puzzle, the algorithm and the step. */
const stageOf = (link = ""): string => link.replace(/^v2((?:\/[^/]*){3})\/[^/]*/, "v1$1");

/** The id leaves out the words, so a caption can be corrected, and the lesson set again, without losing a hand-in. */
export function setAsHomework(lesson: Lesson, variants: boolean): Homework {
  const tasks = tasksOf(lesson).map(({ page, task }) => [
    page,
    stageOf(lesson.pages[page]?.view),
    Object.entries(task).sort(),
  ]);
  const id = digestName(JSON.stringify([lesson.id, variants, tasks]));
  return { format: HOMEWORK_FORMAT, version: VERSION, id, variants, lesson };
}

export const isHomeworkId = (value: unknown): value is string =>
  typeof value === "string" && /^[0-9a-f]{16}$/.test(value);

/** Checks the shape alone, or throws a `LessonError`. */
export function reviveHomework(value: unknown): Homework {
  const { format, version, id, variants, lesson } = Object(value) as Record<string, unknown>;
  if (format !== HOMEWORK_FORMAT) throw new LessonError({ code: "not-a-lesson" });
  if (typeof version === "number" && version > VERSION) throw new LessonError({ code: "too-new", version });
  if (version !== VERSION) throw new LessonError({ code: "field", name: "version" });
  if (!isHomeworkId(id)) throw new LessonError({ code: "field", name: "id" });
  if (typeof variants !== "boolean") throw new LessonError({ code: "field", name: "variants" });
  return { format, version, id, variants, lesson: reviveLesson(lesson) };
}

export const homeworkFile = (homework: Homework): string => `${JSON.stringify(homework, null, 2)}\n`;

/** The fragment, with no `#`. */
export const homeworkLink = async (homework: Homework): Promise<string> =>
  `homework/${await packText(JSON.stringify(homework))}`;

function parse(text: string): unknown {
  if (text.length > MOST_CHARACTERS) throw new LessonError({ code: "limit", of: "whole" });
  try {
    return JSON.parse(text);
  } catch {
    throw new LessonError({ code: "not-json" });
  }
}

const isFile = (text: string): boolean => /^\s*\{/.test(text);

/** A file's text, or for each link in a message all that follows `homework/`. */
export const homeworkTextsIn = (text: string): string[] => (isFile(text) ? [text] : text.split(HOMEWORK_LINK).slice(1));

/** Reads one of `homeworkTextsIn`. Throws a `LessonError`. */
export async function readHomework(engine: Engine, text: string): Promise<Homework> {
  const json = isFile(text) ? text.trim() : await unpackStart(text, MOST_CHARACTERS);
  if (json === undefined) throw new LessonError({ code: "link-damaged" });
  const homework = reviveHomework(parse(json));
  return { ...homework, lesson: checkLesson(engine, homework.lesson) };
}

/**
 * A caption that puts the question is about the teacher's puzzle, and would mislead on a student's own. One that asks
 * for a program, or for a line of the code, holds for any puzzle.
 */
export const captionedFor = ({ variants }: Homework, page: LessonPage): LessonPage =>
  variants && page.asks && page.task && page.task.kind !== "program" && !asksToStep(page.task)
    ? { ...page, text: {} }
    : page;

/** It asks for a total of a whole run, which homework does not show. */
export const isCountedByHand = (task: Task): boolean =>
  task.kind === "answer" && !["answer", "bound"].includes(task.of ?? "answer");

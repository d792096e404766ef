// A lesson as plain data, as a file and as a link. `docs/formats.md` specifies them.

import type { Locale } from "../../js/lib/words/catalogue.ts";
import type { Engine } from "../engine/engine.ts";
import { sizeOf } from "./doc.ts";
import { fromLink } from "./link.ts";
import { packText, unpackStart } from "./packing.ts";
import { type Position, split } from "./position.ts";
import { isRecord, readTask, type Task, type Unfit } from "./task.ts";
import type { View } from "./view.ts";

export const LESSON_FORMAT = "stepladder-lesson";
export const LESSON_VERSION = 1;
const LINK_START = "lesson/";

/** `cells` is rows × columns, over all the pages. The rest, but for `pages`, count characters. */
export const LESSON_LIMITS = { whole: 500_000, pages: 100, title: 120, text: 10_000, cells: 25_000_000 } as const;

/** In one language or both. */
export type Texts = Partial<Record<Locale, string>>;

export interface LessonPage {
  /** A link's fragment, with no `#`. The page opens at its position. */
  view: string;
  /** The last step of the range that a clicker goes through. */
  until?: Position;
  /** Markdown, in which `{answer}`, `{steps}` and a total such as `{checks}` come from the page's run. */
  text: Texts;
  /** The answer, the figures and the text after a `---` line are hidden until they are revealed. */
  reveal?: boolean;
  task?: Task;
  /** The text puts the task's question itself, so the usual wording is left out. */
  asks?: boolean;
}

export interface Lesson {
  format: typeof LESSON_FORMAT;
  version: typeof LESSON_VERSION;
  id: string;
  title: Texts;
  pages: readonly LessonPage[];
}

export type LessonFault =
  | { code: "not-json" | "not-a-lesson" | "link-damaged" | "no-pages" | "range" }
  | { code: "too-new"; version: number }
  | { code: "limit"; of: keyof typeof LESSON_LIMITS }
  | { code: "field"; name: string }
  /** `cause` is the refusal of the link's reader. */
  | { code: "view"; cause: unknown }
  | { code: "unfit"; unfit: Unfit };

export class LessonError extends Error {
  constructor(
    readonly fault: LessonFault,
    /** Counted from 0. */
    readonly page?: number,
  ) {
    super(`${fault.code}${page === undefined ? "" : `, page ${page + 1}`}`);
  }
}

/** In the reader's language, or else in the other. */
export const textIn = (texts: Texts, locale: Locale): string => texts[locale] || texts.en || texts.ko || "";

export const newLessonId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

export function newLesson(title: Texts = {}, pages: readonly LessonPage[] = []): Lesson {
  return { format: LESSON_FORMAT, version: LESSON_VERSION, id: newLessonId(), title, pages };
}

function reviveTexts(value: unknown, name: "title" | "text", page?: number): Texts {
  if (!isRecord(value)) throw new LessonError({ code: "field", name }, page);
  const texts: Texts = {};
  for (const locale of ["en", "ko"] as const) {
    const text = value[locale] ?? "";
    if (typeof text !== "string") throw new LessonError({ code: "field", name: `${name}.${locale}` }, page);
    if (text.length > LESSON_LIMITS[name]) throw new LessonError({ code: "limit", of: name }, page);
    if (text) texts[locale] = text;
  }
  return texts;
}

function revivePage(value: unknown, at: number): LessonPage {
  const wrong = (name: string): LessonError => new LessonError({ code: "field", name }, at);
  const { view, until, text, reveal, task: written, asks } = isRecord(value) ? value : ({} as Record<string, unknown>);
  if (typeof view !== "string") throw wrong("view");
  if (until !== undefined && !(typeof until === "string" && /^\d{1,4000}(\.\d{1,9})?$/.test(until)))
    throw wrong("until");
  if (reveal !== undefined && typeof reveal !== "boolean") throw wrong("reveal");
  if (asks !== undefined && typeof asks !== "boolean") throw wrong("asks");
  const task = readTask(written);
  if (written !== undefined && !task) throw wrong("task");
  return {
    view: view.replace(/^#/, ""),
    ...(until !== undefined && { until }),
    text: reviveTexts(text, "text", at),
    ...(reveal && { reveal }),
    ...(task && { task }),
    ...(task && asks && { asks }),
  };
}

/** Checks the shape alone, and drops unknown fields. A lesson that is still being written passes. */
export function reviveLesson(value: unknown): Lesson {
  if (!isRecord(value) || value.format !== LESSON_FORMAT) throw new LessonError({ code: "not-a-lesson" });
  const { version, id, title, pages } = value;
  if (typeof version === "number" && version > LESSON_VERSION) throw new LessonError({ code: "too-new", version });
  if (version !== LESSON_VERSION) throw new LessonError({ code: "field", name: "version" });
  if (typeof id !== "string" || !/^[\w-]{1,64}$/.test(id)) throw new LessonError({ code: "field", name: "id" });
  if (!Array.isArray(pages)) throw new LessonError({ code: "field", name: "pages" });
  if (pages.length > LESSON_LIMITS.pages) throw new LessonError({ code: "limit", of: "pages" });
  return { format: LESSON_FORMAT, version, id, title: reviveTexts(title, "title"), pages: pages.map(revivePage) };
}

/** Whether one position comes after another. The inside of a step comes after the step. */
export function isAfter(position: Position, other: Position): boolean {
  const [a, b] = [split(position), split(other)];
  return a.step > b.step || (a.step === b.step && (a.inner ?? -1) > (b.inner ?? -1));
}

/** What a page shows. It is no visit and names no lesson, whatever its link says. */
export function viewOfPage(engine: Engine, page: LessonPage): View {
  const { visit: _visit, lesson: _lesson, ...view } = fromLink(engine, page.view);
  return view;
}

/** Gives a lesson whose every page opens, or throws a `LessonError`. */
export function checkLesson(engine: Engine, value: unknown): Lesson {
  const lesson = reviveLesson(value);
  if (lesson.pages.length === 0) throw new LessonError({ code: "no-pages" });
  if (isTooLong(lesson)) throw new LessonError({ code: "limit", of: "whole" });
  let cells = 0;
  for (const [at, page] of lesson.pages.entries()) {
    let view: View;
    try {
      view = viewOfPage(engine, page);
    } catch (cause) {
      throw new LessonError({ code: "view", cause }, at);
    }
    if (page.until && isAfter(view.position, page.until)) throw new LessonError({ code: "range" }, at);
    const { rows, columns } = sizeOf(engine, view.doc);
    cells += rows * columns;
    if (cells > LESSON_LIMITS.cells) throw new LessonError({ code: "limit", of: "cells" }, at);
  }
  return lesson;
}

export const lessonFile = (lesson: Lesson): string => `${JSON.stringify(lesson, null, 2)}\n`;

export const isTooLong = (lesson: Lesson): boolean => lessonFile(lesson).length > LESSON_LIMITS.whole;

/** What the editor can take of a file that a reader is refused. */
export function readDraft(text: string): Lesson | undefined {
  try {
    const lesson = reviveLesson(JSON.parse(text.replace(/^\ufeff/, "")));
    return lesson.pages.length > 0 ? lesson : undefined;
  } catch {
    return undefined;
  }
}

export function readLessonFile(engine: Engine, text: string): Lesson {
  if (text.length > LESSON_LIMITS.whole) throw new LessonError({ code: "limit", of: "whole" });
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw new LessonError({ code: text.includes(LESSON_FORMAT) ? "not-json" : "not-a-lesson" });
  }
  return checkLesson(engine, value);
}

/** As a value that a link can hold. */
export const packLesson = (lesson: Lesson): Promise<string> => packText(JSON.stringify(lesson));

export async function unpackLesson(engine: Engine, packed: string): Promise<Lesson> {
  const text = await unpackStart(packed, LESSON_LIMITS.whole);
  if (text === undefined) throw new LessonError({ code: "link-damaged" });
  return readLessonFile(engine, text);
}

/** The fragment, with no `#`. */
export const lessonLink = async (lesson: Lesson): Promise<string> => LINK_START + (await packLesson(lesson));

/** Reads a fragment, a whole address, or a message that holds one. */
export function readLessonLink(engine: Engine, message: string): Promise<Lesson> {
  const [, packed = ""] = new RegExp(`(?:^|#)${LINK_START}(.*)`, "s").exec(message) ?? [];
  return unpackLesson(engine, packed);
}

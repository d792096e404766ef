// What the page does with a lesson. Rust reads, checks and writes the format, in the full module.

import { type Position, split } from "../../js/lib/position.ts";
import type { Lesson, LessonPage, Limits, Texts } from "../../js/lib/wasm/stepladder.js";
import type { Locale } from "../../js/lib/words/catalogue.ts";
import type { Engine } from "../engine/engine.ts";
import { fromLink } from "./link.ts";
import type { View } from "./view.ts";

export const limitsOf = (engine: Engine): Limits => engine.callFull((wasm) => wasm.formatLimits());

/** In the reader's language, or else in the other. */
export const textIn = (texts: Texts, locale: Locale): string => texts[locale] || texts.en || texts.ko || "";

export function newLesson(title: Texts = {}, pages: readonly LessonPage[] = []): Lesson {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
  return { format: "stepladder-lesson", version: 1, id, title, pages };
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

export const lessonFile = (engine: Engine, lesson: Lesson): string =>
  engine.callFull((wasm) => wasm.lessonFile(JSON.stringify(lesson)));

/** As a value that a link can hold. */
export const packLesson = (engine: Engine, lesson: Lesson): string =>
  engine.callFull((wasm) => wasm.packLesson(JSON.stringify(lesson)));

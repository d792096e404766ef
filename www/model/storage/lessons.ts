// The lessons on the shelf. `docs/formats.md` specifies the record. Reading one needs the full module.

import type { Lesson } from "../../../js/lib/wasm/stepladder.js";
import type { Engine, FullCall } from "../../engine/engine.ts";
import { lessonFile } from "../lesson.ts";
import { isDate, newestFirst, newKey } from "./entries.ts";
import type { Store } from "./store.ts";

const FOLDER = "lesson/";

export interface SavedLesson {
  lesson: Lesson;
  savedAt: number;
}

export interface LessonEntry extends SavedLesson {
  key: string;
}

export function reviveSavedLesson(call: FullCall, record: unknown): SavedLesson | undefined {
  const { lesson: written = null, savedAt } = Object(record) as Record<string, unknown>;
  const lesson = call((wasm) => wasm.reviveLesson(JSON.stringify(written)));
  return lesson && isDate(savedAt) ? { lesson, savedAt } : undefined;
}

export const newLessonKey = (): string => newKey(FOLDER);

export const hasLessons = (store: Store): boolean => store.keysUnder(FOLDER).length > 0;

export const readLesson = ({ callFull }: Engine, store: Store, key: string): SavedLesson | undefined =>
  store.read(key, (record) => reviveSavedLesson(callFull, record));

export const lessonsIn = (engine: Engine, store: Store): LessonEntry[] =>
  newestFirst(store, FOLDER, (key) => readLesson(engine, store, key));

export const unreadableLessons = (engine: Engine, store: Store): string[] =>
  store.keysUnder(FOLDER).filter((key) => !readLesson(engine, store, key));

/** The entry that holds just this lesson. One with the same id may be a later version of it. */
export function entryOf(engine: Engine, store: Store, lesson: Lesson): LessonEntry | undefined {
  const file = lessonFile(engine, lesson);
  return lessonsIn(engine, store).find(
    ({ lesson: kept }) => kept.id === lesson.id && lessonFile(engine, kept) === file,
  );
}

// The lessons on the shelf. `docs/formats.md` specifies the record.
import { type Lesson, reviveLesson } from "../lesson.ts";
import { isDate, newKey } from "./entries.ts";
import type { Store } from "./store.ts";

const FOLDER = "lesson/";

export interface SavedLesson {
  lesson: Lesson;
  savedAt: number;
}

export interface LessonEntry extends SavedLesson {
  key: string;
}

export function reviveSavedLesson(record: unknown): SavedLesson | undefined {
  try {
    const { lesson, savedAt } = record as Record<string, unknown>;
    return isDate(savedAt) ? { lesson: reviveLesson(lesson), savedAt } : undefined;
  } catch {
    return undefined;
  }
}

export const newLessonKey = (): string => newKey(FOLDER);

export const readLesson = (store: Store, key: string): SavedLesson | undefined => store.read(key, reviveSavedLesson);

/** Newest first. */
export function lessonsIn(store: Store): LessonEntry[] {
  return store
    .keysUnder(FOLDER)
    .flatMap((key) => {
      const saved = readLesson(store, key);
      return saved ? [{ ...saved, key }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const unreadableLessons = (store: Store): string[] =>
  store.keysUnder(FOLDER).filter((key) => !readLesson(store, key));

/** Equal for lessons that say the same. */
export const lessonIdentity = (lesson: Lesson): string => JSON.stringify(reviveLesson(lesson));

/** The entry that holds just this lesson. One with the same id may be a later version of it. */
export function entryOf(store: Store, lesson: Lesson): LessonEntry | undefined {
  const identity = lessonIdentity(lesson);
  return lessonsIn(store).find((entry) => entry.lesson.id === lesson.id && lessonIdentity(entry.lesson) === identity);
}

// Named views, and the file that carries them and the lessons between browsers.
import type { Engine } from "../../engine/engine.ts";
import { lessonFile } from "../lesson.ts";
import { fromLink } from "../link.ts";
import { entriesIn, newKey, reviveSaved, type Saved } from "./entries.ts";
import { lessonsIn, newLessonKey, reviveSavedLesson } from "./lessons.ts";
import { askToPersist, type Store, VERSION } from "./store.ts";

const FORMAT = "stepladder-shelf";

export interface Tally {
  added: number;
  known: number;
  damaged: number;
  unsaved: number;
}

export type Imported = "too-new" | "not-a-shelf" | { puzzles: Tally; lessons: Tally };

export function shelve(store: Store, saved: Saved): boolean {
  askToPersist();
  return store.write(newKey("shelf/"), saved);
}

export function shelfFile(engine: Engine, store: Store): string {
  const puzzles = entriesIn(store, "shelf/").map(({ name, link, savedAt }) => ({ name, link, savedAt }));
  const lessons = lessonsIn(engine, store).map(({ lesson, savedAt }) => ({ lesson, savedAt }));
  const file = { format: FORMAT, version: VERSION, puzzles, ...(lessons.length > 0 && { lessons }) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function readable(engine: Engine, record: unknown): Saved | undefined {
  try {
    const saved = reviveSaved(record as Record<string, unknown>);
    return saved && fromLink(engine, saved.link) && saved;
  } catch {
    return undefined;
  }
}

function addNew<T>(
  read: (T | undefined)[],
  kept: T[],
  identity: (each: T) => string,
  add: (each: T) => boolean,
): Tally {
  const found = read.filter((each) => each !== undefined);
  const present = new Set(kept.map(identity));
  const fresh = found.filter((each) => !present.has(identity(each)) && present.add(identity(each)));
  const added = fresh.filter(add).length;
  return {
    added,
    known: found.length - fresh.length,
    damaged: read.length - found.length,
    unsaved: fresh.length - added,
  };
}

/** Adds a file's entries to the shelf. Nothing on the shelf is replaced. It needs the full module. */
export function importShelf(engine: Engine, store: Store, text: string): Imported {
  let file: { format?: unknown; version?: unknown; puzzles?: unknown; lessons?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    return "not-a-shelf";
  }
  if (file?.format === FORMAT && typeof file.version === "number" && file.version > VERSION) return "too-new";
  if (file?.format !== FORMAT || file.version !== VERSION || !Array.isArray(file.puzzles)) return "not-a-shelf";
  askToPersist();
  return {
    puzzles: addNew(
      file.puzzles.map((record) => readable(engine, record)),
      entriesIn(store, "shelf/"),
      ({ name, link }) => JSON.stringify([name, link]),
      (saved) => shelve(store, saved),
    ),
    lessons: addNew(
      [file.lessons ?? []].flat().map((record) => reviveSavedLesson(engine.callFull, record)),
      lessonsIn(engine, store),
      ({ lesson }) => lessonFile(engine, lesson),
      (saved) => store.write(newLessonKey(), saved),
    ),
  };
}

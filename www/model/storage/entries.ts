// A stored view. Drafts, sketches and the shelf hold the same record; `docs/formats.md` specifies it.
import type { Store } from "./store.ts";

export interface Saved {
  name: string;
  /** A link's fragment. */
  link: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

export interface Entry extends Saved {
  key: string;
}

/** A sketch is what was drawn during a visit. */
const FOLDERS = ["draft/", "sketch/", "shelf/"] as const;
export type Folder = (typeof FOLDERS)[number];

export const isDate = (value: unknown): value is number =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());

export function reviveSaved({ name, link, savedAt }: Record<string, unknown>): Saved | undefined {
  return typeof name === "string" && typeof link === "string" && isDate(savedAt) ? { name, link, savedAt } : undefined;
}

export function newKey(folder: string): string {
  return `${folder}${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

export function unreadableKeys(store: Store): string[] {
  return FOLDERS.flatMap((folder) => store.keysUnder(folder)).filter((key) => !store.read(key, reviveSaved));
}

/** The records in a folder that can be read, each with its key. */
export function newestFirst<T extends { savedAt: number }>(
  store: Store,
  folder: string,
  read: (key: string) => T | undefined,
): (T & { key: string })[] {
  return store
    .keysUnder(folder)
    .flatMap((key) => {
      const saved = read(key);
      return saved ? [{ ...saved, key }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const entriesIn = (store: Store, folder: Folder): Entry[] =>
  newestFirst(store, folder, (key) => store.read(key, reviveSaved));

const MOST_KEPT = 40;

/** Makes room for one new record. An import may have made the list longer, and must not cost more than that. */
export function crowdOut(store: Store, newest: readonly { key: string }[]): void {
  const oldest = newest.slice(MOST_KEPT).at(-1);
  if (oldest) store.remove(oldest.key);
}

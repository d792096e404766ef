// A stored view. Drafts, sketches and the shelf hold the same record; `docs/formats.md` specifies it.
import type { Store } from "./store.ts";

export interface Saved {
  name: string;
  /** A link's fragment. */
  link: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** It came in a shelf file, and has not been used here since. */
  imported?: true;
}

export interface Entry extends Saved {
  key: string;
}

/** A sketch is what was drawn during a visit. */
const FOLDERS = ["draft/", "sketch/", "shelf/"] as const;
export type Folder = (typeof FOLDERS)[number];

export const isDate = (value: unknown): value is number =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());

export function reviveSaved({ name, link, savedAt, imported }: Record<string, unknown>): Saved | undefined {
  if (typeof name !== "string" || typeof link !== "string" || !isDate(savedAt)) return undefined;
  return { name, link, savedAt, ...(imported === true && { imported }) };
}

export function newKey(folder: string): string {
  return `${folder}${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

export function unreadableKeys(store: Store): string[] {
  return FOLDERS.flatMap((folder) => store.keysUnder(folder)).filter((key) => !store.read(key, reviveSaved));
}

/** The records in a folder that can be read, each with its key. What was imported never stands before the user's own. */
export function newestFirst<T extends Pick<Saved, "savedAt" | "imported">>(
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
    .sort((a, b) => Number(a.imported ?? 0) - Number(b.imported ?? 0) || b.savedAt - a.savedAt);
}

export const entriesIn = (store: Store, folder: Folder): Entry[] =>
  newestFirst(store, folder, (key) => store.read(key, reviveSaved));

const MOST_KEPT = 40;

/** What was imported neither counts nor goes. */
export function crowdOut(store: Store, newest: readonly Pick<Entry, "key" | "imported">[]): void {
  for (const { key } of newest.filter(({ imported }) => !imported).slice(MOST_KEPT)) store.remove(key);
}

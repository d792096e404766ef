// A stored puzzle. Drafts and the shelf hold the same record; `docs/formats.md` specifies it.
import { keysUnder, readRecord } from "./store.ts";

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

export type Folder = "draft/" | "shelf/";

export function reviveSaved({ name, link, savedAt }: Record<string, unknown>): Saved | undefined {
  const dated = typeof savedAt === "number" && !Number.isNaN(new Date(savedAt).getTime());
  return typeof name === "string" && typeof link === "string" && dated ? { name, link, savedAt } : undefined;
}

export function newKey(folder: Folder): string {
  return `${folder}${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

export function unreadableKeys(): string[] {
  return [...keysUnder("draft/"), ...keysUnder("shelf/")].filter((key) => !readRecord(key, reviveSaved));
}

/** Newest first. */
export function entriesIn(folder: Folder): Entry[] {
  return keysUnder(folder)
    .flatMap((key) => {
      const saved = readRecord(key, reviveSaved);
      return saved ? [{ ...saved, key }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

// Named views, and the file that carries them between browsers.
import type { Engine } from "../../engine/engine.ts";
import { fromLink } from "../link.ts";
import { entriesIn, newKey, reviveSaved, type Saved } from "./entries.ts";
import { type Store, VERSION } from "./store.ts";

const FORMAT = "stepladder-shelf";

export type Imported = "too-new" | "not-a-shelf" | { added: number; known: number; damaged: number; unsaved: number };

export function shelve(store: Store, saved: Saved): boolean {
  // Where the browser grants this, it does not clear the shelf to make room or after a long absence.
  navigator.storage?.persist?.().catch(() => {});
  return store.write(newKey("shelf/"), saved);
}

export function shelfFile(store: Store): string {
  const puzzles = entriesIn(store, "shelf/").map(({ name, link, savedAt }) => ({ name, link, savedAt }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, puzzles }, null, 2)}\n`;
}

function readable(engine: Engine, record: unknown): Saved | undefined {
  try {
    const saved = reviveSaved(record as Record<string, unknown>);
    return saved && fromLink(engine, saved.link) && saved;
  } catch {
    return undefined;
  }
}

/** Adds a file's entries to the shelf. Nothing on the shelf is replaced. */
export function importShelf(engine: Engine, store: Store, text: string): Imported {
  let file: { format?: unknown; version?: unknown; puzzles?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    return "not-a-shelf";
  }
  if (file?.format === FORMAT && typeof file.version === "number" && file.version > VERSION) return "too-new";
  if (file?.format !== FORMAT || file.version !== VERSION || !Array.isArray(file.puzzles)) return "not-a-shelf";
  const found = file.puzzles.flatMap((record) => readable(engine, record) ?? []);
  const identity = ({ name, link }: Saved): string => JSON.stringify([name, link]);
  const present = new Set(entriesIn(store, "shelf/").map(identity));
  const fresh = found.filter((saved) => !present.has(identity(saved)) && present.add(identity(saved)));
  const added = fresh.filter((saved) => shelve(store, saved)).length;
  return {
    added,
    known: found.length - fresh.length,
    damaged: file.puzzles.length - found.length,
    unsaved: fresh.length - added,
  };
}

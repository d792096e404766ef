// Named puzzles, and the file that carries them between browsers.
import { t } from "../messages/storage.ts";
import { fromLink } from "../state/doc.ts";
import { notify } from "../state/notices.ts";
import { entriesIn, newKey, reviveSaved, type Saved } from "./entries.ts";
import { VERSION, writeRecord } from "./store.ts";

const FORMAT = "stepladder-shelf";

export function shelve(saved: Saved): boolean {
  return writeRecord(newKey("shelf/"), saved);
}

export function shelfFile(): string {
  const puzzles = entriesIn("shelf/").map(({ name, link, savedAt }) => ({ name, link, savedAt }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, puzzles }, null, 2)}\n`;
}

export function isShelfFile(text: string): boolean {
  return text.trimStart().startsWith("{") && text.includes(`"${FORMAT}"`);
}

function readable(record: unknown): Saved | undefined {
  try {
    const saved = reviveSaved(record as Record<string, unknown>);
    return saved && fromLink(saved.link) && saved;
  } catch {
    return undefined;
  }
}

/** Adds a file's puzzles to the shelf, and says how that went. Nothing on the shelf is replaced. */
export function importShelf(text: string): void {
  let file: { format?: unknown; version?: unknown; puzzles?: unknown } | null = null;
  try {
    file = JSON.parse(text);
  } catch {
    // Reported below, as any other file that is not a shelf.
  }
  if (file?.format === FORMAT && typeof file.version === "number" && file.version > VERSION) {
    notify(t.value.shelfTooNew);
  } else if (file?.format !== FORMAT || file.version !== VERSION || !Array.isArray(file.puzzles)) {
    notify(t.value.notAShelf);
  } else {
    const found = file.puzzles.flatMap((record) => readable(record) ?? []);
    const identity = ({ name, link }: Saved): string => JSON.stringify([name, link]);
    const present = new Set(entriesIn("shelf/").map(identity));
    const fresh = found.filter((saved) => !present.has(identity(saved)) && present.add(identity(saved)));
    const added = fresh.filter(shelve).length;
    notify(
      t.value.imported(added, found.length - fresh.length, file.puzzles.length - found.length, fresh.length - added),
    );
  }
}

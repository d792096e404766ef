// The browser's storage. Each record has a key of its own, so two tabs never write over each other.
import { signal } from "@preact/signals";
import { t } from "../messages/storage.ts";
import { notify } from "../state/notices.ts";

export const VERSION = 1;
const PREFIX = "stepladder/";

/** Rises when this tab or another changes what is stored. */
export const storeChanges = signal(0);
addEventListener("storage", () => storeChanges.value++);

const told = new Set<string>();

/** Autosave meets the same fault on every edit, and one notice is enough. */
export function tellOnce(fault: "blocked" | "full" | "corrupt"): void {
  if (!told.has(fault)) notify(t.peek()[fault]);
  told.add(fault);
}

function guarded<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch (error) {
    tellOnce(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
    return undefined;
  }
}

export function keysUnder(folder: string): string[] {
  const keys = guarded((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + folder)).map((key) => key.slice(PREFIX.length));
}

/** A record that cannot be read is reported and left as it is: a newer release may have written it. */
export function readRecord<T>(key: string, revive: (record: Record<string, unknown>) => T | undefined): T | undefined {
  const text = guarded((storage) => storage.getItem(PREFIX + key));
  if (text === undefined || text === null) return undefined;
  let revived: T | undefined;
  try {
    const record = JSON.parse(text);
    revived = record.version === VERSION ? revive(record) : undefined;
  } catch {
    revived = undefined;
  }
  if (revived === undefined) tellOnce("corrupt");
  return revived;
}

export function isFromNewerRelease(key: string): boolean {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}").version > VERSION;
  } catch {
    return false;
  }
}

export function writeRecord(key: string, record: object): boolean {
  const written = guarded((storage) => {
    storage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, ...record }));
    return true;
  });
  if (written) told.delete("full");
  storeChanges.value = storeChanges.peek() + 1;
  return written ?? false;
}

export function removeRecord(key: string): void {
  guarded((storage) => storage.removeItem(PREFIX + key));
  storeChanges.value = storeChanges.peek() + 1;
}

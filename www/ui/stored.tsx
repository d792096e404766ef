// What the lists of stored things have in common.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "../../js/lib/words/catalogue.ts";
import type { Store } from "../model/storage/store.ts";
import { type Page, useWords } from "./page.ts";
import "./stored.css";

const words = catalogue(
  {
    removed: (name: string) => `Deleted ${name}.`,
    undo: "Undo",
    undoNamed: (name: string) => `Undo: bring back ${name}`,
  },
  { removed: (name) => `삭제했습니다: ${name}`, undo: "되돌리기", undoNamed: (name) => `되돌리기: ${name}` },
);

export const dateOf = (page: Page, savedAt: number): string =>
  new Date(savedAt).toLocaleString(page.preferences.locale.value, { dateStyle: "medium", timeStyle: "short" });

/** A deleted entry keeps its row, so that a second click deletes nothing else, and each has its own Undo. */
export function DeletedRow({ name, restore }: { name: string; restore(): void }): JSX.Element {
  const [t, undo] = [useWords(words), useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => undo.current?.focus({ preventScroll: true }), []);
  return (
    <li class="deleted">
      <p class="muted grow" role="status">
        {t.removed(name)}
      </p>
      <button ref={undo} type="button" aria-label={t.undoNamed(name)} onClick={restore}>
        {t.undo}
      </button>
    </li>
  );
}

export interface StoredRow<T> {
  entry: T;
  deleted: boolean;
  remove(): void;
  /** False if the store refuses it. */
  restore(): boolean;
}

/** A row for each stored entry, and for each that was deleted while the list has been shown. Newest first. */
export function useRows<T extends { key: string; savedAt: number }>(
  store: Store,
  stored: readonly T[],
): StoredRow<T>[] {
  const [removed, setRemoved] = useState<readonly T[]>([]);
  // Another tab that was at work on an entry saves it again, and then it is no longer deleted.
  const deleted = removed.filter((gone) => stored.every(({ key }) => key !== gone.key));
  const entries = [...stored, ...deleted].sort((a, b) => b.savedAt - a.savedAt || a.key.localeCompare(b.key));
  if (deleted.length < removed.length) setRemoved(deleted);
  return entries.map((entry) => ({
    entry,
    deleted: deleted.includes(entry),
    remove() {
      store.remove(entry.key);
      setRemoved([...deleted, entry]);
    },
    restore() {
      const { key, ...saved } = entry;
      return store.restore(key, saved);
    },
  }));
}

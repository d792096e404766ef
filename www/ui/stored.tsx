// What the lists of stored things have in common.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catalogue } from "../../js/lib/words/catalogue.ts";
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

// What the user is told about storage.
import { effect, untracked } from "@preact/signals";
import type { Store, StoreFault } from "../../model/storage/store.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import { words } from "./words.ts";

/** Autosave meets the same fault on every edit, so each is told once, and for as long as it lasts. */
export function watchStore(page: Page, { faults }: Store): void {
  let told: readonly StoreFault[] = [];
  effect(() => {
    for (const fault of faults.value.filter((each) => !told.includes(each)))
      untracked(() =>
        page.notices.add({ text: () => page.say(words)[fault], holds: () => faults.value.includes(fault) }),
      );
    told = faults.value;
  });
}

export async function takeShelfFile(page: Page, text: string): Promise<void> {
  const { engine } = page.workspace;
  const loaded = await Promise.all([import("../../model/storage/shelf.ts"), engine.extend()]).catch(() =>
    tellNotLoaded(page),
  );
  if (!loaded || !page.store) return;
  const outcome = loaded[0].importShelf(engine, page.store, text);
  page.notify(() => {
    const t = page.say(words);
    if (typeof outcome === "string") return outcome === "too-new" ? t.shelfTooNew : t.notAShelf;
    const { puzzles, lessons } = outcome;
    const said = t.imported(puzzles.added, puzzles.known, puzzles.damaged, puzzles.unsaved);
    return Object.values(lessons).some(Boolean) ? `${said} ${t.importedLessons(lessons)}` : said;
  });
}

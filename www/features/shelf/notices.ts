// What the user is told about storage.
import { effect, untracked } from "@preact/signals";
import { importShelf } from "../../model/storage/shelf.ts";
import type { Store, StoreFault } from "../../model/storage/store.ts";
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

export function takeShelfFile(page: Page, text: string): void {
  if (!page.store) return;
  const outcome = importShelf(page.workspace.engine, page.store, text);
  page.notify(() => {
    const t = page.say(words);
    if (typeof outcome === "string") return outcome === "too-new" ? t.shelfTooNew : t.notAShelf;
    return t.imported(outcome.added, outcome.known, outcome.damaged, outcome.unsaved);
  });
}

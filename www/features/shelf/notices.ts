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

export const takeShelfFile = (page: Page, text: string, name?: string): Promise<void> =>
  Promise.all([import("./importing.ts"), page.workspace.engine.extend()]).then(
    ([{ importAndTell }]) => importAndTell(page, text, name),
    () => tellNotLoaded(page),
  );

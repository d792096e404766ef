import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toLink } from "../../model/link.ts";
import { newKey, unreadableKeys } from "../../model/storage/entries.ts";
import { hasLessons, unreadableLessons } from "../../model/storage/lessons.ts";
import { unreadablePrograms } from "../../model/storage/programs.ts";
import { askToPersist, type Store } from "../../model/storage/store.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { textOf } from "../../ui/file-text.ts";
import { chooseFile, download } from "../../ui/files.ts";
import { useFullEngine } from "../../ui/lazy.tsx";
import { usePage, useWords } from "../../ui/page.ts";
import { SavedLessons } from "../lessons/saved-list.tsx";
import { holdsAnswers, type SectionName, shelfFile } from "./file.ts";
import { takeShelfFile } from "./notices.ts";
import { StoredList } from "./stored-list.tsx";
import { words } from "./words.ts";

/** Without this, a broken record would raise its notice on every visit. */
function Unreadable({ store }: { store: Store }): JSX.Element | null {
  const [{ engine }, t] = [usePage().workspace, useWords(words)];
  const keys = useMemo(
    () => [...unreadableKeys(store), ...unreadablePrograms(store), ...unreadableLessons(engine, store)],
    [store.changes.value],
  );
  const removeAll = (): void => {
    for (const key of keys) store.remove(key);
    store.setFault("corrupt", false);
  };
  if (keys.length === 0) return null;
  return (
    <div class="row">
      <button type="button" onClick={removeAll}>
        {t.removeUnreadable(keys.length)}
      </button>
    </div>
  );
}

export function ShelfDialog({ title }: { title: string }): JSX.Element | null {
  const page = usePage();
  const [{ workspace, store }, t] = [page, page.say(words)];
  // Another tab may save the first lesson.
  const needsFull = useMemo(() => store !== undefined && hasLessons(store), [store?.changes.value]);
  const readsAll = useFullEngine(needsFull) === "ready";
  if (!store) return null;
  const save = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const name = String(new FormData(form).get("name")).trim();
    const view = workspace.view();
    const link = toLink(workspace.engine, (await page.activity.value?.whole?.(page, view)) ?? view);
    askToPersist();
    if (store.write(newKey("shelf/"), { name, link, savedAt: Date.now() })) form.reset();
    else page.notify(() => page.say(words).notSaved, { holds: () => store.faults.value.length > 0 });
  };
  const exportFile = (only?: SectionName[]): void => {
    download(page, "stepladder-shelf.json", new Blob([shelfFile(store, only)], { type: "application/json" }));
    if (!only && holdsAnswers(store)) page.notify(() => page.say(words).holdsAnswers);
  };
  const importFile = async (file: File): Promise<void> => {
    const text = await textOf(page, file);
    if (text === undefined) return;
    const part = page.parts.documents?.find(({ claims }) => claims(text));
    if (part) part.open(page, [{ text, name: file.name }]);
    else takeShelfFile(page, text, file.name);
  };
  return (
    <Dialog title={title}>
      <form class="row" onSubmit={save}>
        <label class="field grow">
          {t.name}
          <input name="name" required pattern=".*\S.*" maxLength={120} autocomplete="off" />
        </label>
        <button type="submit" class="primary">
          {t.save}
        </button>
      </form>
      <StoredList store={store} folder="shelf/" title={t.saved} empty={t.empty} />
      <SavedLessons store={store} title={t.lessons} />
      <div class="row">
        <button type="button" onClick={() => exportFile()}>
          {t.exportShelf}
        </button>
        <button type="button" onClick={() => exportFile(["puzzles", "lessons"])}>
          {t.exportSome}
        </button>
        <button type="button" onClick={() => chooseFile(importFile)}>
          {t.importShelf}
        </button>
      </div>
      <p class="muted small">{t.fragile}</p>
      <StoredList store={store} folder="draft/" title={t.drafts} empty={t.empty} />
      <StoredList store={store} folder="sketch/" title={t.sketches} />
      {readsAll && <Unreadable store={store} />}
    </Dialog>
  );
}

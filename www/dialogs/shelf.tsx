import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t as common } from "../messages/common.ts";
import { t } from "../messages/storage.ts";
import { closeDialog, Dialog } from "../parts/dialog.tsx";
import { IconButton } from "../parts/icon-button.tsx";
import { sizeOf, Thumbnail } from "../parts/thumbnail.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { chooseFile, download } from "../share/files.ts";
import { textOf } from "../share/incoming.ts";
import { fromLink, toLink } from "../state/doc.ts";
import { notify, notifyError } from "../state/notices.ts";
import { locale } from "../state/preferences.ts";
import { currentPosition, open, stage } from "../state/workspace.ts";
import { type Entry, entriesIn, type Folder, unreadableKeys } from "../storage/entries.ts";
import { importShelf, shelfFile, shelve } from "../storage/shelf.ts";
import { removeRecord, storeChanges, writeRecord } from "../storage/store.ts";

function Stored({ entry }: { entry: Entry }): JSX.Element {
  const { key, ...saved } = entry;
  const { linked, size, error } = useMemo(() => {
    try {
      const read = fromLink(saved.link);
      return { linked: read, size: sizeOf(read.doc) };
    } catch (fault) {
      return { error: fault };
    }
  }, [saved.link]);
  const about = linked
    ? `${common.value.kinds[linked.doc.kind]} · ${PUZZLES[linked.doc.kind].words().size(size)}`
    : t.value.unreadable;
  const name = saved.name || about;
  const date = new Date(saved.savedAt).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });
  const choose = (): void => {
    if (linked) open(linked.doc, linked.position);
    else notifyError(error);
    closeDialog();
  };
  const remove = (): void => {
    removeRecord(key);
    const restore = (): void => {
      if (!writeRecord(key, saved)) notify(t.value.notSaved);
    };
    notify(t.value.removed(name), { action: { label: t.value.restore, run: restore } });
  };
  return (
    <li>
      <button type="button" class="quiet" onClick={choose}>
        {linked && <Thumbnail doc={linked.doc} />}
        <span>
          <strong>{name}</strong>
          <span class="muted small">{saved.name ? `${about} · ${date}` : date}</span>
        </span>
      </button>
      <IconButton icon={Trash2} label={t.value.remove(name)} onClick={remove} />
    </li>
  );
}

function StoredList({ folder }: { folder: Folder }): JSX.Element {
  const entries = useMemo(() => entriesIn(folder), [storeChanges.value]);
  if (entries.length === 0) return <p class="muted">{t.value.empty}</p>;
  return (
    <ul class="stored" data-testid={folder.slice(0, -1)}>
      {entries.map((entry) => (
        <Stored key={entry.key} entry={entry} />
      ))}
    </ul>
  );
}

/** Without this, a broken record would raise its notice on every visit. */
function Unreadable(): JSX.Element | null {
  const keys = useMemo(unreadableKeys, [storeChanges.value]);
  if (keys.length === 0) return null;
  return (
    <div class="row">
      <button type="button" onClick={() => keys.forEach(removeRecord)}>
        {t.value.removeUnreadable(keys.length)}
      </button>
    </div>
  );
}

function save(event: SubmitEvent): void {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const name = String(new FormData(form).get("name")).trim();
  if (shelve({ name, link: toLink(stage.doc.value, currentPosition()), savedAt: Date.now() })) form.reset();
  else notify(t.value.notSaved);
}

async function importFile(file: File): Promise<void> {
  const text = await textOf(file);
  if (text !== undefined) importShelf(text);
}

export function ShelfDialog(): JSX.Element {
  const exportFile = (): void =>
    download("stepladder-shelf.json", new Blob([shelfFile()], { type: "application/json" }));
  return (
    <Dialog title={common.value.shelf}>
      <form class="row" onSubmit={save}>
        <label class="field grow">
          {t.value.name}
          <input name="name" required maxLength={120} autocomplete="off" />
        </label>
        <button type="submit" class="primary">
          {t.value.save}
        </button>
      </form>
      <h3>{t.value.saved}</h3>
      <StoredList folder="shelf/" />
      <div class="row">
        <button type="button" onClick={exportFile}>
          {t.value.exportShelf}
        </button>
        <button type="button" onClick={() => chooseFile(importFile)}>
          {t.value.importShelf}
        </button>
      </div>
      <h3>{t.value.drafts}</h3>
      <StoredList folder="draft/" />
      <Unreadable />
    </Dialog>
  );
}

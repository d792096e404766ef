import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sizeOf } from "../../model/doc.ts";
import { fromLink } from "../../model/link.ts";
import { type Entry, entriesIn, type Folder } from "../../model/storage/entries.ts";
import type { Store } from "../../model/storage/store.ts";
import { habits } from "../../model/view.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { usePage } from "../../ui/page.ts";
import { DeletedRow, dateOf, type StoredRow, useRows } from "../../ui/stored.tsx";
import { Thumbnail } from "../../ui/thumbnail.tsx";
import { words } from "./words.ts";

function Row({ entry, deleted, remove, restore }: StoredRow<Entry>): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { view, size, error } = useMemo(() => {
    try {
      const read = fromLink(workspace.engine, entry.link);
      return { view: read, size: sizeOf(workspace.engine, read.doc) };
    } catch (fault) {
      return { error: fault };
    }
  }, [entry.link]);
  const puzzle = view && page.say(page.parts.puzzles[view.doc.kind].words);
  const activity = page.parts.activities.find(({ id }) => id === view?.activity?.name);
  const about = puzzle
    ? [puzzle.name, puzzle.size(size), ...(activity ? [page.say(activity.name)] : [])].join(" · ")
    : t.unreadable;
  const name = entry.name || about;
  const date = dateOf(page, entry.savedAt);
  const choose = (): void => {
    // A draft is a drawing and no more, so the way of looking at it stays.
    if (view) workspace.open(entry.name ? view : { ...view, ...habits(workspace.setting.value) });
    else page.notifyError(error);
    page.closeDialog();
  };
  if (deleted)
    return <DeletedRow name={name} restore={() => restore() || page.notify(() => page.say(words).notSaved)} />;
  return (
    <li>
      <button type="button" class="quiet" onClick={choose}>
        {view && <Thumbnail doc={view.doc} />}
        <span>
          <strong>{name}</strong>
          <span class="muted small">{entry.name ? `${about} · ${date}` : date}</span>
        </span>
      </button>
      <IconButton icon={Trash2} label={t.remove(name)} onClick={remove} />
    </li>
  );
}

/** With no `empty` text, a folder that holds nothing is left out. */
export function StoredList(props: { store: Store; folder: Folder; title: string; empty?: string }): JSX.Element | null {
  const { store, folder, title, empty } = props;
  const stored = useMemo(() => entriesIn(store, folder), [store.changes.value]);
  const rows = useRows(store, stored);
  if (rows.length === 0 && !empty) return null;
  return (
    <>
      <h3>{title}</h3>
      {rows.length === 0 ? (
        <p class="muted">{empty}</p>
      ) : (
        <ul class="stored" data-testid={folder.slice(0, -1)}>
          {rows.map((row) => (
            <Row key={row.entry.key} {...row} />
          ))}
        </ul>
      )}
    </>
  );
}

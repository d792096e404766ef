import { Copy, Ellipsis, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { hasLessons, type LessonEntry, lessonsIn } from "../../model/storage/lessons.ts";
import type { Store } from "../../model/storage/store.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { useFullEngine } from "../../ui/lazy.tsx";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { DeletedRow, dateOf } from "../../ui/stored.tsx";
import { Editing } from "./editing.ts";
import { edit, editCopy, titleOf } from "./keeping.ts";
import { LessonItems } from "./menu.tsx";
import { openLesson } from "./reading.ts";
import { tellRefusal } from "./refusals.ts";
import { words } from "./words.ts";
import "./lessons.css";

interface RowProps {
  entry: LessonEntry;
  deleted: boolean;
  remove(): void;
  restore(): void;
}

/** A deleted lesson keeps its row, with its own Undo. */
function Row({ entry: { key, lesson, savedAt }, deleted, remove, restore }: RowProps): JSX.Element {
  const page = usePage();
  const [t, title] = [page.say(words), titleOf(page, lesson)];
  const date = dateOf(page, savedAt);
  const choose = (): void => {
    if (lesson.pages.length === 0) edit(page, lesson, key);
    else openLesson(page, lesson).catch((error: unknown) => tellRefusal(page, error));
  };
  if (deleted) return <DeletedRow name={title} restore={restore} />;
  return (
    <li>
      <button type="button" class="quiet" onClick={choose}>
        <strong>{title}</strong>
        <span class="muted small">{`${t.pages(lesson.pages.length)} · ${date}`}</span>
      </button>
      <IconButton icon={Pencil} label={t.editNamed(title)} onClick={() => edit(page, lesson, key)} />
      <Menu name={t.moreFor(title)} icon={Ellipsis}>
        <LessonItems lesson={lesson} open={() => openLesson(page, lesson)} />
        <hr />
        <MenuItem icon={Copy} name={t.editCopy} onClick={() => editCopy(page, lesson)} />
        <MenuItem icon={Trash2} name={t.remove} onClick={remove} />
      </Menu>
    </li>
  );
}

/** The lessons on the shelf, if there are any. */
export function SavedLessons({ store, title }: { store: Store; title?: string }): JSX.Element | null {
  const page = usePage();
  const [editing, isReady] = [page.own(Editing).key, useFullEngine(hasLessons(store))];
  const [deleted, setDeleted] = useState<readonly LessonEntry[]>([]);
  const stored = useMemo(
    () => (isReady ? lessonsIn(page.workspace.engine, store) : []),
    [store.changes.value, isReady],
  );
  const entries = [...stored.filter(({ key }) => deleted.every((gone) => gone.key !== key)), ...deleted].sort(
    (a, b) => b.savedAt - a.savedAt || a.key.localeCompare(b.key),
  );
  const remove = (entry: LessonEntry): void => {
    if (editing.value === entry.key) editing.value = undefined;
    setDeleted([...deleted, entry]);
    store.remove(entry.key);
  };
  const restore = ({ key, ...saved }: LessonEntry): void => {
    if (store.write(key, saved)) setDeleted(deleted.filter((gone) => gone.key !== key));
  };
  if (entries.length === 0) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <ul class="saved-lessons" data-testid="saved-lessons">
        {entries.map((entry) => (
          <Row
            key={entry.key}
            entry={entry}
            deleted={deleted.includes(entry)}
            remove={() => remove(entry)}
            restore={() => restore(entry)}
          />
        ))}
      </ul>
    </>
  );
}

import { Copy, Ellipsis, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasLessons, type LessonEntry, lessonsIn } from "../../model/storage/lessons.ts";
import type { Store } from "../../model/storage/store.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { NotReady, useFullEngine } from "../../ui/lazy.tsx";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { DeletedRow, dateOf, type StoredRow, useRows } from "../../ui/stored.tsx";
import { Editing } from "./editing.ts";
import { edit, editCopy, titleOf } from "./keeping.ts";
import { LessonItems } from "./menu.tsx";
import { openLesson } from "./reading.ts";
import { tellRefusal } from "./refusals.ts";
import { words } from "./words.ts";
import "./lessons.css";

/** A deleted lesson keeps its row, with its own Undo. */
function Row({ entry: { key, lesson, savedAt }, deleted, remove, restore }: StoredRow<LessonEntry>): JSX.Element {
  const page = usePage();
  const [t, title] = [page.say(words), titleOf(page, lesson)];
  const date = dateOf(page, savedAt);
  const choose = (): void => {
    if (lesson.pages.length === 0) edit(page, lesson, key);
    else openLesson(page, lesson).catch((error: unknown) => tellRefusal(page, error));
  };
  const discard = (): void => {
    const editing = page.own(Editing).key;
    if (editing.value === key) editing.value = undefined;
    remove();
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
        <MenuItem icon={Trash2} name={t.remove} onClick={discard} />
      </Menu>
    </li>
  );
}

/** The lessons on the shelf, if there are any. */
export function SavedLessons({ store, title }: { store: Store; title?: string }): JSX.Element | null {
  const page = usePage();
  const state = useFullEngine(hasLessons(store));
  const isReady = state === "ready";
  const stored = useMemo(
    () => (isReady ? lessonsIn(page.workspace.engine, store) : []),
    [store.changes.value, isReady],
  );
  const rows = useRows(store, stored);
  if (isReady && rows.length === 0) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      {!isReady && <NotReady state={state} />}
      <ul class="saved-lessons" data-testid="saved-lessons">
        {rows.map((row) => (
          <Row key={row.entry.key} {...row} />
        ))}
      </ul>
    </>
  );
}

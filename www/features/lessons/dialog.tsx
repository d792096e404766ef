import { Ellipsis, FolderOpen, Pencil, Plus } from "lucide-preact";
import type { JSX } from "preact";
import type { Kind, Lesson } from "../../../js/lib/wasm/stepladder.js";
import { progressIn } from "../../model/storage/lesson-progress.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { textOf } from "../../ui/file-text.ts";
import { chooseFile } from "../../ui/files.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { takeLessons } from "./arrivals.ts";
import { WRITE } from "./editing.ts";
import { isFinished } from "./finished.ts";
import { editCopy, editNew, titleOf } from "./keeping.ts";
import { LessonItems } from "./menu.tsx";
import { useOurLessons } from "./ours.ts";
import { begin } from "./reading.ts";
import { SavedLessons } from "./saved-list.tsx";
import { words } from "./words.ts";

function OurLessons({ kind }: { kind: Kind }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const resumesAt = ({ id, pages }: Lesson): number =>
    isFinished(page.store, id) ? 0 : Math.min(progressIn(page.store, id).page, pages.length - 1);
  return (
    <div class="stack">
      <h3>{page.say(page.parts.puzzles[kind].words).name}</h3>
      <ol class="choices our-lessons">
        {useOurLessons(kind)?.map((lesson, at) => (
          <li key={lesson.id}>
            <button type="button" data-lesson={lesson.id} onClick={() => begin(page, { lesson }, resumesAt(lesson))}>
              <span class="muted">{at + 1}</span>
              {titleOf(page, lesson)}
              {isFinished(page.store, lesson.id) && <span class="good small push">✓ {t.complete}</span>}
              {resumesAt(lesson) > 0 && (
                <span class="muted small push">{t.page(resumesAt(lesson) + 1, lesson.pages.length)}</span>
              )}
            </button>
            <Menu name={t.moreFor(titleOf(page, lesson))} icon={Ellipsis}>
              <LessonItems lesson={lesson} open={() => begin(page, { lesson })} />
              <hr />
              <MenuItem icon={Pencil} name={t.editCopy} onClick={() => editCopy(page, lesson)} />
            </Menu>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function LessonsDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const openFile = async (file: File): Promise<void> => {
    const text = await textOf(page, file);
    if (text === undefined) return;
    const arrival = { text, name: file.name };
    const part = page.parts.documents?.find(({ claims }) => claims(text));
    (part?.open ?? takeLessons)(page, [arrival]);
  };
  return (
    <Dialog wide title={title}>
      <div class="columns">
        {(Object.keys(page.parts.puzzles) as Kind[])
          .filter((kind) => page.parts.puzzles[kind].lessons)
          .map((kind) => (
            <OurLessons key={kind} kind={kind} />
          ))}
      </div>
      <h3>{t.yours}</h3>
      {page.store && <SavedLessons store={page.store} />}
      <div class="row">
        <button type="button" onClick={() => editNew(page)}>
          <Plus size={16} aria-hidden />
          {page.say(WRITE)}
        </button>
        <button type="button" onClick={() => chooseFile(openFile)}>
          <FolderOpen size={16} aria-hidden />
          {t.openFile}
        </button>
        <span class="muted small">{t.orCopy}</span>
      </div>
    </Dialog>
  );
}

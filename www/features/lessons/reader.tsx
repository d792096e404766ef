// The lesson that the view names, as a course with feedback.
import { Archive, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Lesson, LessonPage } from "../../../js/lib/wasm/stepladder.js";
import { noteProgress, progressIn } from "../../model/storage/lesson-progress.ts";
import { entryOf } from "../../model/storage/lessons.ts";
import { takesCode } from "../../model/task.ts";
import type { View } from "../../model/view.ts";
import { MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { Bookmark } from "./bookmark.ts";
import { CourseCard } from "./card.tsx";
import type { Course } from "./course.ts";
import { Editing } from "./editing.ts";
import { Manuscript } from "./editor/manuscript.ts";
import { finish } from "./finished.ts";
import { edit, editCopy, keepOnShelf } from "./keeping.ts";
import { slotOf } from "./kept-code.ts";
import { LessonItems } from "./menu.tsx";
import { Answers, asPresented, begin, type Opened, turnTo } from "./reading.ts";
import { words } from "./words.ts";

function Items({ lesson, source }: Opened): JSX.Element {
  const page = usePage();
  const [{ store }, t] = [page, page.say(words)];
  const kept = useMemo(
    () => (store && source ? entryOf(page.workspace.engine, store, lesson) : undefined),
    [lesson, store?.changes.value],
  );
  return (
    <>
      <LessonItems lesson={lesson} />
      <hr />
      {kept && <MenuItem icon={Pencil} name={t.edit} onClick={() => edit(page, lesson, kept.key)} />}
      {!kept && <MenuItem icon={Pencil} name={t.editCopy} onClick={() => editCopy(page, lesson)} />}
      {!kept && source && <MenuItem icon={Archive} name={t.keep} onClick={() => keepOnShelf(page, [lesson])} />}
    </>
  );
}

function Reader({ opened, next, view }: { opened: Opened; next?: Lesson; view: View }): JSX.Element {
  const page = usePage();
  const [t, { lesson, source }] = [page.say(words), opened];
  const bookmark = page.own(Bookmark);
  const index = bookmark.index.value;
  const shown = lesson.pages[index] as LessonPage;
  const presenting = page.presenting.value;
  const given = useMemo(
    () => (presenting ? { ...lesson, pages: lesson.pages.map(asPresented) } : lesson),
    [lesson, presenting],
  );
  const answers = page.own(Answers);
  const answered = bookmark.answered.value ?? lesson;
  // Of a teacher's lesson, only the code is kept.
  const store = source ? undefined : page.store;
  const [done, setDone] = useState(() => progressIn(store, lesson.id).done);
  useLayoutEffect(() => noteProgress(store, lesson.id, () => ({ page: index })), [index]);
  const hasTasks = lesson.pages.some(({ task }) => task);
  const undone = lesson.pages.findIndex(({ task }, at) => task && !done.includes(at));
  const complete = hasTasks && undone < 0;
  useLayoutEffect(() => {
    if (complete) finish(store, lesson.id);
  }, [complete]);
  const end = useRef<HTMLDivElement>(null);
  const solved = bookmark.solved.value === shown;
  useEffect(() => void (solved && end.current?.scrollIntoView({ block: "nearest" })), [solved]);
  const previewing = page.own(Editing).key.value !== undefined;
  // Its author is to see what a new student would, and to leave no solution for the projector.
  const codeStore = source && previewing && page.own(Manuscript).lesson.id === lesson.id ? undefined : page.store;
  const { programs } = useMemo(
    () => progressIn(codeStore, answered.id),
    [codeStore, answered.id, codeStore?.changes.value],
  );
  const isSaving = codeStore?.faults.value.every((fault) => fault === "corrupt");
  const onward = (
    <button type="button" class="primary" onClick={next ? () => begin(page, { lesson: next }) : () => page.endVisit()}>
      {next ? t.nextLesson : previewing ? t.backToEditor : t.finish}
    </button>
  );
  const isLast = index === lesson.pages.length - 1;
  const course: Course = {
    lesson: given,
    index,
    view,
    task: shown.task,
    answerOn(at) {
      const program = programs[slotOf(opened, at)];
      const [stored, own] = [program && { program }, answers.of(answered, at)];
      // Another tab may have stored newer code.
      return isSaving ? (stored ?? own) : (own ?? stored);
    },
    waits: shown.task && !done.includes(index),
    onAnswer(answer) {
      bookmark.solved.value = undefined;
      answers.keep(answered, index, answer);
      if (!shown.task || !takesCode(shown.task)) return;
      const slot = slotOf(opened, index);
      noteProgress(codeStore, answered.id, ({ programs: { [slot]: _, ...others } }) => ({
        programs: answer && "program" in answer ? { ...others, [slot]: answer.program } : others,
      }));
    },
    onMark({ verdict }) {
      if (verdict !== "right") return;
      bookmark.solved.value = shown;
      setDone((before) => [...before, index]);
      noteProgress(store, lesson.id, (now) => ({ done: [...new Set([...now.done, index])] }));
    },
    feedback: true,
    aids: true,
    turnTo: (at, end) => turnTo(page, opened, at, end),
    leave: () => page.endVisit(),
    closing: source && !complete && onward,
    menu: <Items {...opened} />,
    footer: isLast && hasTasks && (
      <div ref={end} class="row lesson-end">
        <p role="status" data-testid="lesson-verdict" class="grow small good">
          {complete && t.done}
        </p>
        {complete && onward}
        {!complete && (!shown.task || done.includes(index)) && (
          <button type="button" class="primary" onClick={() => turnTo(page, opened, undone)}>
            {t.toUndone(undone + 1)}
          </button>
        )}
      </div>
    ),
  };
  return <CourseCard course={course} />;
}

export function LessonReader(): JSX.Element | null {
  const bookmark = usePage().own(Bookmark);
  const [opened, view] = [bookmark.opened.value, bookmark.view.value];
  if (!opened || !view) return null;
  return <Reader key={opened.source ?? opened.lesson.id} opened={opened} next={opened.next} view={view} />;
}

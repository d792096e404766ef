import { Ellipsis, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sameDoc } from "../../model/doc.ts";
import { split } from "../../model/position.ts";
import { asksToDraw } from "../../model/task.ts";
import { focusOnArrival } from "../../ui/focus.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { TaskPanel } from "../tasks/panel.tsx";
import type { Course } from "./course.ts";
import { titleOf } from "./keeping.ts";
import { usePacing } from "./pacing.ts";
import { RevealedAnswer } from "./revealed.tsx";
import { PageText, useFigures } from "./text.tsx";
import { words } from "./words.ts";
import "./lessons.css";

/** One page of a course, over the panel's tabs. The course has put the page's view on the board. */
export function CourseCard({ course }: { course: Course }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { lesson, index, view, task } = course;
  const shown = lesson.pages[index] ?? { view: "", text: {} };
  const figures = useFigures(view);
  const text = useRef<HTMLDivElement>(null);
  const { hidden, reveal } = usePacing(course, text);
  // Focus reads the new page aloud, and leaves the arrow keys to the run.
  useEffect(() => {
    focusOnArrival(text.current);
    text.current?.closest(".panel")?.scrollTo(0, 0);
  }, [lesson.id, index]);
  const isLast = index === lesson.pages.length - 1;
  const revealed = course.aids && shown.reveal && !hidden;
  const draws = task !== undefined && asksToDraw(task);
  return (
    <section class={draws ? "lesson draws" : "lesson"} aria-label={t.lesson} data-testid="lesson">
      <div class="lesson-head">
        <h2 class="grow" title={titleOf(page, lesson)}>
          {titleOf(page, lesson)}
        </h2>
        <span class="muted small">{t.page(index + 1, lesson.pages.length)}</span>
        {index > 0 && (
          <button type="button" onClick={() => course.turnTo(index - 1)}>
            {t.back}
          </button>
        )}
        {isLast ? (
          course.closing
        ) : (
          <button type="button" class="primary" onClick={() => course.turnTo(index + 1)}>
            {t.on}
          </button>
        )}
        {course.menu && (
          <Menu name={t.more} icon={Ellipsis}>
            {course.menu}
          </Menu>
        )}
        <IconButton icon={X} label={t.leave} onClick={course.leave} />
      </div>
      <div ref={text} class="lesson-words" tabIndex={-1}>
        <PageText page={shown} figures={figures} locale={page.preferences.locale.value} hidden={hidden} />
      </div>
      {!draws && !sameDoc(view.doc, workspace.doc.value) && (
        <p class="small">
          {t.strayed}{" "}
          <button type="button" class="link" onClick={() => course.turnTo(index)}>
            {t.restore}
          </button>
        </p>
      )}
      {task && !(revealed && task.kind === "table") && (
        <TaskPanel
          key={`${lesson.id} ${index}`}
          view={view}
          task={task}
          answer={course.answer}
          onAnswer={course.onAnswer}
          onMark={course.onMark}
          feedback={course.feedback}
          asked={course.feedback && shown.asks}
        />
      )}
      {task && revealed && <RevealedAnswer key={`revealed ${index}`} view={view} task={task} />}
      {course.aids && (shown.until || (shown.reveal && hidden)) && (
        <div class="row lesson-pace">
          {shown.reveal && hidden && (
            <button type="button" onClick={reveal}>
              {t.reveal}
            </button>
          )}
          {shown.until && (
            <span class="muted small">{t.range(split(view.position).step + 1n, split(shown.until).step + 1n)}</span>
          )}
        </div>
      )}
      {course.footer}
    </section>
  );
}

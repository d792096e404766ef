import { ArrowLeft, Ellipsis, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { split } from "../../../js/lib/position.ts";
import { sameDoc } from "../../model/doc.ts";
import { asksToDraw, takesCode } from "../../model/task.ts";
import { focusOnArrival } from "../../ui/focus.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { TaskPanel } from "../tasks/panel.tsx";
import type { Earlier } from "../tasks/staging.ts";
import type { Course } from "./course.ts";
import { Hints } from "./hints.tsx";
import { titleOf } from "./keeping.ts";
import { usePacing } from "./pacing.ts";
import { RevealedAnswer } from "./revealed.tsx";
import { PageText, partsOf, useFigures } from "./text.tsx";
import { words } from "./words.ts";
import "./lessons.css";

/** The latest stage of this page's program that has an answer. Nothing, if the lesson has no stage before it. */
function earlierStage({ lesson, index, answerOn }: Course): Earlier | undefined {
  const kindOf = (at: number): string | undefined => lesson.pages[at]?.view.split("/")[1];
  const stages = lesson.pages.slice(0, index).flatMap(({ task }, at) => {
    const answer = answerOn(at);
    if (task?.kind !== "function" || kindOf(at) !== kindOf(index)) return [];
    return { stage: task.name, program: answer && "program" in answer ? answer.program : undefined };
  });
  return stages.findLast(({ program }) => program) ?? (stages.length > 0 ? {} : undefined);
}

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
  const hints = course.feedback ? partsOf(shown, page.preferences.locale.value).slice(1) : [];
  const [hinted, setHinted] = useState<Record<number, number>>({});
  const showHints = (count: number): void =>
    setHinted((now) => ({ ...now, [index]: Math.max(now[index] ?? 0, count) }));
  const isLast = index === lesson.pages.length - 1;
  const revealed = course.aids && shown.reveal && !hidden;
  const draws = task !== undefined && asksToDraw(task);
  return (
    <section class={draws ? "lesson draws" : "lesson"} aria-label={t.lesson} data-testid="lesson">
      <div class="lesson-head">
        <div class="lesson-place grow">
          <h2 title={titleOf(page, lesson)}>{titleOf(page, lesson)}</h2>{" "}
          <span class="muted small">{t.page(index + 1, lesson.pages.length)}</span>
        </div>
        {index > 0 && (
          <IconButton
            icon={ArrowLeft}
            class="back"
            label={t.back}
            text={t.back}
            onClick={() => course.turnTo(index - 1)}
          />
        )}
        {isLast ? (
          course.closing
        ) : (
          <button type="button" class={course.waits ? undefined : "primary"} onClick={() => course.turnTo(index + 1)}>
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
      {!draws && !(task && takesCode(task)) && !sameDoc(view.doc, workspace.doc.value) && (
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
          answer={course.answerOn(index)}
          earlier={earlierStage(course)}
          onAnswer={course.onAnswer}
          onMark={(mark) => {
            // A program's failure has its own reason.
            if (mark.verdict === "wrong" && !mark.reason && !takesCode(task)) showHints(1);
            course.onMark?.(mark);
          }}
          feedback={course.feedback}
          asked={course.feedback && shown.asks}
        />
      )}
      {hints.length > 0 && (
        <Hints hints={hints} shown={hinted[index] ?? 0} showMore={() => showHints((hinted[index] ?? 0) + 1)} />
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

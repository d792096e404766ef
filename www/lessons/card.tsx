import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../parts/icon-button.tsx";
import { sameDoc } from "../state/doc.ts";
import { locale } from "../state/preferences.ts";
import { stage } from "../state/workspace.ts";
import { finished, LESSONS, type Progress, progress, stepAt, turnTo } from "./state.ts";
import type { Task } from "./types.ts";
import { t } from "./words.ts";

function leave(): void {
  progress.value = undefined;
}

/** Whether the board, as it stands, does what the task asks. */
function boardMeets(task: Task): boolean {
  const { status, solution } = stage.run.value;
  if (task.kind === "draw") return status === "ready" && solution?.answer === task.answer;
  if (task.kind === "add-rung") return stage.use((board) => board.describe(task.slot))?.content === "rung";
  return task.kind === "reach" && stage.moment.value?.tag === task.tag;
}

function TaskView({ kind, lesson, page }: Progress): JSX.Element {
  const { task } = lesson;
  const [outcome, setOutcome] = useState<"done" | "notYet">();
  const met = boardMeets(task);
  useEffect(() => {
    if (met) setOutcome("done");
  }, [met]);
  useEffect(() => {
    if (outcome === "done") finished.value = [...finished.value, lesson.id];
  }, [outcome]);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { step } = task.kind === "number" ? stepAt(kind, page, task.place) : {};
    const right =
      task.kind === "number" &&
      step &&
      Number(task.read(step)) === Number(new FormData(event.target as HTMLFormElement).get("number"));
    setOutcome(right ? "done" : "notYet");
  };
  const next = LESSONS[kind][LESSONS[kind].indexOf(lesson) + 1];
  return (
    <>
      {task.kind === "number" && (
        <form class="row" onSubmit={submit}>
          <label class="field grow">
            {t.value.number}
            <input name="number" type="number" required />
          </label>
          <button type="submit">{t.value.submit}</button>
        </form>
      )}
      <div class="row">
        <p role="status" data-testid="lesson-verdict" class={`grow ${outcome === "done" ? "good" : "error"}`}>
          {outcome && t.value[outcome]}
        </p>
        {outcome === "done" && (
          <button type="button" class="primary" onClick={next ? () => turnTo(kind, next, 0) : leave}>
            {next ? t.value.nextLesson : t.value.finish}
          </button>
        )}
      </div>
    </>
  );
}

export function LessonCard(): JSX.Element | null {
  const now = progress.value;
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // Focus reads the new page aloud, and leaves the arrow keys to the run.
    words.current?.focus({ preventScroll: true });
    // On a phone the words are below the board, of which as much as possible should stay in view.
    words.current?.scrollIntoView({ block: "nearest" });
  }, [now]);
  if (now?.kind !== stage.doc.value.kind) return null;
  const { kind, lesson, index, page, figures } = now;
  const isLast = index === lesson.pages.length - 1;
  const asksToDraw = isLast && (lesson.task.kind === "draw" || lesson.task.kind === "add-rung");
  const strayed = !asksToDraw && !sameDoc(now.doc, stage.doc.value);
  return (
    <section class="lesson stack" aria-label={t.value.lesson} data-testid="lesson">
      <div class="row">
        <h2 class="grow">{lesson.title[locale.value]}</h2>
        <span class="muted small">{t.value.page(index + 1, lesson.pages.length)}</span>
        <IconButton icon={X} label={t.value.leave} onClick={leave} />
      </div>
      <p ref={words} tabIndex={-1}>
        {page.say[locale.value](figures)}
      </p>
      {strayed && (
        <p class="small">
          {t.value.strayed}{" "}
          <button type="button" class="link" onClick={() => turnTo(kind, lesson, index)}>
            {t.value.restore}
          </button>
        </p>
      )}
      {isLast && <TaskView key={lesson.id} {...now} />}
      <div class="row">
        {index > 0 && (
          <button type="button" onClick={() => turnTo(kind, lesson, index - 1)}>
            {t.value.back}
          </button>
        )}
        {!isLast && (
          <button type="button" class="primary push" onClick={() => turnTo(kind, lesson, index + 1)}>
            {t.value.on}
          </button>
        )}
      </div>
    </section>
  );
}

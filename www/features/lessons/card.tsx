import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board } from "../../model/board.ts";
import { type Doc, parseDoc, sameDoc } from "../../model/doc.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import type { Lesson, LessonPage, Task } from "../../ui/lesson.ts";
import { usePage } from "../../ui/page.ts";
import { finish } from "./finished.ts";
import { figuresOf, stepAt, turnTo, useLessons } from "./pages.ts";
import { words } from "./words.ts";
import "./lessons.css";

const asksToDraw = ({ kind }: Task): boolean => kind === "draw" || kind === "add-rung";

/** Whether the board, as it stands, does what the task asks. */
function meets(board: Board, task: Task): boolean {
  const { status, solution } = board.run.value;
  if (task.kind === "draw") return status === "ready" && solution?.answer === task.answer;
  if (task.kind === "add-rung") return board.use((handle) => handle.describe(task.slot))?.content === "rung";
  return task.kind === "reach" && board.frame.value?.tag === task.tag;
}

function TaskView({
  lesson,
  shown,
  given,
  next,
}: {
  lesson: Lesson;
  shown: LessonPage;
  given: Doc;
  next: Lesson | undefined;
}): JSX.Element {
  const page = usePage();
  const [{ workspace }, t, { task }] = [page, page.say(words), lesson];
  const kind = workspace.kind.value;
  const [outcome, setOutcome] = useState<"done" | "notYet">();
  const spoilt = useMemo(
    () => asksToDraw(task) && !workspace.engine.call((wasm) => wasm.addsTo(workspace.doc.value, given.puzzle)),
    [workspace.doc.value, given],
  );
  const met = !spoilt && !workspace.dragging.value && meets(workspace.board, task);
  useEffect(() => {
    if (met) setOutcome("done");
  }, [met]);
  useEffect(() => {
    if (outcome === "done") finish(page.store, lesson.id);
  }, [outcome]);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { step } = task.kind === "number" ? stepAt(workspace.engine, kind, shown, task.place) : {};
    const typed = Number(new FormData(event.target as HTMLFormElement).get("number"));
    setOutcome(task.kind === "number" && step && Number(task.read(step)) === typed ? "done" : "notYet");
  };
  return (
    <>
      {task.kind === "number" && outcome !== "done" && (
        <form class="row" onSubmit={submit}>
          <input name="number" type="number" required aria-label={t.number} placeholder={t.number} />
          <button type="submit">{t.submit}</button>
        </form>
      )}
      <p role="status" data-testid="lesson-verdict" class={`grow small ${outcome === "done" ? "good" : "error"}`}>
        {outcome ? t[outcome] : spoilt && t.spoilt}
      </p>
      {spoilt && outcome !== "done" && (
        <button type="button" class="link small" onClick={() => turnTo(page, kind, lesson, lesson.pages.length - 1)}>
          {t.restore}
        </button>
      )}
      {outcome === "done" && (
        <button
          type="button"
          class="primary"
          onClick={next ? () => turnTo(page, kind, next, 0) : () => workspace.endVisit()}
        >
          {next ? t.nextLesson : t.finish}
        </button>
      )}
    </>
  );
}

function Card({ lesson, index, next }: { lesson: Lesson; index: number; next: Lesson | undefined }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const [kind, shown] = [workspace.kind.value, lesson.pages[index] ?? lesson.pages[0]];
  const figures = useMemo(() => figuresOf(workspace.engine, kind, shown), [shown]);
  const own = useMemo(() => parseDoc(workspace.engine, kind, shown.puzzle, shown.options), [shown]);
  const text = useRef<HTMLParagraphElement>(null);
  // Focus reads the new page aloud, and leaves the arrow keys to the run.
  useEffect(() => text.current?.focus({ preventScroll: true }), [shown]);
  const isLast = index === lesson.pages.length - 1;
  const draws = isLast && asksToDraw(lesson.task);
  return (
    <section class={draws ? "lesson draws" : "lesson"} aria-label={t.lesson} data-testid="lesson">
      <div class="lesson-head">
        <h2 class="grow">{page.say(lesson.title)}</h2>
        <span class="muted small">{t.page(index + 1, lesson.pages.length)}</span>
        {index > 0 && (
          <button type="button" onClick={() => turnTo(page, kind, lesson, index - 1)}>
            {t.back}
          </button>
        )}
        {!isLast && (
          <button type="button" class="primary" onClick={() => turnTo(page, kind, lesson, index + 1)}>
            {t.on}
          </button>
        )}
        <IconButton icon={X} label={t.leave} onClick={() => page.endVisit()} />
      </div>
      <p ref={text} tabIndex={-1}>
        {page.say(shown.say)(figures)}
      </p>
      {!draws && !sameDoc(own, workspace.doc.value) && (
        <p class="small">
          {t.strayed}{" "}
          <button type="button" class="link" onClick={() => turnTo(page, kind, lesson, index)}>
            {t.restore}
          </button>
        </p>
      )}
      {isLast && (
        <div class="row">
          <TaskView key={lesson.id} lesson={lesson} shown={shown} given={own} next={next} />
        </div>
      )}
    </section>
  );
}

export function LessonCard(): JSX.Element | null {
  const { workspace } = usePage();
  const { kind, setting } = workspace;
  const loaded = useLessons(kind.value);
  const lessons = loaded ?? [];
  const at = lessons.findIndex(({ id }) => id === setting.value.lesson?.id);
  const lesson = lessons[at];
  // A link may name a lesson that is not here. What is left is a plain visit.
  useEffect(() => {
    if (loaded && !lesson) workspace.adjust({ lesson: undefined });
  }, [loaded, lesson]);
  const index = Math.min(setting.value.lesson?.page ?? 0, (lesson?.pages.length ?? 1) - 1);
  return lesson ? <Card lesson={lesson} index={index} next={lessons[at + 1]} /> : null;
}

// The lesson and the page that the view names, and what that page asks of the board.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { LessonPage } from "../../../js/lib/wasm/stepladder.js";
import { FetchError } from "../../engine/modules.ts";
import { awaited } from "../../model/awaited.ts";
import { viewOfPage } from "../../model/lesson.ts";
import { termsOf } from "../../model/task.ts";
import { type Direction, UNDECIDED } from "../../ui/direction.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import { directTask } from "../tasks/board.ts";
import { type Posed, poseTask } from "../tasks/marking.ts";
import { keptId } from "./kept-code.ts";
import { followReveal } from "./range.ts";
import { Answers, asPresented, carriedLesson, type Opened } from "./reading.ts";
import { tellRefusal } from "./refusals.ts";

export class Bookmark {
  readonly #named = computed(() => this.page.workspace.setting.value.lesson);
  readonly #source = computed(() => this.#named.value?.source);
  readonly #ours = computed(() =>
    awaited(this.page.parts.puzzles[this.page.workspace.kind.value].lessons?.() ?? Promise.resolve([]), () =>
      tellNotLoaded(this.page),
    ),
  );
  readonly #carried = computed(() => {
    const source = this.#source.value;
    if (!source) return undefined;
    return awaited(carriedLesson(this.page, source), (error) => {
      // The address keeps the lesson, so that a reload opens it.
      if (error instanceof FetchError) return tellNotLoaded(this.page);
      tellRefusal(this.page, error);
      if (this.#source.peek() === source) this.page.workspace.adjust({ lesson: undefined });
    });
  });

  /** Nothing until the lesson has been fetched or unpacked. `next` is the one of ours that follows it. */
  readonly opened = computed((): (Opened & { next?: Opened["lesson"] }) | undefined => {
    const [named, carried] = [this.#named.value, this.#carried.value];
    const lessons = named && (carried ? [carried.value] : this.#ours.value.value);
    const at = named?.source ? 0 : (lessons?.findIndex((each) => each?.id === named?.id) ?? -1);
    const lesson = lessons?.[at];
    return lesson && { lesson, source: named?.source, next: lessons[at + 1] };
  });
  readonly #lesson = computed(() => this.opened.value?.lesson);
  /** The lesson, with the id that its answers are kept under. */
  readonly answered = computed(
    () => this.opened.value && { ...this.opened.value.lesson, id: keptId(this.opened.value) },
  );
  readonly index = computed(() =>
    Math.min(this.#named.value?.page ?? 0, (this.opened.value?.lesson.pages.length ?? 1) - 1),
  );
  readonly shown = computed(() => this.opened.value?.lesson.pages[this.index.value]);
  readonly view = computed(() => this.shown.value && viewOfPage(this.page.workspace.engine, this.shown.value));
  /** The page whose answer, as it stands, has been marked right. */
  readonly solved = signal<LessonPage | undefined>(undefined);

  /** The task's panel tells of a failure. */
  readonly #posed = computed(() => {
    const [view, task] = [this.view.value, this.shown.value?.task];
    return view && task && awaited(poseTask(this.page.workspace.engine, view, task), () => {});
  });
  readonly #isRevealed = computed(() => {
    const [shown, { presenting, workspace }] = [this.shown.value, this.page];
    return shown && !workspace.setting.value.hideAnswer && (presenting.value ? asPresented(shown) : shown).reveal;
  });
  /** A table that has been revealed is shown filled in. */
  readonly #isFilledIn = computed(() => this.shown.value?.task?.kind === "table" && this.#isRevealed.value);

  constructor(private readonly page: Page) {
    const { workspace, presenting } = page;
    // A link may name a lesson that is not here. What is left is a plain visit.
    effect(() => {
      if (this.#named.value && !this.#source.value && this.#ours.value.value && !this.opened.value)
        untracked(() => workspace.adjust({ lesson: undefined }));
    });
    // A link, or going back with a clicker, may come to a task with its answer on show.
    effect(() => {
      const task = this.shown.value?.task;
      if (task && termsOf(workspace.engine, task).hidesAnswer && !this.#isFilledIn.peek())
        untracked(() => workspace.adjust({ hideAnswer: true, overlay: undefined }));
    });
    // When a class begins to watch, the task that is open holds its answer back.
    effect(() => {
      const shown = presenting.value && this.#lesson.value && this.shown.peek();
      if (shown && asPresented(shown).reveal && !shown.reveal)
        untracked(() => workspace.adjust({ hideAnswer: true, overlay: undefined }));
    });
    followReveal(page, () => {
      const [shown, view] = [this.shown.value, this.view.value];
      return shown && view && { shown: presenting.peek() ? asPresented(shown) : shown, view };
    });
  }

  direction(): Direction {
    const [answered, shown] = [this.answered.value, this.shown.value];
    if (!answered) return UNDECIDED;
    if (!shown?.task) return { hides: shown?.hides };
    const answer = this.page.own(Answers).of(answered, this.index.value);
    const posed = (): Posed | undefined => {
      const found = this.#posed.value?.value;
      return found && "unfit" in found ? undefined : found;
    };
    const [readOnly, isRight] = [this.#isFilledIn.value, answer && this.solved.value === shown];
    // A class sees the moves that were revealed. A learner alone sees them until they make their own.
    const showsModel = this.#isRevealed.value && (readOnly || this.page.presenting.value || !answer);
    const onBoard = (showsModel && posed()?.model) || answer;
    const standing = { task: shown.task, answer: onBoard, feedback: true, readOnly, isRight, posed };
    return { ...directTask(this.page, standing), hides: shown.hides };
  }
}

export const directLesson = (page: Page): Direction => page.own(Bookmark).direction();

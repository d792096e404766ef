// One student at work on one homework.
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { HandIn, Homework, Leaks, LessonPage, Task } from "../../../js/lib/wasm/stepladder.js";
import { viewOfPage } from "../../model/lesson.ts";
import { START } from "../../model/position.ts";
import type { Store } from "../../model/storage/store.ts";
import type { Work } from "../../model/storage/work.ts";
import { type Answer, asksToDraw, termsOf } from "../../model/task.ts";
import type { View } from "../../model/view.ts";
import type { Direction } from "../../ui/direction.ts";
import { titleOf } from "../lessons/keeping.ts";
import { directTask } from "../tasks/board.ts";
import type { Guest } from "./guest.ts";
import { firstPageOf } from "./homework.ts";
import { puzzleLink, type Question } from "./questions.ts";
import { keepWork, workOf } from "./stored.ts";

/** A page as this student gets it. */
export interface Sheet {
  index: number;
  view: View;
  task: Task | undefined;
  /** Whether its run may be stepped. */
  runs: boolean;
  /** Whether what it hides may be revealed. */
  aids: boolean;
}

function sheetOf({ guest, homework, questions, leaks }: Sitting, index: number): Sheet {
  const [shown, question] = [homework.lesson.pages[index], questions.find(({ page }) => page === index)];
  const view = question?.view ?? viewOfPage(guest.workspace.engine, shown as LessonPage);
  if (!question && !leaks[index]?.held) {
    const hidden = shown?.reveal ? { hideAnswer: true, overlay: undefined } : { hideAnswer: undefined };
    return { index, view: { ...view, ...hidden }, task: undefined, runs: true, aids: true };
  }
  const [{ doc, position, tab, language }, task] = [view, question?.task];
  const runs = task !== undefined && termsOf(guest.workspace.engine, task).asksToStep;
  return { index, view: { doc, position, tab, language, hideAnswer: true }, task, runs, aids: false };
}

export class Sitting {
  readonly sheet: Signal<Sheet>;
  readonly answers: Signal<Work["answers"]>;
  /** Rises when answers come from elsewhere than the task on screen. */
  readonly revision = signal(0);
  readonly isSaved = signal(true);
  readonly unanswered = computed(() => this.questions.filter(({ page }) => !this.answers.value[page]));

  constructor(
    readonly guest: Guest,
    private readonly store: Store | undefined,
    readonly homework: Homework,
    readonly student: string,
    readonly questions: readonly Question[],
    readonly leaks: readonly Leaks[],
  ) {
    const { page = 0, answers = {} } = this.#stored() ?? {};
    const index = homework.lesson.pages[page] ? page : 0;
    this.answers = signal<Work["answers"]>(answers);
    this.sheet = signal(sheetOf(this, index));
    this.turnTo(index);
  }

  turnTo(index: number): void {
    batch(() => {
      this.#show(index);
      this.answer({});
    });
  }

  /** Takes in what another tab has saved. */
  catchUp(): void {
    const changed = this.#changedElsewhere();
    if (Object.keys(changed).length === 0) return;
    const { index } = this.sheet.peek();
    batch(() => {
      this.answers.value = { ...this.answers.peek(), ...changed };
      if (!(index in changed)) return;
      this.#show(index);
      this.revision.value++;
    });
  }

  /** Only these are written over what is stored, which another tab may have added to. */
  answer(changed: Work["answers"]): void {
    const answers = { ...this.answers.peek(), ...this.#changedElsewhere(), ...changed };
    const work = { student: this.student, page: this.sheet.peek().index, answers };
    batch(() => {
      this.answers.value = answers;
      this.isSaved.value =
        this.store !== undefined && keepWork(this.guest.workspace.engine, this.store, this.homework, work);
    });
  }

  /** Puts answers in from outside, and shows them. */
  replace(answers: Readonly<Record<number, Answer | undefined>>): void {
    batch(() => {
      this.answer(answers);
      this.turnTo(this.sheet.value.index);
      this.revision.value++;
    });
  }

  handIn(): HandIn {
    const { guest, homework, student } = this;
    const tasks = this.questions.map((question) => ({
      page: firstPageOf(homework, question.page),
      puzzle: puzzleLink(guest.workspace.engine, question),
      answer: this.answers.peek()[question.page],
    }));
    const title = titleOf(guest, homework.lesson);
    return {
      format: "stepladder-hand-in",
      version: 1,
      student,
      homework: homework.id,
      title,
      madeAt: Date.now(),
      tasks,
    };
  }

  #show(index: number): void {
    const [{ guest }, sheet] = [this, sheetOf(this, index)];
    guest.hidesCode.value = this.leaks[index]?.noCode ?? false;
    const { task, runs } = sheet;
    // Even before its first step, a ladder would show where each token goes.
    const direction = (): Direction => ({
      ...(task ? directTask(guest, { task, answer: this.answers.value[index], feedback: false }) : { conceals: !runs }),
      hides: this.homework.lesson.pages[index]?.hides,
    });
    guest.show(sheet.view, { draws: task && asksToDraw(task), runs, direction });
    // Any step may show counts or rungs that answer a task, and most tasks are about no step at all.
    if (!sheet.aids && !this.leaks[index]?.showsStep) guest.workspace.board.seek(START);
    guest.announcement.value = "";
    this.sheet.value = sheet;
  }

  #stored(): Work | undefined {
    return this.store && workOf(this.guest.workspace.engine, this.store, this.homework, this.student);
  }

  /** An answer that is stored as it stands here keeps its identity, so the task on screen is not disturbed. */
  #changedElsewhere(): Work["answers"] {
    const [here, stored] = [this.answers.peek(), this.isSaved.peek() ? this.#stored()?.answers : undefined];
    if (!stored) return {};
    const asRead = (answer: Answer | null = null): Answer | undefined =>
      this.guest.workspace.engine.callFull((wasm) => wasm.readAnswer(JSON.stringify(answer)));
    const pages = this.questions.filter(
      ({ page }) => JSON.stringify(stored[page]) !== JSON.stringify(asRead(here[page])),
    );
    return Object.fromEntries(pages.map(({ page }) => [page, stored[page]]));
  }
}

// One student at work on one homework.
import { batch, computed, signal } from "@preact/signals";
import type { Engine } from "../../engine/engine.ts";
import { type Lesson, viewOfPage } from "../../model/lesson.ts";
import { START } from "../../model/position.ts";
import type { Store } from "../../model/storage/store.ts";
import { type Answer, asksToDraw, asksToStep, type Task } from "../../model/task.ts";
import type { View } from "../../model/view.ts";
import { titleOf } from "../lessons/keeping.ts";
import type { Guest } from "./guest.ts";
import { type HandIn, makeHandIn } from "./hand-in.ts";
import type { Homework } from "./homework.ts";
import { givesAway, puzzleLink, type Question } from "./questions.ts";
import { keepWork, type Work, workOf } from "./stored.ts";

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

const isAboutStep = (task: Task): boolean => task.kind === "predict" || asksToStep(task);

function sheetOf(engine: Engine, lesson: Lesson, questions: readonly Question[], index: number): Sheet {
  const [shown, question] = [lesson.pages[index], questions.find(({ page }) => page === index)];
  const view = question?.view ?? viewOfPage(engine, shown as Lesson["pages"][number]);
  if (!question && !givesAway(view, questions)) {
    const hidden = shown?.reveal ? { hideAnswer: true, overlay: undefined } : { hideAnswer: undefined };
    return { index, view: { ...view, ...hidden }, task: undefined, runs: true, aids: true };
  }
  const { doc, position, tab, language } = view;
  const runs = question !== undefined && asksToStep(question.task);
  return { index, view: { doc, position, tab, language, hideAnswer: true }, task: question?.task, runs, aids: false };
}

export class Sitting {
  readonly sheet;
  readonly answers;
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
  ) {
    const { page = 0, answers = {} } = this.#stored() ?? {};
    const index = homework.lesson.pages[page] ? page : 0;
    this.answers = signal<Work["answers"]>(answers);
    this.sheet = signal(sheetOf(guest.workspace.engine, homework.lesson, questions, index));
    this.turnTo(index);
  }

  turnTo(index: number): void {
    const { guest } = this;
    const sheet = sheetOf(guest.workspace.engine, this.homework.lesson, this.questions, index);
    batch(() => {
      guest.show(sheet.view, sheet.task !== undefined && asksToDraw(sheet.task));
      // The last step states the answer, and most tasks are about no step at all.
      const { board, player } = guest.workspace;
      if (sheet.task ? !isAboutStep(sheet.task) : !sheet.aids && player.atEnd.value) board.seek(START);
      guest.announcement.value = "";
      this.sheet.value = sheet;
      this.answer({});
    });
  }

  /** Only these are written over what is stored, which another tab may have added to. */
  answer(changed: Work["answers"]): void {
    const answers = { ...this.answers.peek(), ...(this.isSaved.peek() && this.#storedOthers()), ...changed };
    const work = { student: this.student, page: this.sheet.peek().index, answers };
    batch(() => {
      this.answers.value = answers;
      this.isSaved.value = this.store !== undefined && keepWork(this.store, this.homework, work);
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
      page: question.page,
      puzzle: puzzleLink(guest.workspace.engine, question),
      answer: this.answers.peek()[question.page],
    }));
    const title = titleOf(guest, homework.lesson);
    return makeHandIn({ student, homework: homework.id, title, madeAt: Date.now(), tasks });
  }

  #stored(): Work | undefined {
    return this.store && workOf(this.store, this.homework, this.student);
  }

  /** An answer that is stored as it stands here keeps its identity, so the task on screen is not disturbed. */
  #storedOthers(): Work["answers"] {
    const differs = ([page, answer]: [string, unknown]): boolean =>
      JSON.stringify(answer) !== JSON.stringify(this.answers.peek()[Number(page)]);
    return Object.fromEntries(Object.entries(this.#stored()?.answers ?? {}).filter(differs));
  }
}

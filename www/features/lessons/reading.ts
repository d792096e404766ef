// Going through a lesson that is not homework: how its pages reach the board, and the answers given so far.
import { signal } from "@preact/signals";
import type { Lesson, LessonPage, Task } from "../../../js/lib/wasm/stepladder.js";
import { breather } from "../../engine/turn.ts";
import { packLesson, viewOfPage } from "../../model/lesson.ts";
import { keepInTab, readInTab } from "../../model/storage/tab.ts";
import { type Answer, takesCode, termsOf } from "../../model/task.ts";
import type { Page } from "../../ui/page.ts";

const RECORD = "answers";

export interface Opened {
  lesson: Lesson;
  /** The lesson, packed. One of ours has none, since its id is enough. */
  source?: string;
}

/** Kept by what they answer, so that a page that has been changed does not find an answer to another question. */
export class Answers {
  readonly #all = signal<Readonly<Record<string, Answer | undefined>>>({ ...(readInTab(RECORD) as object) });

  #key({ id, pages }: Lesson, index: number): string {
    return JSON.stringify([id, index, pages[index]?.view, pages[index]?.task]);
  }

  of(lesson: Lesson, index: number): Answer | undefined {
    return this.#all.value[this.#key(lesson, index)];
  }

  keep(lesson: Lesson, index: number, answer: Answer | undefined): void {
    this.#set({ ...this.#all.peek(), [this.#key(lesson, index)]: answer });
  }

  clear(): void {
    this.#set({});
  }

  #set(all: Record<string, Answer | undefined>): void {
    this.#all.value = all;
    keepInTab(RECORD, all);
  }
}

/** Tasks that are done live, and have no answer to put on a projector. */
const isLive = (task: Task): boolean => takesCode(task) || ["draw", "add-rung", "reach"].includes(task.kind);

/** Before a class, a task's page holds its answer back, for the clicker to reveal. */
export const asPresented = (shown: LessonPage): LessonPage =>
  shown.task && !isLive(shown.task) ? { ...shown, reveal: true } : shown;

export function turnTo({ workspace, presenting }: Page, { lesson, source }: Opened, index: number, end = false): void {
  const shown = lesson.pages[index];
  if (!shown) return;
  const hides =
    (presenting.value ? asPresented(shown) : shown).reveal ||
    (shown.task && termsOf(workspace.engine, shown.task).hidesAnswer);
  const view = viewOfPage(workspace.engine, shown);
  workspace.open({
    ...view,
    ...(end ? { position: shown.until ?? view.position } : hides && { hideAnswer: true, overlay: undefined }),
    visit: "lesson",
    lesson: { id: lesson.id, page: index, source },
  });
}

export function begin(page: Page, opened: Opened, index = 0): void {
  page.closeDialog();
  page.own(Answers).clear();
  turnTo(page, opened, index);
}

/** Gives a lesson whose every page opens and whose every task can be done, or throws a `LessonError`. */
export async function vet({ workspace: { engine } }: Page, value: Lesson): Promise<Lesson> {
  const [call, breathe] = [await engine.extend(), breather()];
  const lesson = call((wasm) => wasm.readLesson(JSON.stringify(value)));
  for (const [at, shown] of lesson.pages.entries()) {
    await breathe();
    call((wasm) => wasm.tryTask(JSON.stringify(shown), at));
  }
  return lesson;
}

/** The lesson that was last opened, which need not be vetted again when the view names it. */
class Vetted {
  last?: Opened;
}

/** The lesson that a view carries, or a `LessonError`. */
export async function carriedLesson(page: Page, source: string): Promise<Lesson> {
  const { last } = page.own(Vetted);
  if (last?.source === source) return last.lesson;
  const call = await page.workspace.engine.extend();
  return vet(
    page,
    call((wasm) => wasm.unpackLesson(source)),
  );
}

/** Opens a lesson that is not one of ours, or throws a `LessonError`. */
export async function openLesson(page: Page, value: Lesson, index = 0): Promise<void> {
  const lesson = await vet(page, value);
  const opened = { lesson, source: packLesson(page.workspace.engine, lesson) };
  page.own(Vetted).last = opened;
  begin(page, opened, index);
}

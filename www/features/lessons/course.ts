// A lesson as someone is going through it. A plain lesson and homework each make one, and the card shows it.
import type { ComponentChildren } from "preact";
import type { Lesson, Mark, Task } from "../../../js/lib/wasm/stepladder.js";
import type { Answer } from "../../model/task.ts";
import type { View } from "../../model/view.ts";

export interface Course {
  lesson: Lesson;
  /** The page that is open, counted from 0. */
  index: number;
  /** That page's own view and task, which may be a student's variant. Each keeps its identity while the page is open. */
  view: View;
  task: Task | undefined;
  answerOn(index: number): Answer | undefined;
  onAnswer(answer: Answer | undefined): void;
  onMark?(mark: Mark): void;
  /** The page has a task that has yet to be done. */
  waits?: boolean;
  /** Whether the task says if an answer is right. */
  feedback: boolean;
  /** Whether a hidden answer may be revealed. */
  aids: boolean;
  /** Puts a page on the board. Going back with a clicker asks for its `end`: the last step, with nothing hidden. */
  turnTo(index: number, end?: boolean): void;
  leave(): void;
  /** Stands in place of "Continue" on the last page. */
  closing?: ComponentChildren;
  /** The items of the card's menu. */
  menu?: ComponentChildren;
  footer?: ComponentChildren;
}

// Tasks, answers and marks in words. They hold for any puzzle, whichever is on the board.
import type { Answer, Mark, Task, Unfit } from "../../model/task.ts";
import type { Page } from "../../ui/page.ts";
import type { Posed } from "./marking.ts";

/** A word or two, for a column's head. */
export const taskName = (_page: Page, task: Task): string => task.kind;
/** The question. It stands alone, and suits paper as well as the screen. */
export const taskInWords = (_page: Page, posed: Posed): string => posed.task.kind;
/** For the key, hand it `posed.model`. */
export const answerInWords = (_page: Page, _posed: Posed, answer: Answer | undefined): string => JSON.stringify(answer);
/** The verdict, and its reason if it has one. */
export const markInWords = (_page: Page, _posed: Posed, mark: Mark): string => mark.verdict;
export const unfitInWords = (_page: Page, unfit: Unfit): string => unfit.why;

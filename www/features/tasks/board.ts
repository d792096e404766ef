// What a task asks of the board.
import type { Task } from "../../../js/lib/wasm/stepladder.js";
import { type Answer, asksToDraw, takesCode } from "../../model/task.ts";
import type { Direction } from "../../ui/direction.ts";
import type { Page } from "../../ui/page.ts";
import type { Posed } from "./marking.ts";
import { taskInWords } from "./wording.ts";
import { words } from "./words.ts";

export const takesMoves = ({ kind }: Task): boolean => kind === "repair" || kind === "routes";

interface Standing {
  task: Task;
  answer?: Answer;
  feedback: boolean;
  readOnly?: boolean;
  /** The answer has been marked right. */
  isRight?: boolean;
  /** Nothing until the engine has posed the task. */
  posed?(): Posed | undefined;
}

/** Keeps off the screen whatever would give the answer away, and puts the student's moves on the board. */
export function directTask(page: Page, { task, answer, feedback, readOnly, isRight, posed }: Standing): Direction {
  const ownsBoard = takesMoves(task) || task.kind === "table";
  const needsStep = task.kind === "predict" || task.kind === "reach";
  const isBare = ownsBoard || (!needsStep && (!feedback || (readOnly && asksToDraw(task))));
  const spots = takesMoves(task) && answer && "spots" in answer ? answer.spots : [];
  // Only a table that can no longer be typed in is written on the board. A ladder's is drawn as its tokens' routes.
  const cells = readOnly && answer && "table" in answer ? answer.table : [];
  const table = cells.filter((cell): cell is [number, number] => cell.length === 2);
  const caption = (): string => {
    const asked = page.presenting.value && posed?.();
    if (asked) return taskInWords(page, asked);
    return task.kind === "table" ? page.say(words).tableKeys : page.say(page.puzzle.value.words).task;
  };
  const wouldTell =
    task.kind === "table" ||
    (feedback ? task.kind === "predict" && (posed?.()?.question?.conceal ?? true) : task.kind !== "reach");
  return {
    conceals: !readOnly && !isRight && wouldTell,
    holds: ownsBoard || readOnly || takesCode(task),
    // The run's first sentence has nothing to do with a stage.
    ...(task.kind === "function" && { narrator: { sentence: () => "" } }),
    ...(isBare && { overlay: { kind: "attempt", spots, table, caption } }),
  };
}

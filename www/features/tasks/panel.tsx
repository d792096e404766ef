import type { JSX } from "preact";
import type { Answer, Mark, Task } from "../../model/task.ts";
import type { View } from "../../model/view.ts";

export interface TaskPanelProps {
  /** The view that the task is set on. The caller has opened it in the workspace, and the panel borrows the board. */
  view: View;
  task: Task;
  /** The caller keeps it. A saved one is put back in the fields, or on the board. */
  answer: Answer | undefined;
  onAnswer?(answer: Answer | undefined): void;
  /** Marks are shown. Without it, as in homework, every change is handed over and nothing is said of it. */
  feedback: boolean;
  /** With feedback: each mark as it is given. */
  onMark?(mark: Mark): void;
  /** Someone else's answer: it cannot be changed, and with feedback its mark and a right answer are shown at once. */
  readOnly?: boolean;
  /** The text around the panel has asked the question already. */
  asked?: boolean;
}

export function TaskPanel(_: TaskPanelProps): JSX.Element | null {
  return null;
}

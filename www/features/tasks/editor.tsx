import type { JSX } from "preact";
import type { Task } from "../../model/task.ts";
import type { View } from "../../model/view.ts";

export interface TaskEditorProps {
  view: View;
  task: Task | undefined;
  /** It is handed only a task that can be done on this view, or none. */
  onChange(task: Task | undefined): void;
}

export function TaskEditor(_: TaskEditorProps): JSX.Element | null {
  return null;
}

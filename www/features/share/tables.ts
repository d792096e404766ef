// The table as CSV, and the trace as JSON Lines.
import type { Board } from "../../model/board.ts";
import { onBoard, type Range, stepCount } from "./steps.ts";
import type { Task } from "./task.ts";

const PAGE = 500;

export async function csv(task: Task, board: Board): Promise<Blob> {
  const { rows } = board.facts.value.size;
  const parts: Blob[] = [];
  for (let row = 0; row < rows; row++) {
    await task.progress(row, rows);
    parts.push(new Blob([onBoard(board, (handle) => handle.csv(row))]));
  }
  return new Blob(parts, { type: "text/csv" });
}

export async function jsonLines(task: Task, board: Board, range: Range): Promise<Blob> {
  const total = stepCount(range);
  const parts: Blob[] = [];
  for (let done = 0; done < total; done += PAGE) {
    await task.progress(done, total);
    const steps = onBoard(board, (handle) =>
      handle.steps(String(range.first + BigInt(done)), Math.min(PAGE, total - done)),
    );
    parts.push(new Blob(steps.map((step) => `${JSON.stringify(step)}\n`)));
  }
  return new Blob(parts, { type: "application/jsonl" });
}

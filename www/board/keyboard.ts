// The board's keyboard cursor.
import type { Spot } from "../../lib/wasm/stepladder.js";
import { t } from "../messages/board.ts";
import { t as common } from "../messages/common.ts";
import { n } from "../messages/numbers.ts";
import { PUZZLES } from "../puzzles/index.ts";
import type { Stage } from "../state/stage.ts";
import { announcement, cursor, picker } from "../state/ui.ts";
import { stage as main } from "../state/workspace.ts";
import { dragDraws, drawAlong, finishDrawing, tap } from "./drawing.ts";

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** With Ctrl, an arrow crosses this many spots. */
const STRIDE = 10;

export function describeSpot(stage: Stage, spot: Spot): string {
  const info = stage.use((board) => board.describe(spot));
  const counts = (["down", "right"] as const).flatMap((way, at) => {
    const count = info?.counts[at];
    return count === undefined ? [] : `${t.value.keys[way]} ${n(count)}`;
  });
  return `${PUZZLES[stage.doc.value.kind].words().spot(spot)}: ${[t.value.contents[info?.content ?? "free"], ...counts].join(", ")}.`;
}

export function watchKeyboard(canvas: HTMLCanvasElement, stage: Stage, signal: AbortSignal): void {
  let last: Spot | undefined;
  /** What has been drawn with Shift held. It is one undo, like a drag. */
  let path: Spot[] | undefined;

  function moveTo({ row, column }: Spot): Spot {
    const { firstSpot, lastSpot } = stage.facts.value;
    const spot = {
      row: Math.min(Math.max(row, firstSpot.row), lastSpot.row),
      column: Math.min(Math.max(column, firstSpot.column), lastSpot.column),
    };
    cursor.value = last = spot;
    stage.moveView((board) => board.reveal(spot));
    announcement.value = describeSpot(stage, spot);
    return spot;
  }

  function endStroke(): void {
    if (path) finishDrawing(path);
    path = undefined;
  }

  function press(event: KeyboardEvent): void {
    const [at, arrow] = [cursor.value, ARROWS[event.code]];
    // After a click the board has no cursor, and left and right go on stepping the run.
    if (!at && (event.code === "ArrowUp" || event.code === "ArrowDown")) {
      moveTo(last ?? stage.facts.value.firstSpot);
    } else if (at && arrow && !event.altKey) {
      const stride = event.ctrlKey || event.metaKey ? STRIDE : 1;
      const spot = moveTo({ row: at.row + arrow[0] * stride, column: at.column + arrow[1] * stride });
      if (event.shiftKey && dragDraws()) {
        path = [...(path ?? [at]), spot];
        drawAlong(path);
      }
    } else if (at && ["Enter", "NumpadEnter", "Space"].includes(event.code)) {
      const spot = moveTo(at);
      const edits = !picker.value && dragDraws();
      tap(spot);
      const answer = main.run.value.solution?.answer;
      if (edits)
        announcement.value = `${describeSpot(stage, spot)} ${common.value.answer}: ${answer ?? common.value.working}`;
    } else {
      if (event.code === "Escape") cursor.value = undefined;
      return;
    }
    event.preventDefault();
  }

  function leave(): void {
    endStroke();
    cursor.value = undefined;
  }

  canvas.addEventListener(
    "focus",
    () => canvas.matches(":focus-visible") && moveTo(last ?? stage.facts.value.firstSpot),
    { signal },
  );
  canvas.addEventListener("blur", leave, { signal });
  canvas.addEventListener("keydown", press, { signal });
  canvas.addEventListener("keyup", (event) => event.key === "Shift" && endStroke(), { signal });
}

// The board's keyboard cursor.
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import type { Board } from "../../model/board.ts";
import { ARROWS } from "../../ui/keys.ts";
import { answerText, describeSpot } from "../../ui/narration.ts";
import type { Page } from "../../ui/page.ts";
import { activeBrush, drawAlong, finishDrawing, tap } from "./drawing.ts";
import { words } from "./words.ts";

/** With Ctrl, an arrow crosses this many spots. */
const STRIDE = 10;

export function watchKeyboard(canvas: HTMLCanvasElement, board: Board, page: Page, signal: AbortSignal): void {
  const { cursor, corner } = page.pointing;
  let last: Spot | undefined;
  /** What has been drawn with Shift held. It is one undo, like a drag. */
  let path: Spot[] | undefined;

  function announce(spot: Spot, edited = false): void {
    page.announcement.value = `${describeSpot(page, board, spot)} ${edited ? answerText(page) : ""}`.trim();
  }

  function moveTo({ row, column }: Spot): Spot {
    const { firstSpot, lastSpot } = board.facts.value;
    const spot = {
      row: Math.min(Math.max(row, firstSpot.row), lastSpot.row),
      column: Math.min(Math.max(column, firstSpot.column), lastSpot.column),
    };
    cursor.value = last = spot;
    board.moveViewport((handle) => handle.reveal(spot));
    return spot;
  }

  const enter = (): void => announce(moveTo(last ?? board.facts.value.firstSpot));

  function endStroke(): void {
    const end = path?.at(-1);
    if (!path || !end) return;
    finishDrawing(page, path);
    path = undefined;
    announce(end, true);
  }

  /** Gives up what is under way, or with nothing under way, the cursor. */
  function giveUp(): void {
    if (path || corner.value) page.announcement.value = page.say(words).abandoned;
    else cursor.value = undefined;
    page.workspace.cancelDrag();
    path = undefined;
  }

  function press(event: KeyboardEvent): void {
    const [at, arrow] = [cursor.value, ARROWS[event.code]];
    // After a click the board has no cursor, and left and right go on stepping the run.
    if (!at && (event.code === "ArrowUp" || event.code === "ArrowDown")) {
      enter();
    } else if (at && arrow && !event.altKey) {
      const stride = event.ctrlKey || event.metaKey ? STRIDE : 1;
      const spot = moveTo({ row: at.row + arrow[0] * stride, column: at.column + arrow[1] * stride });
      if (event.shiftKey && activeBrush(page)) {
        path = [...(path ?? [at]), spot];
        drawAlong(page, path);
      }
      announce(spot);
    } else if (at && ["Enter", "NumpadEnter", "Space"].includes(event.code)) {
      const spot = moveTo(at);
      const edits = activeBrush(page) !== undefined;
      tap(page, spot);
      if (edits) announce(spot, true);
    } else {
      if (event.code === "Escape") giveUp();
      return;
    }
    event.preventDefault();
  }

  function leave(): void {
    endStroke();
    cursor.value = undefined;
  }

  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && enter(), { signal });
  // A stroke belongs to the puzzle on which it began.
  const stop = page.workspace.doc.subscribe(() => {
    path = undefined;
  });
  signal.addEventListener("abort", stop);
  canvas.addEventListener("blur", leave, { signal });
  canvas.addEventListener("keydown", press, { signal });
  canvas.addEventListener("keyup", (event) => event.key === "Shift" && endStroke(), { signal });
}

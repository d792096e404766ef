// Turns presses, from a pointer or the keyboard, into what the current tool does.
import type { Edit, Spot } from "../../../js/lib/wasm/stepladder.js";
import { answerText } from "../../ui/narration.ts";
import type { Page } from "../../ui/page.ts";
import type { Brush } from "../../ui/puzzle.ts";
import { words } from "./words.ts";

/** The brush that a drag draws with. With none, a drag pans, and only a tap does something. */
export function activeBrush({ pointing: { tool, picker }, puzzle }: Page): Brush | undefined {
  const { brushes } = puzzle.value;
  return typeof tool.value === "number" && !picker.value ? (brushes[tool.value] ?? brushes[0]) : undefined;
}

const fillsRectangle = ({ pointing, puzzle }: Page): boolean => pointing.rectangle.value && puzzle.value.fills;

function stroke(page: Page, path: Spot[], finished: boolean): Edit {
  return { stroke: { path, brush: activeBrush(page)?.digit ?? 0, rectangle: fillsRectangle(page), finished } };
}

export function drawAlong(page: Page, path: Spot[]): void {
  page.workspace.previewDrag(stroke(page, path, false));
}

export function finishDrawing(page: Page, path: Spot[]): void {
  const { corner } = page.pointing;
  const [tapped] = path.length === 1 ? path : [];
  if (tapped && fillsRectangle(page) && !corner.value) {
    page.workspace.cancelDrag();
    corner.value = tapped;
    page.notify(() => page.say(words).otherCorner, { holds: () => corner.value !== undefined });
    return;
  }
  page.workspace.edit(stroke(page, tapped && corner.value ? [corner.value, tapped] : path, true), { at: path[0] });
  corner.value = undefined;
}

/** Goes to the line that last wrote a spot, or if none has yet, to the first that will. */
function inspect(page: Page, spot: Spot): void {
  const { player } = page.workspace;
  if (!player.jump({ back: { spot } }) && !player.jump({ spot }))
    page.notify(() => page.say(words).neverWritten, { brief: true });
}

export function tap(page: Page, spot: Spot): void {
  const { picker, tool } = page.pointing;
  if (picker.value) picker.value(spot);
  else if (tool.value === "run-to") page.jump({ spot });
  else if (tool.value === "inspect") inspect(page, spot);
  else if (activeBrush(page)) finishDrawing(page, [spot]);
}

export function travel(page: Page, way: "undo" | "redo"): void {
  const t = page.say(words);
  const { undoer } = page.pointing;
  if (undoer.value) undoer.value(way);
  else if (page.runLocked.value) return;
  else page.announce(page.workspace.travel(way) ? `${t.travelled[way]} ${answerText(page)}` : t.nowhere[way]);
}

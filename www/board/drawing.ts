// Turns presses, from a pointer or the keyboard, into what the current tool does.
import type { Edit, Spot } from "../../lib/wasm/stepladder.js";
import { t } from "../messages/board.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { sameSpot } from "../state/doc.ts";
import { notify } from "../state/notices.ts";
import { marks, picker, rectangle, type Tool, tool } from "../state/ui.ts";
import { cancelDrag, edit, previewDrag, stage } from "../state/workspace.ts";
import { jump } from "../transport/moves.ts";

const BRUSH_DIGITS: Partial<Record<Tool, number>> = { free: 0, blocked: 1, "no-turn": 2 };

/** A rectangle can also be given as two taps. This is the first. */
let corner: Spot | undefined;

export function activeTool(): Tool {
  const { tools } = PUZZLES[stage.doc.value.kind];
  return tool.value === "pan" || tool.value === "run-to" || tools.includes(tool.value) ? tool.value : tools[0];
}

/** Whether a drag draws. Otherwise it pans, and only a tap does something. */
export const dragDraws = (): boolean => !picker.value && activeTool() !== "pan" && activeTool() !== "run-to";

const fillsRectangle = (): boolean => rectangle.value && activeTool() in BRUSH_DIGITS;

function stroke(path: Spot[], finished: boolean): Edit {
  return { stroke: { path, brush: BRUSH_DIGITS[activeTool()] ?? 0, rectangle: fillsRectangle(), finished } };
}

export function forgetCorner(): void {
  if (corner && sameSpot(marks.value[0], corner)) marks.value = [];
  corner = undefined;
}

export function drawAlong(path: Spot[]): void {
  previewDrag(stroke(path, false));
}

export function finishDrawing(path: Spot[]): void {
  const [first] = path;

  if (first && path.length === 1 && fillsRectangle() && !corner) {
    cancelDrag();
    corner = first;
    marks.value = [first];
    notify(t.value.otherCorner, { brief: true });
    return;
  }
  edit(stroke(corner && path.length === 1 ? [corner, ...path] : path, true));
  forgetCorner();
}

export function tap(spot: Spot): void {
  if (picker.value) picker.value(spot);
  else if (activeTool() === "run-to") jump({ spot });
  else if (dragDraws()) finishDrawing([spot]);
}

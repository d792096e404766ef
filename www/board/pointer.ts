// Pointer events on a board: draw, tap, pan, pinch and zoom.
import type { Spot } from "../../lib/wasm/stepladder.js";
import { sameSpot } from "../state/doc.ts";
import type { Stage } from "../state/stage.ts";
import { cursor, hover, picker } from "../state/ui.ts";
import { cancelDrag } from "../state/workspace.ts";
import { activeTool, dragDraws, drawAlong, finishDrawing, tap } from "./drawing.ts";
import { boardScale } from "./view.ts";

/** A press that moves less than this is a tap. */
const TAP_SLOP = 6;
const WHEEL_LINE_PIXELS = 30;

interface Point {
  x: number;
  y: number;
}

type Gesture = { kind: "draw"; path: Spot[]; from: Point } | { kind: "pan"; from: Point; tapped: Spot | undefined };

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function watchPointer(canvas: HTMLCanvasElement, stage: Stage, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (clientX - left) / boardScale(), y: (clientY - top) / boardScale() };
  };
  const spotAt = ({ x, y }: Point, nearest = false): Spot | undefined => stage.use((board) => board.hit(x, y, nearest));
  const abandon = (): void => {
    if (gesture?.kind === "draw") cancelDrag();
    gesture = undefined;
  };

  function press(event: PointerEvent): void {
    if (event.button === 2) return;
    const from = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, from);
    cursor.value = undefined;
    hover.value = undefined;
    // A second finger turns a stroke into a pinch.
    abandon();
    const spot = pointers.size === 1 && event.button === 0 ? spotAt(from) : undefined;
    gesture = spot && dragDraws() ? { kind: "draw", path: [spot], from } : { kind: "pan", from, tapped: spot };
    if (gesture.kind === "draw") drawAlong(gesture.path);
  }

  function move(event: PointerEvent): void {
    const [now, before] = [pointOf(event), pointers.get(event.pointerId)];
    if (!before) {
      const spot = event.pointerType === "touch" || (activeTool() === "pan" && !picker.value) ? undefined : spotAt(now);
      if (!sameSpot(spot, hover.value)) hover.value = spot;
      return;
    }
    pointers.set(event.pointerId, now);
    if (gesture?.kind === "draw") {
      const spot = spotAt(now, true);
      const wobbles =
        event.pointerType === "touch" && gesture.path.length === 1 && distance(now, gesture.from) < TAP_SLOP;
      if (!spot || wobbles || sameSpot(spot, gesture.path.at(-1))) return;
      gesture.path.push(spot);
      drawAlong(gesture.path);
    } else if (gesture) {
      if (distance(now, gesture.from) >= TAP_SLOP) gesture.tapped = undefined;
      if (!gesture.tapped) panAndPinch(before, now, [...pointers].find(([id]) => id !== event.pointerId)?.[1]);
    }
  }

  function panAndPinch(before: Point, now: Point, other: Point | undefined): void {
    const share = other ? 0.5 : 1;
    stage.moveView((board) => {
      board.pan((now.x - before.x) * share, (now.y - before.y) * share);
      if (other && distance(before, other) > 0) {
        board.zoom(distance(now, other) / distance(before, other), (now.x + other.x) / 2, (now.y + other.y) / 2);
      }
    });
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    const ended = gesture;
    if (event.type !== "pointerup") abandon();
    else if (ended?.kind === "draw") finishDrawing(ended.path);
    else if (ended?.tapped) tap(ended.tapped);
    gesture = undefined;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const { x, y } = pointOf(event);
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    // A trackpad's pinch comes as small wheel events with Ctrl held.
    const factor = Math.exp(-event.deltaY * unit * (event.ctrlKey && Math.abs(event.deltaY) < 50 ? 0.01 : 0.0025));
    const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    stage.moveView((board) => (sideways ? board.pan(-event.deltaX * unit, 0) : board.zoom(factor, x, y)));
  }

  function leave(): void {
    hover.value = undefined;
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
  canvas.addEventListener("pointerleave", leave, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  // Chrome takes a quick stroke for a fling, in spite of `touch-action`, and then swallows the next tap on a button.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { signal, passive: false });
  addEventListener("keydown", (event) => event.code === "Escape" && abandon(), { signal });
  signal.addEventListener("abort", abandon);
}

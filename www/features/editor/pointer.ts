// Pointer events on a board: draw, tap, pan, pinch and zoom.
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import type { Board } from "../../model/board.ts";
import { sameSpot } from "../../model/doc.ts";
import { boardScale } from "../../ui/board/painting.ts";
import { TAP_SLOP, wheelMove } from "../../ui/board/wheel.ts";
import { isTyping } from "../../ui/keys.ts";
import type { Page } from "../../ui/page.ts";
import { activeBrush, drawAlong, finishDrawing, tap } from "./drawing.ts";

interface Point {
  x: number;
  y: number;
}

type Gesture = { kind: "draw"; path: Spot[]; from: Point } | { kind: "pan"; from: Point; tapped: Spot | undefined };

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function pointOf(canvas: HTMLCanvasElement, page: Page, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: (clientX - left) / boardScale(page), y: (clientY - top) / boardScale(page) };
}

export function watchPointer(canvas: HTMLCanvasElement, board: Board, page: Page, signal: AbortSignal): void {
  const { cursor, hover, picker, tool, corner, zoomed } = page.pointing;
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;

  const spotAt = ({ x, y }: Point, nearest = false): Spot | undefined =>
    board.use((handle) => handle.hit(x, y, nearest));
  const abandon = (): void => {
    if (gesture?.kind === "draw") page.workspace.cancelDrag();
    gesture = undefined;
  };

  function press(event: PointerEvent): void {
    if (event.button === 2) return;
    // A field that is being typed in may change the board as it is left, so that comes before the board is read.
    if (isTyping(document.activeElement)) canvas.focus({ preventScroll: true });
    const from = pointOf(canvas, page, event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, from);
    cursor.value = undefined;
    hover.value = undefined;
    // A second finger turns a stroke into a pinch.
    abandon();
    // A close-up makes way for a mouse that comes near, but a finger gives no warning.
    const isCovered = event.pointerType !== "mouse" && board.use((handle) => handle.isCovered(from.x, from.y));
    const spot = pointers.size === 1 && event.button === 0 && !isCovered ? spotAt(from) : undefined;
    gesture = spot && activeBrush(page) ? { kind: "draw", path: [spot], from } : { kind: "pan", from, tapped: spot };
    if (gesture.kind === "draw") drawAlong(page, gesture.path);
  }

  function move(event: PointerEvent): void {
    const [now, before] = [pointOf(canvas, page, event), pointers.get(event.pointerId)];
    if (!before) {
      const spot = event.pointerType === "touch" || (tool.value === "pan" && !picker.value) ? undefined : spotAt(now);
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
      drawAlong(page, gesture.path);
    } else if (gesture) {
      if (distance(now, gesture.from) >= TAP_SLOP) gesture.tapped = undefined;
      if (!gesture.tapped) panAndPinch(before, now, [...pointers].find(([id]) => id !== event.pointerId)?.[1]);
    }
  }

  function panAndPinch(before: Point, now: Point, other: Point | undefined): void {
    const share = other ? 0.5 : 1;
    zoomed.value = true;
    board.moveViewport((handle) => {
      handle.pan((now.x - before.x) * share, (now.y - before.y) * share);
      if (other && distance(before, other) > 0) {
        handle.zoom(distance(now, other) / distance(before, other), (now.x + other.x) / 2, (now.y + other.y) / 2);
      }
    });
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    const ended = gesture;
    if (event.type !== "pointerup") abandon();
    else if (ended?.kind === "draw") finishDrawing(page, ended.path);
    else if (ended?.tapped) tap(page, ended.tapped);
    gesture = undefined;
  }

  function leave(): void {
    hover.value = undefined;
  }

  function giveUp(event: KeyboardEvent): void {
    if (event.code !== "Escape") return;
    abandon();
    corner.value = undefined;
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
  canvas.addEventListener("pointerleave", leave, { signal });
  addEventListener("keydown", giveUp, { signal });
  signal.addEventListener("abort", abandon);
  // A stroke belongs to the puzzle on which it began.
  const stop = page.workspace.doc.subscribe(() => {
    if (gesture?.kind === "draw") gesture = undefined;
  });
  signal.addEventListener("abort", stop);
}

/** Takes what would scroll the page: the wheel zooms, and a finger only draws or pans. */
export function watchScrolling(canvas: HTMLCanvasElement, board: Board, page: Page, signal: AbortSignal): void {
  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const { x, y } = pointOf(canvas, page, event);
    const { across, factor } = wheelMove(event);
    page.pointing.zoomed.value = true;
    board.moveViewport((handle) => (across ? handle.pan(across, 0) : handle.zoom(factor, x, y)));
  }

  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  // Chrome takes a quick stroke for a fling, in spite of `touch-action`, and then swallows the next tap on a button.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { signal, passive: false });
}

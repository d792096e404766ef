// Pointer events on a tree: point, press, pan, pinch and zoom.
import { boardScale } from "../../ui/board/painting.ts";
import { TAP_SLOP, wheelMove } from "../../ui/board/wheel.ts";
import type { Easel, Point } from "./easel.ts";

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function watchPointer(canvas: HTMLCanvasElement, easel: Easel, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  /** Where a press began, for as long as it may still be a tap. */
  let tap: Point | undefined;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const [{ left, top }, scale] = [canvas.getBoundingClientRect(), boardScale(easel.page)];
    return [(clientX - left) / scale, (clientY - top) / scale];
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    tap = pointers.size === 1 ? pointOf(event) : undefined;
  }

  function move(event: PointerEvent): void {
    const [now, before] = [pointOf(event), pointers.get(event.pointerId)];
    if (!before) {
      easel.point(now);
      return;
    }
    if (tap && distance(now, tap) < TAP_SLOP) return;
    tap = undefined;
    pointers.set(event.pointerId, now);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    easel.pan((now[0] - before[0]) / pointers.size, (now[1] - before[1]) / pointers.size);
    if (other && distance(before, other) > 0)
      easel.zoom(distance(now, other) / distance(before, other), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  }

  function release(event: PointerEvent): void {
    if (pointers.delete(event.pointerId) && tap && event.type === "pointerup") easel.press(tap);
    tap = undefined;
  }

  function wheel(event: WheelEvent): void {
    // In someone's article, the wheel scrolls the article.
    if (!easel.page.store && !event.ctrlKey) return;
    event.preventDefault();
    const { across, factor } = wheelMove(event);
    if (across) easel.pan(across, 0);
    else easel.zoom(factor, pointOf(event));
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
  canvas.addEventListener("pointerleave", () => easel.point(undefined), { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  addEventListener("keydown", (event) => event.code === "Escape" && easel.point(undefined), { signal });
}

// Keeps a canvas sharp, and painted with what its board shows.
import { effect } from "@preact/signals";
import type { Board } from "../../model/board.ts";
import type { Page } from "../page.ts";

/** iOS refuses a larger canvas. */
const MOST_DEVICE_PIXELS = 4096;
/** From the back of a room, labels and strokes must grow with the board. */
const PRESENTING_SCALE = 1.4;
const LARGE_SCREEN_SCALE = 1.25;

/** The style sheet enlarges the type at the same size. */
const LARGE_SCREEN = "(min-width: 1700px) and (min-height: 950px)";

const easeOut = (time: number): number => 1 - (1 - time) ** 2;

/** CSS pixels to one of the board's logical pixels. */
export function boardScale(page: Page): number {
  if (page.presenting.peek() && innerHeight >= 700) return PRESENTING_SCALE;
  return matchMedia(LARGE_SCREEN).matches ? LARGE_SCREEN_SCALE : 1;
}

/** Gives a canvas one pixel for each of the screen's. `repaint` is told its size in logical pixels. */
export function keepSharp(
  canvas: HTMLCanvasElement,
  page: Page,
  signal: AbortSignal,
  repaint: (width: number, height: number) => void,
): void {
  const measure = (exact?: ResizeObserverSize): void => {
    const { width, height } = canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    const pixels = (length: number, measured: number | undefined): number => {
      const rounded = Math.round(length * devicePixelRatio);
      // Under device emulation the exact size is reported in CSS pixels.
      return measured !== undefined && Math.abs(measured - rounded) <= 1 ? measured : rounded;
    };
    const [across, down] = [pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize)];
    const shrink = Math.min(1, MOST_DEVICE_PIXELS / Math.max(across, down));
    canvas.width = across * shrink;
    canvas.height = down * shrink;
    // Resizing clears a canvas, so waiting for the next frame would flicker.
    repaint(width / boardScale(page), height / boardScale(page));
  };
  const observer = new ResizeObserver(([entry]) => measure(entry?.devicePixelContentBoxSize?.[0]));
  observer.observe(canvas);

  // The pixel ratio can change with no resize, as when a window moves to a projector.
  const watchRatio = (): void => {
    const changed = (): void => {
      measure();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true, signal });
  };
  watchRatio();
  canvas.addEventListener("contextrestored", () => measure(), { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

export function keepPainted(canvas: HTMLCanvasElement, board: Board, page: Page, signal: AbortSignal): void {
  const { hover, cursor, marks, corner } = page.pointing;
  const [{ concealed, indices }, { dark, locale }] = [page, page.preferences];
  let request = 0;
  const paint = (): void => {
    cancelAnimationFrame(request);
    request = 0;
    const { start, ms } = board.animation;
    const time = ms > 0 ? Math.min((performance.now() - start) / ms, 1) : 1;
    const look = {
      dark: dark.peek(),
      progress: easeOut(time),
      hover: hover.peek(),
      cursor: cursor.peek(),
      conceal: concealed.peek(),
      indices: indices.peek(),
      korean: locale.peek() === "ko",
      marks: [...marks.peek(), corner.peek() ?? []].flat(),
    };
    if (canvas.width > 0 && canvas.height > 0) board.use((handle) => handle.paint(canvas, look));
    if (time < 1) request = requestAnimationFrame(paint);
  };

  // An observer reports with the next frame, and the board may be asked where a spot is before that.
  const measure = (): void => {
    const [{ width, height }, scale] = [canvas.getBoundingClientRect(), boardScale(page)];
    if (width > 0 && height > 0) board.resize(width / scale, height / scale);
  };
  measure();
  canvas.addEventListener("pointerdown", measure, { signal });
  keepSharp(canvas, page, signal, (width, height) => {
    board.resize(width, height);
    paint();
  });

  const inputs = [
    board.run,
    board.frame,
    board.overlay,
    board.viewportChanges,
    dark,
    hover,
    cursor,
    marks,
    corner,
    concealed,
    indices,
    locale,
  ];
  const stop = effect(() => {
    for (const input of inputs) input.value;
    request ||= requestAnimationFrame(paint);
  });
  signal.addEventListener("abort", () => {
    stop();
    cancelAnimationFrame(request);
  });
}

// Keeps a canvas sharp, and painted with what its stage shows.
import { effect } from "@preact/signals";
import { dark } from "../state/preferences.ts";
import type { Stage } from "../state/stage.ts";
import { concealed, cursor, hover, marks, presenting } from "../state/ui.ts";
import { player } from "../state/workspace.ts";

/** iOS refuses a larger canvas. */
const MOST_DEVICE_PIXELS = 4096;
/** From the back of a room, labels and strokes must grow with the board. */
const PRESENTING_SCALE = 1.4;
const LARGE_SCREEN_SCALE = 1.25;

/** The style sheet enlarges the type at the same size. */
const largeScreen = matchMedia("(min-width: 1700px) and (min-height: 950px)");

const easeOut = (time: number): number => 1 - (1 - time) ** 2;

/** CSS pixels to one of the board's logical pixels. */
export function boardScale(): number {
  if (presenting.value && innerHeight >= 700) return PRESENTING_SCALE;
  return largeScreen.matches ? LARGE_SCREEN_SCALE : 1;
}

const sizes = new WeakMap<Stage, [number, number]>();

/** Zooms about the current step if it is in view, else about the middle. */
function zoomBy(stage: Stage, factor: number): void {
  const [width, height] = sizes.get(stage) ?? [0, 0];
  const focus = cursor.value ?? stage.moment.value?.focus;
  stage.moveView((board) => {
    const [x = -1, y = -1] = focus ? board.locate(focus) : [];
    const inView = x >= 0 && x <= width && y >= 0 && y <= height;
    board.zoom(factor, inView ? x : width / 2, inView ? y : height / 2);
    if (focus && inView) board.reveal(focus);
  });
}

export function zoomBoards(factor: number): void {
  for (const stage of player.stages.value) zoomBy(stage, factor);
}

export function fitBoards(): void {
  for (const stage of player.stages.value) stage.moveView((board) => board.fit());
}

export function keepPainted(canvas: HTMLCanvasElement, stage: Stage, signal: AbortSignal): void {
  let frame = 0;
  const paint = (): void => {
    cancelAnimationFrame(frame);
    frame = 0;
    const { start, ms } = stage.animation;
    const time = ms > 0 ? Math.min((performance.now() - start) / ms, 1) : 1;
    const look = {
      dark: dark.peek(),
      progress: easeOut(time),
      hover: hover.peek(),
      cursor: cursor.peek(),
      conceal: concealed.peek() || stage.hidesTokens(),
    };
    if (canvas.width > 0 && canvas.height > 0)
      stage.use((board) => board.paint(canvas, { ...look, marks: [...marks.peek()] }));
    if (time < 1) frame = requestAnimationFrame(paint);
  };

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
    const size: [number, number] = [width / boardScale(), height / boardScale()];
    sizes.set(stage, size);
    stage.resize(...size);
    // Resizing clears a canvas, so waiting for the next frame would flicker.
    paint();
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
  canvas.addEventListener("contextrestored", paint, { signal });

  const inputs = [stage.run, stage.moment, stage.overlay, stage.viewChanges, dark, hover, cursor, marks, concealed];
  const stop = effect(() => {
    for (const input of inputs) input.value;
    frame ||= requestAnimationFrame(paint);
  });
  signal.addEventListener("abort", () => {
    stop();
    observer.disconnect();
    cancelAnimationFrame(frame);
  });
}

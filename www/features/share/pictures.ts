// The whole board as SVG, PNG and GIF.
import { JobRunner } from "../../engine/jobs.ts";
import { atStep, onBoard } from "./steps.ts";
import { type Range, stepCount, type Task } from "./task.ts";

const PNG_SCALE = 2;
const PNG_MOST_PIXELS = 4096;
const GIF_MOST_PIXELS = 720;
const GIF_LEAST_WIDTH = 480;
const CAPTION = { fontSize: 15, leastFontSize: 8, lineHeight: 1.4, height: 63, margin: 14 };
/** In hundredths of a second. */
const DELAY = { usual: 120, last: 300 };

export function svg({ page }: Task): Blob {
  return new Blob([onBoard(page, (handle) => handle.svg({ dark: page.preferences.dark.value }))], {
    type: "image/svg+xml",
  });
}

export function png({ page }: Task): Blob {
  const canvas = document.createElement("canvas");
  onBoard(page, (handle) => handle.paintFigure(canvas, PNG_SCALE, PNG_MOST_PIXELS, page.preferences.dark.value));
  // Chromium's `toBlob` waits for idle time, which can take seconds to come.
  const [, base64] = canvas.toDataURL("image/png").split(",");
  if (!base64) throw new Error("PNG");
  const encoded = atob(base64);
  return new Blob([new Uint8Array(encoded.length).map((_, at) => encoded.charCodeAt(at))], { type: "image/png" });
}

function wrap(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Every frame has one size, so a long sentence gets smaller type. This sets the context's font. */
function fitCaption(
  context: CanvasRenderingContext2D,
  text: string,
  width: number,
): { lines: string[]; pitch: number } {
  for (let size = CAPTION.fontSize; ; size--) {
    context.font = `${size}px system-ui, sans-serif`;
    const [lines, pitch] = [wrap(context, text, width), size * CAPTION.lineHeight];
    if (lines.length * pitch <= CAPTION.height || size === CAPTION.leastFontSize) return { lines, pitch };
  }
}

/** The figure, with the step's sentence under it. */
function frame(figure: HTMLCanvasElement, sentence: string): ImageData {
  const width = Math.max(figure.width, GIF_LEAST_WIDTH);
  const height = figure.height + CAPTION.height + CAPTION.margin;
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  ) as CanvasRenderingContext2D;
  const style = getComputedStyle(document.documentElement);
  context.fillStyle = style.getPropertyValue("--paper");
  context.fillRect(0, 0, width, height);
  context.drawImage(figure, Math.floor((width - figure.width) / 2), 0);
  Object.assign(context, { fillStyle: style.getPropertyValue("--ink"), textAlign: "center" });
  const { lines, pitch } = fitCaption(context, sentence, width - 2 * CAPTION.margin);
  for (const [at, line] of lines.entries()) context.fillText(line, width / 2, figure.height + (at + 1) * pitch);
  return context.getImageData(0, 0, width, height);
}

export async function gif(task: Task, range: Range): Promise<Blob> {
  const { page } = task;
  const runner = await JobRunner.start(page.workspace.engine, task.signal);
  const figure = document.createElement("canvas");
  try {
    for (let step = range.first; step <= range.last; step++) {
      await task.progress(Number(step - range.first), stepCount(range));
      const sentence = atStep(page, step, (handle, words) => {
        handle.paintFigure(figure, 1, GIF_MOST_PIXELS, page.preferences.dark.value);
        return words;
      });
      const { data, width, height } = frame(figure, sentence);
      await runner.run("gifFrame", [
        new Uint8Array(data.buffer),
        width,
        height,
        step === range.last ? DELAY.last : DELAY.usual,
      ]);
    }
    return new Blob([(await runner.run("gifBytes", [])) as Uint8Array<ArrayBuffer>], { type: "image/gif" });
  } finally {
    runner.end();
  }
}

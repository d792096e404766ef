// An animation as a GIF, and how long and large that will be.
import { JobRunner } from "../../engine/jobs.ts";
import { draw, type Shot } from "./figure.ts";
import type { Storyboard } from "./storyboard.ts";
import type { Task } from "./task.ts";

/** The last frame stays, so that the end can be read and told from the start. */
const LAST_SECONDS = 3;
/** So many changes from one frame to the next stand for all of them. */
const SAMPLES = 10;

export const secondsOf = (frames: number, speed: number): number => (frames - 1) / speed + LAST_SECONDS;

/** How long the frame at this place stays. */
export const stayOf = (at: number, frames: number, speed: number): number =>
  at === frames - 1 ? LAST_SECONDS : 1 / speed;

/** `add` puts the frame at a place of the storyboard into the GIF, and gives the bytes that it took. */
async function filming<T>(
  task: Task,
  shot: Shot,
  { steps, roomFor }: Storyboard,
  work: (add: (at: number, seconds: number) => Promise<number>, runner: JobRunner) => Promise<T>,
): Promise<T> {
  const runner = await JobRunner.start(task.page.workspace.engine, task.signal);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const add = async (at: number, seconds: number): Promise<number> => {
    await task.progress(at, steps.length);
    draw({ ...shot, frame: { step: steps[at] ?? 0n, roomFor } }, (figure) => figure.paint(canvas, 1));
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    return runner.run("gifFrame", [new Uint8Array(data.buffer), width, height, Math.round(seconds * 100)]);
  };
  try {
    return await work(add, runner);
  } finally {
    runner.end();
  }
}

export function gif(task: Task, shot: Shot, storyboard: Storyboard, speed: number): Promise<Blob> {
  return filming(task, shot, storyboard, async (add, runner) => {
    const { steps } = storyboard;
    for (const at of steps.keys()) await add(at, stayOf(at, steps.length, speed));
    return new Blob([(await runner.run("gifBytes", [])) as Uint8Array<ArrayBuffer>], { type: "image/gif" });
  });
}

/** A frame holds only what changed, so the first is weighed whole, and the others by a sample. */
export function roughBytes(task: Task, shot: Shot, storyboard: Storyboard): Promise<number> {
  return filming(task, shot, storyboard, async (add) => {
    const changes = storyboard.steps.length - 1;
    const count = changes <= 2 * SAMPLES ? changes : SAMPLES;
    const whole = await add(0, 0);
    let [sampled, shown] = [0, 0];
    for (let sample = 0; sample < count; sample++) {
      // Runs repeat themselves, so the samples lie unevenly within their stretches.
      const from = Math.floor(((sample + ((sample * 0.618 + 0.3) % 1)) * changes) / count);
      if (from !== shown) await add(from, 0);
      shown = from + 1;
      sampled += await add(shown, 0);
    }
    return whole + (count > 0 ? (sampled / count) * changes : 0);
  });
}

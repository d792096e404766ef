// Which steps an animation shows.
import { type Film, findingAt } from "../../../js/lib/figure.ts";
import { split } from "../../../js/lib/position.ts";
import type { Move } from "../../../js/lib/wasm/stepladder.js";
import type { Board } from "../../model/board.ts";
import { leaders } from "../../model/following.ts";
import { sentenceAt } from "../../ui/narration.ts";
import type { Page } from "../../ui/page.ts";
import type { Filters } from "../../ui/puzzle.ts";
import type { Filter } from "./choices.ts";
import { atStep, onBoard, type Range } from "./steps.ts";
import type { Task } from "./task.ts";

export const MOST_FRAMES = 1000;
/** Until the user says where it ends. */
export const USUAL_FRAMES = 60;
export const SPREAD_FRAMES = 60;

export interface Storyboard {
  steps: bigint[];
  /** For each board. */
  roomFor: Film[];
}

function filtersOn(page: Page, { spec, doc, run }: Board): Filters {
  if (run.value.status !== "ready") return {};
  return spec.value.program ? { changes: ["change"] } : page.puzzle.value.filters(doc.value.options);
}

export function filtersOf(page: Page, boards: readonly Board[]): Filter[] {
  const own = leaders(boards).flatMap((board) => Object.keys(filtersOn(page, board)) as Filter[]);
  return ["all", ...new Set(own), "spread"];
}

/** Gives the first step after one that any board's moves end on. It is asked in rising order. */
function stops(page: Page, boards: readonly Board[], filter: keyof Filters): (after: bigint) => bigint | undefined {
  const jump = (board: Board, move: Move, from: bigint): bigint | undefined => {
    const end = onBoard(board, (handle) => handle.jump(String(from), move));
    return end === undefined ? undefined : split(end).step;
  };
  const seekers = leaders(boards).flatMap((board) =>
    (filtersOn(page, board)[filter] ?? []).map((move) => ({ board, move, next: -1n as bigint | undefined })),
  );
  return (after) => {
    let nearest: bigint | undefined;
    for (const seeker of seekers) {
      if (seeker.next !== undefined && seeker.next <= after) seeker.next = jump(seeker.board, seeker.move, after);
      if (seeker.next !== undefined && (nearest === undefined || seeker.next < nearest)) nearest = seeker.next;
    }
    return nearest;
  };
}

function spread({ first, last }: Range): bigint[] {
  const gaps = BigInt(SPREAD_FRAMES - 1);
  return [...new Set(Array.from({ length: SPREAD_FRAMES }, (_, at) => first + ((last - first) * BigInt(at)) / gaps))];
}

/** The two ends of the range, and the steps between them that pass the filter: `most` in all, or the first so many. */
export async function pickSteps(
  task: Task,
  boards: readonly Board[],
  range: Range,
  filter: Filter,
  most: number,
): Promise<bigint[]> {
  if (filter === "spread") return spread(range);
  const next = filter === "all" ? (after: bigint) => after + 1n : stops(task.page, boards, filter);
  const steps = [range.first];
  for (let step = range.first; step < range.last && steps.length < most; steps.push(step)) {
    await task.progress(steps.length, most);
    const found = next(step);
    step = found !== undefined && found > step && found < range.last ? found : range.last;
  }
  return steps;
}

/** A Korean letter takes the room of nearly two English ones. */
const roomOf = (sentence: string): number => sentence.length + 0.7 * (sentence.match(/[가-힣]/g)?.length ?? 0);

export async function storyboard(task: Task, boards: readonly Board[], steps: bigint[]): Promise<Storyboard> {
  const roomFor = boards.map((): Film => ({ sentence: "" }));
  for (const [done, step] of steps.entries()) {
    await task.progress(done, steps.length);
    atStep(boards, step, (frames) => {
      for (const [at, board] of boards.entries()) {
        const [frame, room] = [frames[at], roomFor[at] as Film];
        const sentence = frame ? sentenceAt(task.page, board, frame) : "";
        if (roomOf(sentence) > roomOf(room.sentence)) room.sentence = sentence;
        room.finding ??= findingAt(frame);
      }
    });
  }
  return { steps, roomFor };
}

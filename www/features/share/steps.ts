// Exports look at other steps on the page's own boards, since a second run could double the memory.
import type { BoardHandle, Frame } from "../../../js/lib/wasm/stepladder.js";
import { type Board, NO_OVERLAY, type Overlay } from "../../model/board.ts";
import { leaders, matchingPosition } from "../../model/following.ts";

/** Steps from 0, both ends included. */
export interface Range {
  first: bigint;
  last: bigint;
}

export const stepCount = ({ first, last }: Range): number => Number(last - first + 1n);

/** What draws a figure is there once the engine has moved to the full module. */
export function onBoard<T>(board: Board, work: (handle: BoardHandle) => T): T {
  const result = board.use((handle) => ({ value: work(handle as BoardHandle) }));
  if (!result) throw new Error("board");
  return result.value;
}

function put(board: Board, position: string, overlay: Overlay): Frame | undefined {
  board.putOverlay(overlay);
  return board.use((handle) => handle.seek(position, false));
}

/** Runs `work` with the boards at another step, and puts them back before anything is painted. */
export function atStep<T>(boards: readonly Board[], step: bigint, work: (frames: (Frame | undefined)[]) => T): T {
  try {
    const frames = leaders(boards).map((board) => put(board, String(step), NO_OVERLAY));
    const follow = (board: Board): Frame | undefined =>
      put(board, matchingPosition(boards[0] as Board, frames[0], board), NO_OVERLAY);
    return work([...frames, ...boards.slice(frames.length).map(follow)]);
  } finally {
    for (const board of boards) put(board, board.frame.peek()?.position ?? board.wanted, board.overlay.peek());
  }
}

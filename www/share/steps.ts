// Exports look at other steps on the page's own board, since a second trace could double the memory.
import type { BoardHandle, Frame } from "../../lib/wasm/stepladder.js";
import { NO_OVERLAY, type Overlay } from "../state/stage.ts";
import { currentPosition, player, stage } from "../state/workspace.ts";

export function onBoard<T>(work: (board: BoardHandle) => T): T {
  const result = stage.use((board) => ({ value: work(board) }));
  if (!result) throw new Error("board");
  return result.value;
}

function cover(board: BoardHandle, { shades = new Uint8Array(), ...overlay }: Overlay): void {
  board.setOverlay(overlay, shades);
}

/** Runs `work` with the bare board at another step, and puts it back before anything is painted. */
export function atStep<T>(step: bigint | string, work: (board: BoardHandle, moment: Frame | undefined) => T): T {
  player.pause();
  return onBoard((board) => {
    cover(board, NO_OVERLAY);
    const result = work(board, board.seek(String(step), false));
    board.seek(currentPosition(), false);
    cover(board, stage.overlay.value);
    return result;
  });
}

export const sentenceAt = (moment: Frame | undefined): string => (moment ? stage.sentence(moment) : "");

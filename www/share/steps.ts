// Exports look at other steps on the page's own board, since a second trace could double the memory.
import type { BoardHandle, Moment } from "../../lib/wasm/stepladder.js";
import { NO_OVERLAY } from "../state/stage.ts";
import { currentPosition, player, stage } from "../state/workspace.ts";

export function onBoard<T>(work: (board: BoardHandle) => T): T {
  const result = stage.use((board) => ({ value: work(board) }));
  if (!result) throw new Error("board");
  return result.value;
}

/** Runs `work` with the board at another step, and puts it back before anything is painted. */
export function atStep<T>(step: bigint | string, work: (board: BoardHandle, moment: Moment | undefined) => T): T {
  player.pause();
  stage.show(NO_OVERLAY);
  return onBoard((board) => {
    const result = work(board, board.seek(String(step)));
    board.seek(currentPosition());
    return result;
  });
}

export const sentenceAt = (moment: Moment | undefined): string => (moment ? stage.sentence(moment) : "");

// Our run beside the user's program. The two number their steps differently, so ours goes to the matching moment.

import type { Position } from "../../js/lib/position.ts";
import type { Frame, ProgramEvent } from "../../js/lib/wasm/stepladder.js";
import { type Board, NO_OVERLAY } from "./board.ts";
import { END, START } from "./position.ts";

/** Those of the boards that go by step number. Any other follows the first. */
export const leaders = (boards: readonly Board[]): readonly Board[] =>
  boards[0]?.spec.value.program ? boards.slice(0, 1) : boards;

/**
 * Where ours first comes to the slot or cell that the program last stored to at `frame`. It ends when the program does.
 * This moves the handle of ours, so the caller must seek afterwards.
 */
export function matchingPosition(theirs: Board, frame: Frame | undefined, ours: Board): Position {
  const { finding, latest } = (frame?.step ?? {}) as Partial<ProgramEvent>;
  const spot = finding ? finding.spot : latest;
  const isLast = frame && BigInt(frame.position) + 1n === theirs.run.peek().length;
  if (finding ? !spot || "repair" in finding : isLast) return END;
  if (!spot) return START;
  const focus = ours.use((handle) => handle.seek(START, false))?.focus;
  if (focus?.row === spot.row && focus.column === spot.column) return START;
  return ours.use((handle) => handle.jump(START, { spot })) ?? END;
}

export function matchMoment(theirs: Board, ours: Board): void {
  ours.show(NO_OVERLAY);
  ours.seek(matchingPosition(theirs, theirs.frame.peek(), ours), true);
}

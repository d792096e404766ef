// Our run beside the user's. The two number their steps differently, so ours goes to the matching moment.
import type { ProgramEvent } from "../../../lib/wasm/stepladder.js";
import { type Board, NO_OVERLAY } from "../../model/board.ts";
import { END, START } from "../../model/position.ts";

/** Ours shows where it first comes to the slot or cell that the program last stored to, and ends when that does. */
export function matchMoment(theirs: Board, ours: Board): void {
  const [frame, { length }] = [theirs.frame.peek(), theirs.run.peek()];
  const { finding, latest } = (frame?.step ?? {}) as Partial<ProgramEvent>;
  const spot = finding ? finding.spot : latest;
  const isAboutResult = finding ? !spot || "repair" in finding : frame && BigInt(frame.position) + 1n === length;
  ours.show(NO_OVERLAY);
  ours.seek(isAboutResult ? END : START, true);
  if (isAboutResult || !spot) return;
  const focus = ours.frame.peek()?.focus;
  if (focus?.row === spot.row && focus.column === spot.column) return;
  ours.seek(ours.use((handle) => handle.jump(START, { spot })) ?? END, true);
}

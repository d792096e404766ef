import type { Move } from "../../lib/wasm/stepladder.js";
import { t } from "../messages/transport.ts";
import { notify } from "../state/notices.ts";
import { player, stage } from "../state/workspace.ts";

export type CoarseMove = keyof typeof t.value.moves;

/** Makes a move, or says that the run holds no such step. */
export function jump(move: Move): void {
  if (!player.jump(move)) notify(t.value.notAhead, { brief: true });
}

export function makeMove(move: CoarseMove): void {
  if (move === "into") player.into();
  else if (move === "over" || move === "out" || move === "row") jump(move);
  // Recursion finds a route when it gets back to the start.
  else jump({ line: move === "route" && stage.doc.value.options.algorithm === "recursion" ? "start" : move });
}

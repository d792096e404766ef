// A challenge as the view holds it.
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import { readSpots, readWhole, writeSpots } from "../../model/progress.ts";
import type { Workspace } from "../../model/workspace.ts";

export interface Game {
  seed: number;
  /** Each plays a spot, or takes it back. */
  clicks: Spot[];
  /** The clicks that redo would make again, the next first. */
  undone: Spot[];
  hints: number;
  /** A hint is on show. */
  hinted: boolean;
}

export const newGame = (seed: number): Game => ({ seed, clicks: [], undone: [], hints: 0, hinted: false });

export function readGame({ activity, board }: Workspace): Game {
  const { seed, moves, undone, hints, hinted } = activity.value?.state ?? {};
  return {
    seed: readWhole(seed),
    clicks: readSpots(moves, board.facts.value),
    undone: readSpots(undone, board.facts.value),
    hints: readWhole(hints),
    hinted: hinted === "1",
  };
}

export function recordGame(workspace: Workspace, { seed, clicks, undone, hints, hinted }: Game): void {
  workspace.record({
    seed: String(seed),
    moves: writeSpots(clicks),
    undone: writeSpots(undone),
    hints: hints ? String(hints) : undefined,
    hinted: hinted ? "1" : undefined,
  });
}

export function travelled(game: Game, way: "undo" | "redo"): Game {
  const all = [...game.clicks, ...game.undone];
  const kept = Math.max(game.clicks.length + (way === "undo" ? -1 : 1), 0);
  return { ...game, clicks: all.slice(0, kept), undone: all.slice(kept), hinted: false };
}

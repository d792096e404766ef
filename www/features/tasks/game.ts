// A task that is done a move at a time, with its undo and its hints.
import { useLayoutEffect } from "preact/hooks";
import type { Doc, Played, Spot } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { sameSpot } from "../../model/doc.ts";
import { useListener, usePicker } from "../../ui/board/listening.ts";
import { usePage } from "../../ui/page.ts";
import { words } from "./words.ts";

export interface Game {
  /** Each plays a spot, or takes it back. The last may have been refused. */
  clicks: Spot[];
  /** The clicks that redo would make again, the next first. */
  undone: Spot[];
  hints: number;
  /** A hint is on show. */
  hinted: boolean;
}

export const newGame = (clicks: Spot[] = []): Game => ({ clicks, undone: [], hints: 0, hinted: false });

export const play = (engine: Engine, doc: Doc, { clicks }: Game): Played =>
  engine.callFull((wasm) => wasm.playMoves(doc, clicks));

interface Keeper {
  doc: Doc;
  /** The game at this instant, since two quick taps may both come before a render. */
  read(): Game;
  write(game: Game): void;
  moves: readonly Spot[];
  /** The hint for these moves, once it has been found. */
  found: Spot | undefined;
}

interface Controls {
  click(...spots: Spot[]): void;
  travel(way: "undo" | "redo"): void;
  askHint(): void;
  /** The hint that is on show, in words. */
  hint: string | undefined;
}

/** While the component shows, taps on the board and the keys for undo go to the game. */
export function useGame({ doc, read, write, moves, found }: Keeper): Controls {
  const page = usePage();
  const { engine, player } = page.workspace;
  /** A refused click is not worth an undo. */
  const accepted = (): Spot[] => read().clicks.slice(0, play(engine, doc, read()).refusal ? -1 : undefined);
  const click = (...spots: Spot[]): void =>
    write({ ...read(), clicks: [...accepted(), ...spots], undone: [], hinted: false });
  const travel = (way: "undo" | "redo"): void => {
    const clicks = accepted();
    const [all, kept] = [[...clicks, ...read().undone], Math.max(clicks.length + (way === "undo" ? -1 : 1), 0)];
    write({ ...read(), clicks: all.slice(0, kept), undone: all.slice(kept), hinted: false });
  };
  const askHint = (): void => {
    if (!read().hinted) write({ ...read(), hinted: true, hints: read().hints + 1 });
  };
  const hint = read().hinted ? found : undefined;
  usePicker((spot) => click(spot), hint ? [hint] : []);
  useListener(page.pointing.undoer, travel);
  useLayoutEffect(() => hint && player.reveal(hint), [hint]);
  const advice = page.say(words)[moves.some((move) => sameSpot(move, hint)) ? "hintBack" : "hintPlay"];
  return { click, travel, askHint, hint: hint && advice(page.say(page.parts.puzzles[doc.kind].words).spot(hint)) };
}

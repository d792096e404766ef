// A player's keys. It takes none unless it has the focus, and the page around it does not hear those that it takes.
import type { Board } from "../../model/board.ts";
import type { Player } from "../../model/player.ts";
import type { Page } from "../../ui/page.ts";
import { travel } from "../editor/drawing.ts";

/** A clicker's steps, and undo, on a board that can be edited. */
export function watchStepKeys(canvas: HTMLCanvasElement, _: Board, page: Page, signal: AbortSignal): void {
  const { next, previous } = page.workspace.player;
  const plain: Record<string, () => void> = { PageDown: next, PageUp: previous };
  function press(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey) return;
    const travels: Record<string, () => void> = {
      KeyZ: () => travel(page, event.shiftKey ? "redo" : "undo"),
      KeyY: () => travel(page, "redo"),
    };
    const act = (event.ctrlKey || event.metaKey ? travels : plain)[event.code];
    if (!act) return;
    event.preventDefault();
    act();
  }
  canvas.addEventListener("keydown", press, { signal });
}

/** These have their own use for the keys that move. */
const MOVERS = "input, select, .cm-scroller";

/** From anywhere in a player. The keys that scroll down an article are left to it. */
export function stepByArrow(event: KeyboardEvent, { next, previous }: Player): void {
  const act = { ArrowRight: next, ArrowLeft: previous }[event.code];
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!act || !isPlain || event.defaultPrevented || (event.target as Element).matches(MOVERS)) return;
  event.preventDefault();
  act();
}

/** The host cannot see which control has the focus, so its slides would turn as the scrubber moves. */
export function keepOwnKeys(event: KeyboardEvent): void {
  const target = event.target as Element;
  const moves = /^(Arrow|Page|Home|End)/.test(event.code) && target.matches(MOVERS);
  const presses = /^(Space|Enter|NumpadEnter)$/.test(event.code) && target.matches("button, a, select");
  if (event.defaultPrevented || moves || presses) event.stopPropagation();
}

// How an activity borrows the board.
import { batch, type Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import { NO_OVERLAY, type Overlay } from "../../model/board.ts";
import { type Page, usePage } from "../page.ts";

/** Shows something in place of the step, until the next move or edit. */
export function showOverlay({ workspace: { player, board } }: Page, overlay: Overlay, caption?: () => string): void {
  batch(() => {
    player.pause();
    board.show({ ...overlay, caption });
    // What the overlay is about may lie outside a zoomed board.
    if (overlay.spots[0]) player.reveal(overlay.spots[0]);
  });
}

export function useOverlayCleanup(): void {
  const { board, setting } = usePage().workspace;
  useLayoutEffect(() => () => void (setting.peek().overlay || board.show(NO_OVERLAY)), []);
}

/** Gives a signal this value while the component shows. Without `changesWith`, it is set again on every render. */
export function useLent<T>(target: Signal<T>, value: T, atRest: T, changesWith?: unknown[]): void {
  useLayoutEffect(() => {
    target.value = value;
    return () => {
      target.value = atRest;
    };
  }, changesWith);
}

/** While the component shows, taps on the board go to `pick`, and `marked` stand out. */
export function usePicker(pick: (spot: Spot) => void, marked: readonly Spot[]): void {
  const { picker, marks } = usePage().pointing;
  useLent(picker, pick, undefined);
  useLent(marks, marked, [], [JSON.stringify(marked)]);
}

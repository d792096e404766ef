// How an activity borrows the board.
import { batch } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Spot } from "../../lib/wasm/stepladder.js";
import { NO_OVERLAY, type Overlay } from "../state/stage.ts";
import { caption, marks, picker } from "../state/ui.ts";
import { player, stage } from "../state/workspace.ts";

/** Shows something in place of the step, until the next move or edit. */
export function showOverlay(overlay: Overlay, words: () => string): void {
  batch(() => {
    player.pause();
    stage.show(overlay);
    caption.value = words;
  });
}

export function useOverlayCleanup(): void {
  useLayoutEffect(() => () => stage.show(NO_OVERLAY), []);
}

/** While the component shows, taps on the board go to `pick`, and `marked` stand out. */
export function usePicker(pick: (spot: Spot) => void, marked: readonly Spot[]): void {
  useLayoutEffect(() => {
    picker.value = pick;
    return () => {
      picker.value = undefined;
    };
  });
  useLayoutEffect(() => {
    marks.value = marked;
    return () => {
      marks.value = [];
    };
  }, [JSON.stringify(marked)]);
}

import { untracked, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NO_OVERLAY, type Overlay } from "../../model/board.ts";
import { showOverlay, useOverlayCleanup } from "../../ui/board/overlays.ts";
import { usePage } from "../../ui/page.ts";

/** What the view's `show` is once the user has gone back to stepping the run. */
const STEP = "step";

/** Keeps a picture on the board, and says whether the view asks for one. `name` tells it from the other pictures. */
export function useShown(name: string, overlay: Overlay | undefined): boolean {
  const page = usePage();
  const { workspace } = page;
  const { board, player } = workspace;
  const stepping = workspace.activity.value?.state.show === STEP;
  const run = board.run.value;
  useLayoutEffect(() => {
    if (stepping) board.show(NO_OVERLAY);
    else if (overlay && run.status !== "drawing") showOverlay(page, overlay, overlay.caption);
  }, [name, overlay === undefined, stepping, run]);
  const movesBefore = useRef(player.manualMoves.peek());
  useSignalEffect(() => {
    const [moves, playing] = [player.manualMoves.value, player.playing.value];
    if (playing || moves > movesBefore.current) untracked(() => workspace.record({ show: STEP }));
    movesBefore.current = moves;
  });
  useOverlayCleanup();
  return !stepping;
}

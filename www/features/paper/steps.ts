// Exports look at other steps on the page's own board, since a second run could double the memory.
import type { BoardHandle } from "../../../lib/wasm/core.js";
import { NO_OVERLAY, type Overlay } from "../../model/board.ts";
import { sentenceAt } from "../../ui/narration.ts";
import type { Page } from "../../ui/page.ts";

export function onBoard<T>({ workspace }: Page, work: (handle: BoardHandle) => T): T {
  const result = workspace.player.shown.value.use((handle) => ({ value: work(handle) }));
  if (!result) throw new Error("board");
  return result.value;
}

function cover(handle: BoardHandle, { shades = new Uint8Array(), caption: _, ...overlay }: Overlay): void {
  handle.setOverlay(overlay, shades);
}

/** Runs `work` with the bare board at another step, and puts it back before anything is painted. */
export function atStep<T>(page: Page, step: bigint | string, work: (handle: BoardHandle, sentence: string) => T): T {
  const { workspace } = page;
  workspace.player.pause();
  return onBoard(page, (handle) => {
    cover(handle, NO_OVERLAY);
    const frame = handle.seek(String(step), false);
    const result = work(handle, frame ? sentenceAt(page, workspace.player.shown.value, frame) : "");
    handle.seek(workspace.position(), false);
    cover(handle, workspace.player.shown.value.overlay.value);
    return result;
  });
}

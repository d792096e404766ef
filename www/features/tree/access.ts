import type { BoardHandle, Reveal } from "../../../js/lib/wasm/stepladder.js";
import type { Board } from "../../model/board.ts";
import type { Page } from "../../ui/page.ts";

/** The tree's exports are in the full module, to which `Trees` moves the engine before it shows anything. */
export const withTree = <T>(board: Board, work: (handle: BoardHandle) => T): T | undefined =>
  board.use((handle) => work(handle as BoardHandle));

/** The shape of the calls to come would tell where a search succeeds. */
export function revealed({ concealed, runLocked, workspace }: Page): Reveal {
  if (concealed.value) return "before";
  return workspace.setting.value.hideAnswer || runLocked.value ? "so-far" : "ahead";
}

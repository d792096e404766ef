// The program of the run on screen, and what it holds at this step.
import { useMemo } from "preact/hooks";
import type { Code, Listing, Spot } from "../../../js/lib/wasm/stepladder.js";
import { useLent } from "../../ui/board/overlays.ts";
import { usePage } from "../../ui/page.ts";

export function useListing(): Listing | undefined {
  const page = usePage();
  const [board, language] = [page.workspace.player.shown.value, page.language.value];
  return useMemo(() => board.use((handle) => handle.listing(language)), [board, board.run.value, language]);
}

/** `calls` is how many of the innermost calls are wanted. Arrays are cut to the part `around` a spot, or the step. */
export function useCode(calls: number, around?: Spot): Code | undefined {
  const page = usePage();
  const [{ shown, settled }, language] = [page.workspace.player, page.language.value];
  return useMemo(
    () => settled.value && shown.value.use((handle) => handle.code(language, around, calls)),
    [shown.value, settled.value, language, calls, around?.row, around?.column],
  );
}

/** While the component shows, the board gives the program's own indices too. */
export function useIndicesOnBoard(listing: Listing | undefined): void {
  useLent(usePage().pointing.indices, listing?.indices, undefined, [JSON.stringify(listing?.indices)]);
}

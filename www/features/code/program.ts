// What the program of the run on screen holds at this step.
import { useMemo } from "preact/hooks";
import type { Code, Spot } from "../../../js/lib/wasm/stepladder.js";
import { usePage } from "../../ui/page.ts";

/** `calls` is how many of the innermost calls are wanted. Arrays are cut to the part `around` a spot, or the step. */
export function useCode(calls: number, around?: Spot): Code | undefined {
  const page = usePage();
  const [{ shown, settled }, language] = [page.workspace.player, page.language.value];
  return useMemo(
    () => settled.value && shown.value.use((handle) => handle.code(language, around, calls)),
    [shown.value, settled.value, language, calls, around?.row, around?.column],
  );
}

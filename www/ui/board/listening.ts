// How a component takes input from the board and the page.
import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import { usePage } from "../page.ts";

/** While the component shows, the input that `target` stands for goes to `listener`. */
export function useListener<L extends (...input: never[]) => void>(target: Signal<L | undefined>, listener: L): void {
  useLayoutEffect(() => {
    target.value = listener;
    return () => {
      target.value = undefined;
    };
  });
}

/** While the component shows, taps on the board go to `pick`, and what has been picked stands out. */
export function usePicker(pick: (spot: Spot) => void, marked: readonly Spot[]): void {
  const { picker, marks } = usePage().pointing;
  useListener(picker, pick);
  useLayoutEffect(() => {
    marks.value = marked;
    return () => {
      marks.value = [];
    };
  }, [JSON.stringify(marked)]);
}

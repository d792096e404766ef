// A presenter's clicker sends PageDown and PageUp. They step the run, unless what is on screen has a use for them.
import { useLayoutEffect, useRef } from "preact/hooks";

export type Click = "forward" | "back";

const CLICKS: Record<string, Click> = { PageDown: "forward", PageUp: "back" };

/** `take` gives false to pass a click on. What is `inner`, such as a quiz within a lesson, is asked first. */
export function useClicker(take: (click: Click) => boolean, inner = false): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      const click = CLICKS[event.code];
      const held = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      const isField = event.target instanceof Element && event.target.matches("textarea, [contenteditable=true]");
      // A presenter who has only a clicker could not get out of the field.
      const scrolls = isField && !document.querySelector(".presenting");
      if (!click || held || scrolls || event.defaultPrevented || document.querySelector("dialog[open]")) return;
      if (latest.current(click)) event.preventDefault();
    };
    const listeners = new AbortController();
    (inner ? document.body : document.documentElement).addEventListener("keydown", pressed, {
      signal: listeners.signal,
      capture: inner,
    });
    return () => listeners.abort();
  }, []);
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { usePage } from "../ui/page.ts";
import { words } from "./words.ts";

/** Dragged closer to an edge than this share, a side gives the other the whole window. */
const LEAST = 0.2;
const KEY_STEP = 0.05;
const KEYS: Record<string, number> = {
  ArrowLeft: -KEY_STEP,
  ArrowUp: -KEY_STEP,
  ArrowRight: KEY_STEP,
  ArrowDown: KEY_STEP,
  Home: -1,
  End: 1,
};

/** Whether the panel is under the board. The style sheet makes the same choice. */
const isStacked = (): boolean => matchMedia("(max-width: 760px) and (min-height: 501px)").matches;

export function Divider(): JSX.Element {
  const page = usePage();
  const { filling, preferences } = page;
  const element = useRef<HTMLHRElement>(null);
  const share = filling.value ? Number(filling.value === "board") : (preferences.chosen.value.split ?? 0.5);

  const moveTo = (to: number): void => {
    filling.value = to < LEAST - 1e-6 ? "panel" : to > 1 - LEAST + 1e-6 ? "board" : undefined;
    if (!filling.value) preferences.choose({ split: Math.round(to * 1000) / 1000 });
  };
  const drag = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (!element.current?.hasPointerCapture(pointerId)) return;
    const main = element.current.parentElement as HTMLElement;
    const { left, top, width } = main.getBoundingClientRect();
    const room = (main.querySelector(".transport")?.getBoundingClientRect().top ?? 0) - top;
    moveTo(isStacked() ? (clientY - top) / room : (clientX - left) / width);
  };
  const press = (event: KeyboardEvent): void => {
    const by = KEYS[event.code];
    if (by === undefined) return;
    event.preventDefault();
    moveTo(filling.value && Math.abs(by) < 1 ? share + Math.sign(by) * LEAST : share + by);
  };
  const reset = (): void => {
    filling.value = undefined;
    preferences.choose({ split: undefined });
  };
  return (
    <hr
      ref={element}
      class="divider"
      tabIndex={0}
      aria-label={page.say(words).divider}
      aria-orientation={isStacked() ? "horizontal" : "vertical"}
      aria-valuenow={Math.round(share * 100)}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onDblClick={reset}
      onKeyDown={press}
    />
  );
}

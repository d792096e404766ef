import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages/board.ts";
import { PUZZLES } from "../puzzles/index.ts";
import type { Stage } from "../state/stage.ts";
import { picker } from "../state/ui.ts";
import { stage as main } from "../state/workspace.ts";
import { activeTool } from "./drawing.ts";
import { watchKeyboard } from "./keyboard.ts";
import { watchPointer } from "./pointer.ts";
import { keepPainted } from "./view.ts";

/** A `still` board takes no input, and so leaves scrolling and keys to the page around it. */
export function BoardCanvas({ stage, still }: { stage: Stage; still?: boolean }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const listeners = new AbortController();
    for (const watch of still ? [keepPainted] : [keepPainted, watchPointer, watchKeyboard])
      watch(canvas, stage, listeners.signal);
    return () => listeners.abort();
  }, [stage, still]);

  const size = PUZZLES[stage.doc.value.kind].words().size(stage.facts.value.size);
  return (
    <canvas
      ref={element}
      class={still ? "board" : `board live ${picker.value ? "pick" : activeTool()}`}
      data-testid={stage === main ? "board" : "other-board"}
      role={still ? "img" : "application"}
      tabIndex={still ? undefined : 0}
      aria-label={`${t.value.board}: ${size}. ${still ? "" : t.value.usage}`}
    />
  );
}

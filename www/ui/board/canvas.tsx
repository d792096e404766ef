import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../../model/board.ts";
import { type Page, usePage } from "../page.ts";
import { common } from "../words.ts";
import { keepPainted } from "./painting.ts";
import "./board.css";

export type Watcher = (canvas: HTMLCanvasElement, board: Board, page: Page, signal: AbortSignal) => void;

interface Props {
  board: Board;
  /** With none, the board takes no input, and so leaves scrolling and keys to the page around it. */
  watchers?: readonly Watcher[];
  cursor?: "pointer" | "crosshair" | "grab";
}

export function BoardCanvas({ board, watchers, cursor }: Props): JSX.Element {
  const page = usePage();
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    for (const watch of [keepPainted, ...(watchers ?? [])])
      watch(element.current as HTMLCanvasElement, board, page, listeners.signal);
    return () => listeners.abort();
  }, [board, watchers]);

  const t = page.say(common);
  const size = page.say(page.puzzle.value.words).size(board.facts.value.size);
  return (
    <div class="board-slot">
      <canvas
        ref={element}
        class={watchers ? "board live" : "board"}
        style={{ cursor }}
        data-testid={board === page.workspace.board ? "board" : "other-board"}
        role={watchers ? "application" : "img"}
        tabIndex={watchers && 0}
        aria-label={`${t.board}: ${size}. ${watchers ? t.usage : ""}`}
      />
    </div>
  );
}

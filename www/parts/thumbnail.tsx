import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { BoardHandle, type Size } from "../../lib/wasm/stepladder.js";
import { attempt } from "../engine/engine.ts";
import type { Doc } from "../state/doc.ts";
import { dark } from "../state/preferences.ts";

function withBoard<T>(doc: Doc, work: (board: BoardHandle) => T): T | undefined {
  return attempt(() => {
    const board = new BoardHandle(doc);
    const result = work(board);
    board.free();
    return result;
  });
}

export function sizeOf(doc: Doc): Size {
  return withBoard(doc, (board) => board.facts().size) ?? { rows: 0, columns: 0 };
}

/** A small picture of a puzzle, with no step on it. */
export function Thumbnail({ doc }: { doc: Doc }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const inDark = dark.value;
  useEffect(() => {
    const target = canvas.current;
    if (target) withBoard(doc, (board) => board.paintFigure(target, 1, 440, inDark));
  }, [doc.puzzle, inDark]);
  return <canvas ref={canvas} class="thumbnail" />;
}

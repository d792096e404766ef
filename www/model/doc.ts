import type { BoardHandle } from "../../js/lib/wasm/core.js";
import type { Doc, Kind, Language, Options, Size, Spot } from "../../js/lib/wasm/stepladder.js";
import type { Engine } from "../engine/engine.ts";

/** The document: a packed puzzle and its options. It is what is undone and autosaved, and is never changed in place. */

const MOST_QUICK_BYTES = 4096;

/** Whether opening or packing the puzzle takes long enough to want a task of its own. */
export const isLarge = ({ puzzle }: Doc): boolean => puzzle.length > MOST_QUICK_BYTES;

export function makeDoc(engine: Engine, kind: Kind, puzzle: Uint8Array, options: Options = {}): Doc {
  return { kind, puzzle, options: engine.call((wasm) => wasm.fullOptions(kind, options)) };
}

export function parseDoc(engine: Engine, kind: Kind, text: string, options?: Options): Doc {
  const puzzle = engine.call((wasm) => wasm.parse(kind, text));
  return makeDoc(engine, kind, puzzle, options);
}

export function withOptions(doc: Doc, options?: Options): Doc {
  return { ...doc, options: { ...doc.options, ...options } };
}

export function samePuzzle({ kind, puzzle }: Doc, other: Doc): boolean {
  if (kind !== other.kind || puzzle.length !== other.puzzle.length) return false;
  return puzzle === other.puzzle || puzzle.every((byte, at) => byte === other.puzzle[at]);
}

export function sameDoc(a: Doc, b: Doc): boolean {
  return samePuzzle(a, b) && JSON.stringify(a.options) === JSON.stringify(b.options);
}

/** The plain text, or a literal. */
export function writeDoc(engine: Engine, { kind, puzzle }: Doc, language: Language | null = null): string {
  return engine.call((wasm) => wasm.write(kind, puzzle, language));
}

/** Lends a board of its own, with no run on it. */
export function withHandle<T>(engine: Engine, doc: Doc, work: (handle: BoardHandle) => T): T | undefined {
  return engine.attempt((wasm) => {
    const handle = new wasm.BoardHandle(doc);
    const result = work(handle);
    handle.free();
    return result;
  });
}

export function sizeOf(engine: Engine, doc: Doc): Size {
  return withHandle(engine, doc, (handle) => handle.facts().size) ?? { rows: 0, columns: 0 };
}

export function sameSpot(a: Spot | undefined, b: Spot | undefined): boolean {
  return a?.row === b?.row && a?.column === b?.column;
}

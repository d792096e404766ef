import * as wasm from "../../lib/wasm/stepladder.js";
import { engine } from "../engine/engine.ts";

/** The document: what is undone, stored and shared. It is never changed in place. */
export interface Doc {
  readonly kind: wasm.Kind;
  readonly puzzle: Uint8Array;
  readonly options: wasm.Options;
}

export function makeDoc(kind: wasm.Kind, puzzle: Uint8Array, options: wasm.Options = {}): Doc {
  return { kind, puzzle, options: engine(() => wasm.fullOptions(kind, options)) };
}

export function parseDoc(kind: wasm.Kind, text: string, options?: wasm.Options): Doc {
  return makeDoc(
    kind,
    engine(() => wasm.parse(kind, text)),
    options,
  );
}

export function samePuzzle(a: Uint8Array, b: Uint8Array): boolean {
  return a === b || (a.length === b.length && a.every((byte, at) => byte === b[at]));
}

export function sameOptions(a: Doc, b: Doc): boolean {
  return JSON.stringify(a.options) === JSON.stringify(b.options);
}

export function sameDoc(a: Doc, b: Doc): boolean {
  return a.kind === b.kind && samePuzzle(a.puzzle, b.puzzle) && sameOptions(a, b);
}

/** The plain text, or a literal. */
export function writeDoc({ kind, puzzle }: Doc, language: wasm.Language | null = null): string {
  return engine(() => {
    const handle = new wasm.PuzzleHandle(kind, puzzle);
    const text = handle.write(language);
    handle.free();
    return text;
  });
}

export function toLink({ kind, puzzle, options }: Doc, position: string): string {
  return engine(() => wasm.encodeLink(kind, puzzle, options, position));
}

export function fromLink(fragment: string): { doc: Doc; position: string } {
  const { kind, puzzle, options, position } = engine(() => wasm.decodeLink(fragment));
  return { doc: { kind, puzzle, options }, position };
}

export function sameSpot(a: wasm.Spot | undefined, b: wasm.Spot | undefined): boolean {
  return a?.row === b?.row && a?.column === b?.column;
}

// A view as a URL fragment. `docs/formats.md` specifies it.

import type { Position } from "../../js/lib/position.ts";
import type { Engine } from "../engine/engine.ts";
import type { View } from "./view.ts";

/** The fragment, with no `#`. */
export function toLink(engine: Engine, { doc: { kind, puzzle, options }, position, ...setting }: View): string {
  return engine.call((wasm) => wasm.encodeLink(kind, puzzle, options, position, setting));
}

/** The same link at another position, without packing the puzzle again. */
export function atPosition(link: string, position: Position): string {
  return link.replace(/^((?:[^/]*\/){3})[^/]*/, (_, before) => before + position);
}

export function fromLink(engine: Engine, fragment: string): View {
  const { kind, puzzle, options, position, setting } = engine.call((wasm) => wasm.decodeLink(fragment));
  return { ...setting, doc: { kind, puzzle, options }, position };
}

import type { Doc, Kind } from "../../../js/lib/wasm/stepladder.js";
import type { Workspace } from "../../model/workspace.ts";

/** A puzzle in a text. */
export interface Found {
  doc: Doc;
  line: number;
  title?: string;
  expected?: number;
}

/** Whether reading the text, or laying all of it out, takes a good part of a frame. */
export const isLong = (text: string): boolean => text.length > 100_000;

/** The puzzles keep the algorithm that the user last chose for their kind. */
export function readAs(workspace: Workspace, kind: Kind, text: string, name?: string): Found[] {
  const options = kind === workspace.kind.value ? workspace.doc.value.options : workspace.optionsOf(kind);
  return workspace.engine
    .call((wasm) => wasm.read(kind, text))
    .map(({ puzzle, title, ...rest }) => ({ ...rest, title: title ?? name, doc: { kind, puzzle, options } }));
}

export function adoptFound(workspace: Workspace, { doc, expected }: Found): void {
  workspace.adopt(doc);
  workspace.engine.turns.spend();
  workspace.expected.value = expected;
}

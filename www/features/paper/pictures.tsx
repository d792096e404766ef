// Boards as pictures. Rust says how small each may be, and draws it for the room that it is given.
import type { JSX } from "preact";
import type { Position } from "../../../js/lib/position.ts";
import type { BoardHandle, Doc, Look, Overlay, PaperPart, PaperSize } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";

/** Lends a board that stands at some step. */
export type Lend = <T>(work: (handle: BoardHandle) => T) => T;

export interface Picture {
  lend: Lend;
  look: Look;
  overlay?: Overlay;
  /** With none, the whole board. */
  part?: PaperPart;
}

/** A board of its own, which with no position is the bare puzzle. */
export async function boardOf(engine: Engine, doc: Doc, position?: Position): Promise<Lend> {
  const call = await engine.extend();
  return (work) =>
    call((wasm) => {
      const handle = new wasm.BoardHandle(doc);
      if (position !== undefined) handle.load(doc, "algorithm", position);
      const result = work(handle);
      handle.free();
      return result;
    });
}

export const leastSize = ({ lend, part }: Picture): PaperSize => lend((handle) => handle.paperSize(part));

export const fits = (size: PaperSize, room: PaperSize): boolean =>
  size.width <= room.width && size.height <= room.height;

/** With no picture, it only takes up the room. */
export function Drawn({ picture, room }: { picture: Picture | undefined; room: PaperSize }): JSX.Element {
  if (!picture) return <svg class="picture" aria-hidden="true" width={room.width} height={room.height} />;
  const { lend, part, look, overlay } = picture;
  const { svg, size } = lend((handle) => handle.paperFigure(room, part, look, overlay));
  const sized = svg.replace(/ width="[^"]*" height="[^"]*"/, ` width="${size.width}" height="${size.height}"`);
  // Rust has escaped all the text in it.
  return <div class="picture" dangerouslySetInnerHTML={{ __html: sized }} />;
}

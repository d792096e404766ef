// Source as a value of a link.

import { MOST_CHARACTERS } from "../../../js/runtimes/source.ts";
import { packText, unpackText } from "../../model/packing.ts";

export const packSource = packText;

/** Gives nothing for a stream that is damaged or too long. */
export async function unpackSource(packed: string): Promise<string | undefined> {
  const source = await unpackText(packed, MOST_CHARACTERS);
  return source !== undefined && source.length <= MOST_CHARACTERS ? source : undefined;
}

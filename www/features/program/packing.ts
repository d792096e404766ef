// Source as a value of a link.
import { packText, unpackText } from "../../model/packing.ts";

/** For a program from anywhere: a paste, a file or a link. */
export const MOST_CHARACTERS = 1 << 20;

export const packSource = packText;

/** Gives nothing for a stream that is damaged or too long. */
export async function unpackSource(packed: string): Promise<string | undefined> {
  const source = await unpackText(packed, MOST_CHARACTERS);
  return source !== undefined && source.length <= MOST_CHARACTERS ? source : undefined;
}

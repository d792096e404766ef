// Tells a slip that is put right from a puzzle that is typed over, which must keep its own draft.

const LONGEST_SLIP = 2;

export interface Erasing {
  text: string;
  /** The characters that have gone since any was last typed. */
  erased: number;
}

/** The text after one more edit, and whether that edit begins to do away with what stood there. */
export function erasingAfter({ text: old, erased: before }: Erasing, text: string): [Erasing, doesAway: boolean] {
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  const [erased, types] = [before + old.length - start - end, text.length > start + end];
  return [{ text, erased: types ? 0 : erased }, erased > LONGEST_SLIP && before <= LONGEST_SLIP];
}

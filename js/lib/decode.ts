/** A little over the reader's limit of 32 MB of text, since UTF-16 takes two bytes for a digit. */
export const MOST_FILE_BYTES = (64 << 20) + 2;

function utf16(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte order mark, the zero halves of digits and spaces give it away.
  const start = bytes.subarray(0, 4096);
  const zeros = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) * 8 <= start.length) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** The text of a file in UTF-8, UTF-16 or CP949. Browsers decode CP949 themselves, and Node needs a package for it. */
export function decodeFile(bytes: Uint8Array, cp949: (bytes: Uint8Array) => string): string {
  const wide = utf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return cp949(bytes);
  }
}

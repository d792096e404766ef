/** FNV's prime is this and 2^40. */
const PRIME_LOW = 0x1b3;

/** FNV-1a over UTF-8, as the two halves of its 64 bits. It tells things apart, and is no secret. */
export function digest(text: string): [high: number, low: number] {
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (const byte of new TextEncoder().encode(text)) {
    const mixed = (low ^ byte) >>> 0;
    const product = mixed * PRIME_LOW;
    high = (Math.imul(high, PRIME_LOW) + (mixed << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return [high, low];
}

export const digestName = (text: string): string =>
  digest(text)
    .map((half) => half.toString(16).padStart(8, "0"))
    .join("");

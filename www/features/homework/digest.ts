/** FNV-1a over UTF-8, in 64 bits. It tells things apart, and is no secret. */
export function digest(text: string): bigint {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash;
}

export const digestName = (text: string): string => digest(text).toString(16).padStart(16, "0");

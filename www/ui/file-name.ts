const LONGEST_PART = 30;

/** Users' words as a file's name that every system takes. */
export function fileName(parts: readonly string[], ending: string): string {
  const plain = parts.map((part) =>
    [...part.replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")].slice(0, LONGEST_PART).join("").trim(),
  );
  return `${plain.filter(Boolean).join(" - ") || "stepladder"}.${ending}`;
}

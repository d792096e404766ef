// Saved programs have no names, and are often versions of one another.

const linesOf = (source: string): string[] => source.split("\n").map((line) => line.trim());

/** For each source, the line that the fewest others have. Among such lines, the first that says something of its own. */
export function tellingLines(sources: readonly string[]): { line: number; text: string }[] {
  const holders = new Map<string, number>();
  for (const source of sources)
    for (const text of new Set(linesOf(source))) holders.set(text, (holders.get(text) ?? 0) + 1);
  const isPlain = (text: string): boolean => text.length < 4 || /^(import|from|using|package|#\s*include)\b/.test(text);
  const rank = (text: string): number => (text ? (holders.get(text) ?? 0) * 2 + Number(isPlain(text)) : Infinity);
  return sources.map((source) =>
    linesOf(source)
      .map((text, at) => ({ line: at + 1, text }))
      .reduce((best, each) => (rank(each.text) < rank(best.text) ? each : best)),
  );
}

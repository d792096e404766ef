/** Where each line of `before` stands in `after`. A line that has been changed, or cannot be told, has no place. */
export function linesAfterEdit(before: string, after: string): (line: number) => number | undefined {
  if (before === after) return (line) => line;
  const [old, now] = [before.split("\n"), after.split("\n")];
  const shift = now.length - old.length;
  const firstChange = old.findIndex((text, at) => text !== now[at]);
  const lastChange = old.findLastIndex((text, at) => text !== now[at + shift]);
  return (line) => {
    const at = line - 1;
    if (firstChange < 0 || at < firstChange) return line;
    return at > lastChange || (shift === 0 && old[at] === now[at]) ? line + shift : undefined;
  };
}

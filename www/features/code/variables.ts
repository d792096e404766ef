import type { Code, Listing, Variable } from "../../../js/lib/wasm/stepladder.js";

/** A longer value is left to the Data tab, unless the lit line names it. */
const LONGEST_VALUE = 40;

/** The Python functions that are written around the last of these lines. */
function functionsAround(lines: string[]): string[] {
  const names = [];
  let depth = Infinity;
  for (const text of lines.toReversed()) {
    const indent = text.search(/\S/);
    if (indent < 0 || indent >= depth || text[indent] === "#") continue;
    depth = indent;
    names.push(...(/^\s*def\s+([^\s(]+)/.exec(text)?.slice(1) ?? []));
  }
  return names;
}

/** The running call's variables, and the others that its line names. */
export function variablesAt({ line, stack, globals }: Code, { source, language }: Listing): Variable[] {
  const lines = source.split("\n").slice(0, line);
  const named = new Set(lines.at(-1)?.match(/(?<![.\w])\w+/g));
  const running = stack.at(-1);
  const own = running?.variables ?? [];
  // A Python function sees the variables of one that is written around it, but never those of a mere caller.
  const around = language === "python" ? functionsAround(lines) : [];
  const outer = around.flatMap((each) =>
    each === running?.name ? [] : (stack.findLast(({ name }) => name === each)?.variables ?? []),
  );
  const visible = [...own, ...outer, ...globals];
  const unshadowed = visible.filter((each) => each === visible.find(({ name }) => name === each.name));
  return unshadowed.filter(
    (each) => named.has(each.name) || (own.includes(each) && each.value.length <= LONGEST_VALUE),
  );
}

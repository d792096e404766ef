// Line numbers that were copied with a source. Either kind begins on its first line, where no program has a number.

/** A line that is all debris is undefined. */
export type Lines = readonly (string | undefined)[];

const NUMBERED = /^[ \t]*(\d{1,9})/;
const MARK = /^(?:[.:)]| {0,8}[|│])/;
const USUAL_INDENT = 4;

export const isFilled = (line: string | undefined): line is string => line !== undefined && line.trim() !== "";

interface Numbered {
  /** Of the number, with its padding on the left and its mark. */
  width: number;
  rest: string;
}

/** Undefined unless every line with text has a number, larger than the one before. */
function splitNumbers(lines: Lines): Map<number, Numbered> | undefined {
  const split = new Map<number, Numbered>();
  let last: { at: number; number: number; mark?: string } | undefined;
  for (const [at, line] of lines.entries()) {
    if (!isFilled(line)) continue;
    const [head = "", digits = ""] = NUMBERED.exec(line) ?? [];
    // With no gap, the code's own digits follow the number's.
    const expected = last ? [last.number + 1, last.number + at - last.at].map(String) : [];
    const own = expected.find((each) => each === digits) ?? expected.find((each) => digits.startsWith(each)) ?? digits;
    if (!own || (last && Number(own) <= last.number)) return undefined;
    const end = head.length - digits.length + own.length;
    const found = MARK.exec(line.slice(end))?.[0] ?? "";
    const mark = last?.mark ?? found.trim();
    const width = end + (found.trim() === mark ? found.length : 0);
    split.set(at, { width, rest: line.slice(width) });
    last = { at, number: Number(own), mark };
  }
  return split;
}

const spacesBefore = (text: string): number => text.search(/[^ ]|$/);
const least = (numbers: number[]): number => numbers.reduce((a, b) => Math.min(a, b), Infinity);

/** How much of a line's `rest` parts its number from its code: the same for all, or up to one column. */
function gapOf(code: Numbered[], keepsIndent: boolean): (line: Numbered) => number {
  if (code.every(({ rest }) => /^ *\t/.test(rest))) return ({ rest }) => rest.indexOf("\t") + 1;
  const gap = least(code.map(({ rest }) => spacesBefore(rest)));
  const column = least(code.map(({ width, rest }) => width + spacesBefore(rest)));
  const indent = keepsIndent ? gap - (gap % USUAL_INDENT) : 0;
  const [even, aligned] = [() => gap - indent, ({ width }: Numbered) => Math.max(0, column - indent - width)];
  // The wrong reading shifts the code by one at line 10.
  const raggedness = (reading: (line: Numbered) => number): number => {
    const indents = code.map((line) => spacesBefore(line.rest) - reading(line));
    return new Set(indents).size + indents.filter((each) => each % 2).length / (code.length + 1);
  };
  return raggedness(aligned) < raggedness(even) ? aligned : even;
}

/** Takes the number from before each line. */
export function withoutNumbers(lines: Lines, keepsIndent: boolean): Lines {
  const split = splitNumbers(lines);
  const code = [...(split?.values() ?? [])].filter(({ rest }) => isFilled(rest));
  if (!split || split.size < 2 || !code.some(({ rest }) => /[a-z]/i.test(rest))) return lines;
  const gap = gapOf(code, keepsIndent);
  return lines.map((line, at) => {
    const numbered = split.get(at);
    return numbered ? numbered.rest.slice(gap(numbered)) : line;
  });
}

/** `1 2 3`, or `123`. */
function isCounting(line: string): boolean {
  const digits = line.replace(/\s/g, "");
  let [at, number] = [0, 1];
  while (digits.startsWith(String(number), at)) at += String(number++).length;
  return at === digits.length && number > 3;
}

/** Takes out numbers that have lines of their own, before the code or between its lines. */
export function withoutGutter(lines: Lines): Lines {
  const filled = [...lines.entries()].flatMap(([at, line]) => (isFilled(line) ? [{ at, text: line.trim() }] : []));
  const [first] = filled;
  if (!first || !/^\d/.test(first.text) || !filled.some(({ text }) => /[a-z]/i.test(text))) return lines;
  let next = Number(first.text.replace(/\.$/, ""));
  const counts = filled.map(({ text }) => (text === `${next}` || text === `${next}.`) && Boolean(++next));
  const alternates = counts.every((each, at) => each || counts[at - 1]);
  const gutter = alternates ? filled.filter((_, at) => counts[at]) : filled.slice(0, counts.indexOf(false));
  if (gutter.length < 2 && !isCounting(first.text)) return lines;
  const places = new Set([first, ...gutter].map(({ at }) => at));
  return lines.map((line, at) => (places.has(at) ? undefined : line));
}

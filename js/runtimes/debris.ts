// Takes out of a source what came with it from a blog, a chat or a notebook. The full engine must be loaded.
import { languageOfSource } from "../lib/wasm/stepladder.js";
import type { Debris } from "./debris-notes.ts";
import { isFilled, type Lines, withoutGutter, withoutNumbers } from "./debris-numbers.ts";
import { visible, ZERO_WIDTH } from "./debris-signs.ts";
import { masked, NOT_CODE, statementsOf, surelyRead } from "./debris-syntax.ts";
import type { Language, Note } from "./runtime.ts";

interface Setting {
  language: Language;
  /** It is a piece of a program, and keeps its indent. */
  isFragment?: boolean;
}

/** `refused` says whether a judge is sure to refuse the line as it was. Without it, that holds of any that changed. */
type Step = (lines: Lines, setting: Setting) => { lines: Lines; refused?(at: number): boolean };

const FENCE = /^\s*(?:`{3,}[^`]*|~{3,}(?:python3?|py|c|cpp|c\+\+|java)?)$/;
const LANGUAGE_LABEL = /^(?:python3?|py|c|cpp|c\+\+|java)$/i;
const BUTTON_LABEL =
  /^(?:(?:Colored by Color Scripter\s*)?cs|Colored by Color Scripter|Copy(?: [Cc]ode)?|Edit|(?:코드 )?복사(?:하기)?|편집)$/;
/** Only well-known names, since `%mod` may be a learner's own broken line. */
const MAGIC =
  /^(?:%%\w|![a-z./]|%(?:time|timeit|l?prun|memit|run|pip|conda|cd|ls|pwd|env|reset|(?:re)?load(?:_ext)?|autoreload|matplotlib|config|whos?|debug|pdb)(?:\s|$))/;

const detectLanguage = (text: string): Language | undefined => languageOfSource(visible(text));
const textOf = (lines: Lines): string[] => lines.map((line) => line ?? "");
const indentOf = (line: string): string => line.slice(0, line.search(/[^ \t]|$/));

/** Keeps the block that is likeliest to be the program. */
const fence: Step = (lines, { language }) => {
  const text = textOf(lines);
  const fences = masked(text, language).flatMap((line, at) => (FENCE.test(visible(line).trimEnd()) ? [at] : []));
  if (fences.length === 0) return { lines };
  const blocks = [-1, ...fences].map((start, index) => {
    const end = fences[index] ?? lines.length;
    const code = text.slice(start + 1, end).join("\n");
    const [found, isInside] = [detectLanguage(code), index % 2 === 1 && index < fences.length];
    return {
      start,
      end,
      size: code.trim().length,
      rank: (found ? 4 : 0) + (isInside ? 2 : 0) + Number(found === language),
    };
  });
  const { start, end } = blocks.reduce((best, each) =>
    (each.rank - best.rank || each.size - best.size) > 0 ? each : best,
  );
  const read = surelyRead(text, language);
  const first = fences.find((at) => read[at]);
  if (first === undefined) return { lines };
  return { lines: lines.map((line, at) => (start < at && at < end ? line : undefined)), refused: (at) => at === first };
};

/** Where the code has them, so have its strings, as in `split(" ")`. */
const invisibles: Step = (lines, { language }) => {
  const text = textOf(lines);
  const read = surelyRead(text, language);
  // Java passes over those of no width in a name.
  const allowed = new RegExp(`([a-zA-Z_]\\d{0,9})${ZERO_WIDTH.source}+`, "g");
  const code = masked(text, language).map((line) => (language === "java" ? line.replace(allowed, "$1") : line));
  const first = code.findIndex((line, at) => read[at] && visible(line) !== line);
  return { lines: first < 0 ? lines : lines.map((line) => line && visible(line)), refused: (at) => at === first };
};

/** What a highlighter shows above and below the code. */
const labels: Step = (lines, { language }) => {
  const text = textOf(lines).map((line) => line.trim());
  const isButton = (line: string): boolean => line === "" || BUTTON_LABEL.test(line);
  const first = text.findIndex((line) => !isButton(line) && !LANGUAGE_LABEL.test(line));
  const last = text.findLastIndex((line) => !isButton(line));
  const code = text.slice(first, last + 1).join("\n");
  if (first < 0 || !detectLanguage(code) || code.endsWith("\\")) return { lines };
  const kept = lines.map((line, at) => ((at < first || at > last) && isFilled(line) ? undefined : line));
  // Color Scripter's table has its last cell on the code's last line.
  if (/^1\s+2\s/.test(code)) kept[last] = kept[last]?.replace(/\t(?:Colored by Color Scripter\t)?cs$/, "");
  // To Python one word is a name, which the program may have defined, or may never reach.
  const [names, mayEnd] = [new Set(code.split(/[^\p{L}\w]+/u)), /exit\b|\bquit\b|SystemExit|import \*/.test(code)];
  const mayRun = (word = ""): boolean => !word.includes(" ") && (mayEnd || names.has(word));
  return { lines: kept, refused: (at) => language !== "python" || at <= last || !mayRun(text[at]) };
};

const numbers: Step = (lines, { isFragment = false }) => ({ lines: withoutNumbers(lines, isFragment) });

/** To Python a number is a statement, which is in the way only before an indented line. */
const gutter: Step = (before, { language }) => {
  const lines = withoutGutter(before);
  if (language !== "python" || lines === before) return { lines };
  const [start, end] = [lines.findIndex(isFilled), lines.findLastIndex((line, at) => line !== before[at])];
  const isInTheWay = [...statementsOf(textOf(lines))].some(
    ([at, line]) => start < at && at < end + 2 && indentOf(line),
  );
  return { lines, refused: (at) => isInTheWay || /\d\s+\d/.test(before[at] ?? "") };
};

/** A session at Python's prompt. Its other lines are what was printed, unless they are indented. */
const prompts: Step = (lines, { language }) => {
  const first = lines.find(isFilled) ?? "";
  if (language !== "python" || !first.trimStart().startsWith(">>>")) return { lines };
  const margin = indentOf(first).length;
  const typed = (line: string): string | undefined => {
    if (/^(>>>|\.\.\.)/.test(line)) return line.replace(/^... ?/, "");
    return /^\S/.test(line) ? undefined : line;
  };
  return { lines: lines.map((line) => line && typed(line.slice(Math.min(margin, indentOf(line).length)))) };
};

function straightened(token: string): string {
  const [quote, any] = /^['‘’]/.test(token) ? ["'", /^['‘’]+$/] : ['"', /^["“”„]+$/];
  const size = token.length >= 6 && any.test(token.slice(0, 3)) ? 3 : 1;
  const [open, close] = [token.slice(0, size), token.slice(-size)];
  if (token.length < 2 || !any.test(open)) return token;
  if (any.test(close)) return quote.repeat(size) + token.slice(size, -size) + quote.repeat(size);
  // A straight quote that only a curly one closes has run on to the end of its line.
  return open === quote ? token.replace(quote === "'" ? /[‘’]/g : /[“”]/g, quote) : token;
}

const quotes: Step = (lines, { language }) => {
  const text = textOf(lines);
  const [read, straight] = [
    surelyRead(text, language),
    text.join("\n").replace(NOT_CODE[language], straightened).split("\n"),
  ];
  return { lines: lines.map((line, at) => line && straight[at]), refused: (at) => read[at] ?? true };
};

/** A selection often begins after the first line's indent, so that line may lack it. */
const indent: Step = (lines, { language, isFragment }) => {
  if (language !== "python" || isFragment) return { lines };
  const statements = [...statementsOf(textOf(lines))].filter(([, line]) => !MAGIC.test(line));
  const skipsFirst = /^(import|from) /.test(statements[0]?.[1] ?? "");
  const indented = statements.slice(Number(skipsFirst));
  const [first, line = ""] = indented[0] ?? [];
  const common = indentOf(line);
  if (!common || /^\s*[\\\f]/.test(line) || !indented.every(([, each]) => each.startsWith(common))) return { lines };
  return {
    lines: lines.map((each) => (each?.startsWith(common) ? each.slice(common.length) : each)),
    refused: (at) => at === first,
  };
};

/** `%time` runs the statement after it, which therefore stays. Other languages have one only at the top, to save a cell. */
const magics: Step = (lines, { language }) => {
  const top = lines.findIndex(isFilled);
  const statements = language === "python" ? statementsOf(textOf(lines)) : undefined;
  const without = (line: string | undefined, at: number): string | undefined => {
    const mayBe = statements ? statements.has(at) : at === top && line?.startsWith("%%");
    if (!line || !mayBe || !MAGIC.test(line.trimStart())) return line;
    const [margin, statement] = [indentOf(line), /^\s*%time\s+(\S.*)/.exec(line)?.[1]];
    return statement || margin ? margin + (statement ?? "pass") : undefined;
  };
  return { lines: lines.map(without) };
};

/** From the outside in. */
const STEPS: [Debris, Step][] = [
  ["markdown-fence", fence],
  ["invisible-characters", invisibles],
  ["highlighter-label", labels],
  ["line-numbers", numbers],
  ["line-numbers", gutter],
  ["prompts", prompts],
  ["curly-quotes", quotes],
  ["common-indent", indent],
  ["notebook-magic", magics],
];

/** As an editor holds it. */
export const plainText = (source: string): string => source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

function sweep(source: string, setting: Setting, steps = STEPS): { lines: Lines; removed: Debris[]; notes: Note[] } {
  let lines: Lines = plainText(source).split("\n");
  const [removed, notes] = [new Set<Debris>(), new Map<Debris, Note>()];
  for (const [kind, step] of steps) {
    const { lines: after, refused = () => true } = step(lines, setting);
    const changed = lines.flatMap((line, at) => (line === after[at] ? [] : [at]));
    const first = changed.find(refused);
    if (changed.length > 0) removed.add(kind);
    if (first !== undefined && !notes.has(kind)) notes.set(kind, { kind, line: first + 1 });
    lines = after;
  }
  return { lines, removed: [...removed], notes: [...notes.values()] };
}

const joined = (lines: Lines): string => lines.filter((line) => line !== undefined).join("\n");

/** The source as it is judged, and what a judge would have refused in it. Every line keeps its number. */
export function cleanSource(source: string, language: Language): { code: string; notes: Note[] } {
  const { lines, notes } = sweep(source, { language });
  if (notes.length === 0) return { code: plainText(source), notes };
  // An empty line would end one that is continued.
  const code = lines.map((line, at) => line ?? (lines[at - 1]?.endsWith("\\") ? "\\" : ""));
  return { code: code.join("\n"), notes };
}

/** The source for an editor, without the lines that were all debris. A gutter goes even where Python would run it. */
export function tidySource(source: string, setting: Setting): { code: string; removed: Debris[] } {
  const { lines, removed, notes } = sweep(source, setting);
  const isDebris = notes.length > 0 || removed.includes("line-numbers");
  return isDebris ? { code: joined(lines), removed } : { code: plainText(source), removed: [] };
}

/** A notebook's cell as plain Python. IPython itself takes these out before it runs one. */
export function cellCode(cell: string): string {
  const steps = STEPS.filter(([, step]) => [prompts, indent, magics].includes(step));
  return joined(sweep(cell, { language: "python" }, steps).lines);
}

/** The language of a source. The prose around a fence has no say. */
export function languageUnderDebris(source: string): Language | undefined {
  const language = detectLanguage(source);
  return detectLanguage(tidySource(source, { language: language ?? "python" }).code) ?? language;
}

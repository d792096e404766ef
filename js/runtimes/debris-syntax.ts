// Tells code from strings and comments, in a source that need not compile.
import type { Language } from "./runtime.ts";

const { raw } = String;

// A closing mark is always optional, so that nothing is scanned twice.
const quoted = (open: string, close = open, field = ""): string =>
  raw`${open}(?:\\[^]|${field}(?!${close})[^\n])*(?:${close})?`;
const long = (open: string, close = open): string => raw`${open}(?:\\[^]|(?!${close})[^])*(?:${close})?`;

const STRINGS = [quoted('"'), quoted("'"), quoted("[“”„]", '[“”"]'), quoted("[‘’]", "[‘’']")];
const TEXT_BLOCKS = [long('"""'), long("[“”]{3}", '[“”"]{3}')];
const BLOCK_COMMENT = raw`/\*[^]*?(?:\*/|$)`;
/** A field of an f-string may hold the string's own quote. */
const F_STRINGS = ['"', "'"].map((quote) =>
  quoted(raw`(?<=\b(?:[rR]?[fF]|[fF][rR]))${quote}`, quote, raw`\{\{|\{[^{}\n]*\}|`),
);
const RAW_STRING = raw`(?<=\b(?:u8|[uUL])?R)"(?<tag>[^\s()\\]{0,16})\([^]*?(?:\)\k<tag>"|$)`;
const GROUPED_NUMBER = raw`\b\d\w*(?:'\w+)+`;

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "g");
const OF_C = anyOf(raw`//(?:\\[ \t]*\n|[^\n])*`, BLOCK_COMMENT, RAW_STRING, GROUPED_NUMBER, ...STRINGS);

/** Matches each string and comment. A string may have curly quotes. */
export const NOT_CODE: Record<Language, RegExp> = {
  python: anyOf(raw`#[^\n]*`, ...TEXT_BLOCKS, long("'''"), long("[‘’]{3}", "[‘’']{3}"), ...F_STRINGS, ...STRINGS),
  java: anyOf(raw`//[^\n]*`, BLOCK_COMMENT, ...TEXT_BLOCKS, ...STRINGS),
  cpp: OF_C,
  c: OF_C,
};

/** Each line with `"` for every character of a string or a comment. */
export function masked(lines: readonly string[], language: Language): string[] {
  const hide = (token: string): string => token.replace(/[^\n]+/g, ({ length }) => '"'.repeat(length));
  return lines.join("\n").replace(NOT_CODE[language], hide).split("\n");
}

/** Whether what follows `before` is outside any string or comment. */
export const leadsToCode = (before: string, language: Language): boolean =>
  masked([`${before} `], language)
    .at(-1)
    ?.endsWith(" ") ?? true;

/** For each line, whether every compiler reads it. Some pass over a pragma, and all that is under an `#if`. */
export function surelyRead(lines: readonly string[], language: Language): boolean[] {
  let depth = 0;
  return lines.map((line) => {
    if (language === "python" || language === "java") return true;
    const directive = /^\s*#\s*(if|endif|pragma)/.exec(line)?.[1];
    if (directive === "if") depth++;
    if (directive === "endif" && depth > 0) depth--;
    return depth === 0 && !directive;
  });
}

/** The lines of Python on which a statement begins, each without its comment and the insides of its strings. */
export function statementsOf(lines: readonly string[]): Map<number, string> {
  const statements = new Map<number, string>();
  let [depth, goesOn] = [0, false];
  // With its line breaks hidden too, a long string is one line, and `at` counts past them.
  const hide = (token: string): string =>
    token[0] === "#" ? "" : `"${token.replace(/[^\n]+/g, "").replace(/\n/g, "\r")}`;
  let at = 0;
  for (const line of lines.join("\n").replace(NOT_CODE.python, hide).split("\n")) {
    const begins = depth === 0 && !goesOn && line.trim() !== "";
    if (begins) statements.set(at, line);
    at += line.split("\r").length;
    // A shell line's brackets need not match.
    if (begins && /^\s*[%!]/.test(line)) continue;
    for (const [bracket] of line.matchAll(/[()[\]{}]/g))
      depth = Math.max(0, depth + ("([{".includes(bracket) ? 1 : -1));
    goesOn = line.endsWith("\\");
  }
  return statements;
}

// The files that a command runs. They are read only to word advice, never to reach a verdict.
import { readFileSync, statSync } from "node:fs";
import { basename, delimiter, join } from "node:path";

const SCRIPT = /^[^-].*\.(py|[cm]?js|ts|java|jar|kts?|rb|php|go|swift|lua|pl)$/i;
const COMMENTS = /(^|\s)(#|\/\/).*|\/\*[\s\S]*?\*\//g;
const MOST_BYTES = 16 << 20;

function contents(file: string): string {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= MOST_BYTES ? readFileSync(file, "latin1") : "";
  } catch {
    return "";
  }
}

/** The arguments that name a script. What follows `-c` or `-e` is code, however it ends. */
export const scriptsIn = (args: string[]): string[] =>
  args.filter((word, at) => SCRIPT.test(word) && !/^-[ce]$/.test(args[at - 1] ?? ""));

function classFiles(args: string[]): string[] {
  const path = args.find((_, at) => /^(-cp|-classpath|--class-path)$/.test(args[at - 1] ?? "")) ?? ".";
  return path
    .split(delimiter)
    .flatMap((folder) => args.map((name) => join(folder, `${name.replaceAll(".", "/")}.class`)));
}

/** A command's scripts without their comments or, if it has none, the bytes of its compiled program. */
export function codeOf(command: string, args: string[]): string {
  const scripts = scriptsIn([command, ...args]);
  if (scripts.length > 0) return scripts.map((file) => contents(file).replace(COMMENTS, "")).join("\n");
  if (/^java(\.exe)?$/i.test(basename(command))) return classFiles(args).map(contents).join("\n");
  return contents(command) || contents(`${command}.exe`);
}

/** Whether the code can be seen to store into a memo. */
export const storesInMemo = (code: string): boolean => /\b(memo|cache)\w*\[.*\]\s*=[^=]/i.test(code);

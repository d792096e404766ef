// A learner's source as a file: its limit, and the language that its name tells.
import type { Language } from "./runtime.ts";

/** For a program from anywhere: a paste, a file or a link. */
export const MOST_CHARACTERS = 1 << 20;

const ENDINGS: Record<string, Language> = {
  py: "python",
  ipynb: "python",
  c: "c",
  cpp: "cpp",
  cc: "cpp",
  cxx: "cpp",
  java: "java",
};

export function languageOfFile(name: string): Language | undefined {
  const ending = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
  return Object.hasOwn(ENDINGS, ending) ? ENDINGS[ending] : undefined;
}

/** What an archive, an editor or a package manager leaves in a folder. */
export const isClutter = (name: string): boolean => /^(\.|__MACOSX$|__pycache__$|node_modules$|venv$)/.test(name);

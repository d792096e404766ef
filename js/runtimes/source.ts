// A learner's source as it is pasted or saved: which language it is.
import { visible } from "./debris-signs.ts";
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

/** The first language with a match wins, so C comes after C++. */
const SIGNS: [Language, RegExp][] = [
  [
    "java",
    /^\s*import\s+(static\s+)?javax?\.|\b(System\.(out|in)|IO\.readln)\b|\bpublic\s+(final\s+)?class\s+\w[^:\n]{0,200}$/m,
  ],
  ["java", /\b(int|long|boolean|String)\s*(\[\s*\]\s*)+\w+\s*[,)=;]|\bsolution\s*\([^)]{0,200}\[\]\[\]\s*\)\s*\{/],
  ["cpp", /^\s*#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd::|\bvector\s*</m],
  ["c", /^\s*#\s*include\s*[<"]|^\s*(int|void)\s+(main|solution)\s*\(/m],
  ["python", /^\s*def\s+\w+\s*\(|^\s*(import\s+\w+|from\s+[\w.]+\s+import\b)|\b(input|print)\s*\(|\bsys\.stdin\b/m],
];

/** What only C++ allows, in a program that includes only C's headers. */
const BEYOND_C = /^\s*(template\s*<|class\s+\w+)|\bnew\s+\w+\s*[[(]|\b(int|bool|long)\s*&\s*\w+\s*[,)=]/m;

const LINE_NUMBER_OR_PROMPT = /^\s*(\d+\s*[.:)|│]?|>>>)/;

export function languageOfFile(name: string): Language | undefined {
  const ending = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
  return Object.hasOwn(ENDINGS, ending) ? ENDINGS[ending] : undefined;
}

/** What an archive, an editor or a package manager leaves in a folder. */
export const isClutter = (name: string): boolean => /^(\.|__MACOSX$|__pycache__$|node_modules$|venv$)/.test(name);

/** Undefined for a text that is no program, such as a puzzle. */
export function detectLanguage(source: string): Language | undefined {
  // Blank lines would make the patterns that start a line quadratic.
  const code = visible(source.slice(0, 100_000))
    .split(/[\r\n]/)
    .map((line) => line.replace(LINE_NUMBER_OR_PROMPT, "").trim())
    .filter((line) => line && !/^(\/\/|#(?!\s*include\b))/.test(line))
    .join("\n");
  const language = SIGNS.find(([, sign]) => sign.test(code))?.[0];
  return language === "c" && BEYOND_C.test(code) ? "cpp" : language;
}

import type { Language as Grammar } from "../../../js/lib/wasm/stepladder.js";
import type { Language } from "../../../js/runtimes/runtime.ts";

export const LANGUAGES: Record<Language, { name: string; file: string }> = {
  python: { name: "Python", file: "main.py" },
  cpp: { name: "C++", file: "main.cpp" },
  c: { name: "C", file: "main.c" },
  java: { name: "Java", file: "Main.java" },
};

/** C is coloured, and its values are written, as C++ is. */
export const shownAs = (language: Language): Grammar => (language === "c" ? "cpp" : language);

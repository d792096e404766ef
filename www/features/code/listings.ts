import type { Language } from "../../../lib/wasm/stepladder.js";
import { LANGUAGES } from "../../model/view.ts";

export interface Line {
  text: string;
  /** The steps that happen on this line. */
  tags: string[];
}

const files = import.meta.glob<string>("../../listings/**/*.{py,cpp,java}", {
  query: "?raw",
  import: "default",
  eager: true,
});
const TAGS = /\s*(?:#|\/\/)((?: @[\w-]+)+)$/;

/** A program's lines, with their tags taken off. */
export function listing(name: string, language: Language): Line[] {
  const source = files[`../../listings/${name}.${LANGUAGES[language].extension}`] ?? "";
  return source
    .trimEnd()
    .split("\n")
    .map((line) => ({ text: line.replace(TAGS, ""), tags: TAGS.exec(line)?.[1]?.split(" @").slice(1) ?? [] }));
}

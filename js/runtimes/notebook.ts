// A Jupyter notebook is read as the program in its code cells.
import { type Catalogue, catalogue } from "../lib/words/catalogue.ts";
import { cellCode, plainText } from "./debris.ts";
import { isNotebook } from "./debris-signs.ts";
import { MOST_CHARACTERS } from "./source.ts";

/** Saved pictures make a notebook far larger than its code. */
const MOST_NOTEBOOK_BYTES = 32 << 20;

/** Under any other cell magic, such as `%%bash`, a cell is not Python. */
const OVER_PYTHON = /^%%(time|timeit|capture|prun|python3?|(writefile|file)\s.*\.py)(\s|$)/;

const DAMAGED: Catalogue<string> = catalogue(
  "The notebook is damaged or cut short. Save it again, or copy its code into a .py file.",
  "노트북이 손상되었거나 중간에 잘렸습니다. 다시 저장하거나 코드를 .py 파일에 옮기세요.",
);
const NO_PYTHON: Catalogue<string> = catalogue(
  "The notebook has no cell of Python code.",
  "노트북에 Python 코드 셀이 없습니다.",
);

export class UnreadableNotebook extends Error {
  constructor(readonly words: Catalogue<string>) {
    super(words.en);
  }
}

interface Notebook {
  cells: { cell_type: string; source: string | string[] }[];
  metadata?: { kernelspec?: { language?: string } };
}

function pythonCells(text: string): string[] {
  try {
    const { cells, metadata }: Notebook = JSON.parse(plainText(text));
    const code = cells.filter((cell) => cell.cell_type === "code").map(({ source }) => [source].flat().join(""));
    if (!/python/i.test(metadata?.kernelspec?.language ?? "python")) return [];
    return code.filter((cell) => !/^\s*%%/.test(cell) || OVER_PYTHON.test(cell.trimStart()));
  } catch {
    throw new UnreadableNotebook(DAMAGED);
  }
}

/** The largest file of this name that is worth reading. Its source is still held to `MOST_CHARACTERS`. */
export const mostBytesOf = (fileName: string): number =>
  isNotebook("", fileName) ? MOST_NOTEBOOK_BYTES : MOST_CHARACTERS;

/** A notebook's code, or any other text as it is. Throws `UnreadableNotebook`. */
export function sourceIn(text: string, fileName?: string): string {
  if (!isNotebook(text, fileName)) return text;
  const cells = pythonCells(text)
    .map((cell) => cellCode(cell).trimEnd())
    .filter(Boolean);
  if (cells.length === 0) throw new UnreadableNotebook(NO_PYTHON);
  return `${cells.join("\n\n")}\n`;
}

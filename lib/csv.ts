// CSV as a spreadsheet wants it.

export type Cell = string | number | undefined;

/** What a spreadsheet would run as a formula, even after spaces or in full-width form. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // macOS spells Korean file names letter by letter, which Windows shows apart.
  const text = cell.normalize("NFC");
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The byte order mark tells Excel that it is UTF-8. Give a number as a number: the text `-1` stays text. */
export const writeCsv = (rows: readonly (readonly Cell[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;

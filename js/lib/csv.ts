// CSV as a spreadsheet wants it.

export type Cell = string | number | Date | undefined;

/** What a spreadsheet would run as a formula, even after spaces or in full-width form. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** What it would turn into a date or another number, such as `3-12` or `007`. A plain whole number comes to no harm. */
const NUMERIC = /^(?!(0|[1-9]\d{0,10})$)\d[\d\s/.,:%-]*(e\d+)?$/i;

function field(cell: Cell): string {
  // In the local time zone, and in a form that a spreadsheet reads as a time.
  if (cell instanceof Date) return cell.toLocaleString("sv");
  if (typeof cell !== "string") return String(cell ?? "");
  // macOS spells Korean file names letter by letter, which Windows shows apart.
  const text = cell.normalize("NFC");
  const inert = FORMULA.test(text) || NUMERIC.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The byte order mark tells Excel that it is UTF-8. Give a number as a number: the text `-1` stays text. */
export const writeCsv = (rows: readonly (readonly Cell[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;

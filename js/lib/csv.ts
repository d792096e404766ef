// CSV as a spreadsheet wants it.
// This build of it brings its own `Buffer`, so it serves the page and the command alike.
import { stringify } from "csv-stringify/browser/esm/sync";

export type Cell = string | number | Date | undefined;

/** What a spreadsheet would run as a formula, even after spaces or in full-width form. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** What it would turn into a date or another number, such as `3-12` or `007`. A plain whole number comes to no harm. */
const NUMERIC = /^(?!(0|[1-9]\d{0,10})$)\d[\d\s/.,:%-]*(e\d+)?$/i;

function asText(cell: string): string {
  // macOS spells Korean file names letter by letter, which Windows shows apart.
  const text = cell.normalize("NFC");
  return FORMULA.test(text) || NUMERIC.test(text) ? `'${text}` : text;
}

/** The byte order mark tells Excel that it is UTF-8. Give a number as a number: the text `-1` stays text. */
export const writeCsv = (rows: readonly (readonly Cell[])[]): string =>
  stringify([...rows], {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /[;\t\r\n]/,
    // A date is in the local time zone, and in a form that a spreadsheet reads as a time.
    cast: { string: asText, date: (date) => date.toLocaleString("sv") },
  });

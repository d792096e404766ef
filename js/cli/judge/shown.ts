// Other people's text, made fit for a terminal.

/** A program's output must not steer the terminal. */
export const printable = (text: string): string => text.replace(/\r/g, "").replace(/[^\P{Cc}\n\t]/gu, "�");
export const indented = (text: string): string => printable(text).trimEnd().replace(/^/gm, "  ");
export const quoted = (file: string): string => (/^[\w./-]+$/.test(file) ? file : `"${file}"`);

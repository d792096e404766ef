// A paper's two ways out: the printer, and a file that needs nothing else.
import { h } from "preact";
import { markup, type Paper, sheetStyle } from "./pages.tsx";
import style from "./sheet.css?inline";

export function paperFile({ title, pages }: Paper, lang: string): Blob {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=840">${markup(h("title", null, title))}`;
  const start = `<!doctype html>\n<html lang="${lang}">${head}<style>${style}</style>\n`;
  return new Blob([start, ...pages, "\n</html>\n"], { type: "text/html" });
}

/** The frame stays until the next print, since some browsers return before their dialog has closed. */
export function printPaper({ title, pages }: Paper, lang: string): void {
  document.querySelector(".paper-frame")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "paper-frame", title, inert: true });
  const view = document.body.appendChild(frame).contentWindow;
  if (!view) return;
  view.document.open();
  view.document.write("<!doctype html><body>");
  view.document.close();
  view.document.title = title;
  view.document.documentElement.lang = lang;
  view.document.adoptedStyleSheets = [sheetStyle(view)];
  view.document.body.innerHTML = pages.join("");
  view.print();
}

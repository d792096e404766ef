// What the tests of lessons have in common. Links are packed here by Node's own zlib, as `docs/formats.md` says.
import { readdirSync, readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { decodeLink, write } from "../../dist/lib/wasm/stepladder.js";

export function ourLessons(kind) {
  const folder = new URL(`../../content/lessons/${kind}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));
}

/** The plain text of a page's puzzle. */
export function puzzleOf({ view }) {
  const { kind, puzzle } = decodeLink(view);
  return write(kind, puzzle, null);
}

export const lessonOf = (pages, more = {}) => ({
  format: "stepladder-lesson",
  version: 1,
  id: "test",
  title: { en: "A test" },
  pages,
  ...more,
});

export const pack = (text) => deflateSync(text).toString("base64url");
export const linkTo = (lesson) => `#lesson/${pack(JSON.stringify(lesson))}`;
export const lessonIn = (link) => JSON.parse(inflateSync(Buffer.from(link.split("#lesson/")[1], "base64url")));

export async function openLink(app, fragment) {
  await app.page.goto("about:blank");
  await app.page.goto(app.site + fragment);
  await app.board.first().waitFor();
}

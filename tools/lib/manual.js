// Renders docs/ and the licence notices as one page, which Help opens. It needs no script and no other file, so the
// single file can carry it. Its style sheet shows the article that the address names.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { root } from "./shell.js";

const DOCS = join(root, "docs");
export const MANUAL_STYLE = readFileSync(join(root, "www/features/help/manual.css"), "utf8");
export const markdown = new MarkdownIt().use(cjkFriendly);

/**
 * A heading's anchor, as GitHub makes it.
 * @param {string} heading
 */
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

/**
 * @param {string} name That of its file in docs/, less the `.md`.
 * @param {string} text
 */
function article(name, text) {
  const blocks = markdown.parse(text, {});
  for (const [index, block] of blocks.entries()) {
    if (block.type === "heading_open") block.attrSet("id", `${name}/${anchorOf(blocks[index + 1]?.content ?? "")}`);
    for (const token of block.children ?? []) {
      if (token.type === "image") {
        const picture = readFileSync(join(DOCS, String(token.attrGet("src"))));
        token.attrSet("src", `data:image/webp;base64,${picture.toString("base64")}`);
      }
      if (token.type === "link_open") token.attrs = linkAttributes(name, String(token.attrGet("href")));
    }
  }
  const html = markdown.renderer.render(blocks, markdown.options, {});
  // Both may scroll sideways, so the keyboard must reach them.
  const reachable = html.replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return `<article id="${name}" lang="${name.endsWith(".ko") ? "ko" : "en"}">${reachable}</article>`;
}

/**
 * @param {string} from
 * @param {string} target
 * @returns {[string, string][]}
 */
function linkAttributes(from, target) {
  // The rest of the repository is not in the page, so a link to it is left as plain words.
  if (target.startsWith("../")) return [];
  if (target.startsWith("https:")) return [["href", target]];
  const [file = "", anchor] = target.split("#");
  return [["href", `#${file.replace(/\.md$/, "") || from}${anchor ? `/${anchor}` : ""}`]];
}

/** @param {string} licences */
export function manual(licences) {
  const names = readdirSync(DOCS).flatMap((file) => /^.*(?=\.md$)/.exec(file) ?? []);
  const [, contents = ""] = /^## Docs$(.*?)^## /ms.exec(readFileSync(join(root, "README.md"), "utf8")) ?? [];
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Stepladder</title>
<link rel="icon" href="data:,"><style>${MANUAL_STYLE}</style></head><body><main>
${article("contents", `# Stepladder${contents.replaceAll("](docs/", "](")}`)}
${names.map((name) => article(name, readFileSync(join(DOCS, `${name}.md`), "utf8"))).join("\n")}
<article id="licences"><h1>Licences</h1><pre>${markdown.utils.escapeHtml(licences)}</pre></article>
</main></body></html>`;
}

// A page's text as HTML. The text is someone else's: it can hold no markup of its own, and loads nothing.
import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";

/** What stands for each `{name}`. Any other name stays as it is written. */
export type Figures = Readonly<Record<string, string>>;

// Without `lheading`, a `---` is a rule even straight under a line of text.
const parser = new MarkdownIt({ html: false, breaks: true }).disable(["image", "lheading"]).use(cjkFriendly);
parser.validateLink = (url) => /^https?:\/\//i.test(url);

/** With `toRule`, it stops before the first `---` line. */
export function markdownHtml(markdown: string, figures: Figures, toRule = false): string {
  const all = parser.parse(markdown, {});
  const rule = all.findIndex(({ type, level }) => type === "hr" && level === 0);
  const blocks = toRule && rule >= 0 ? all.slice(0, rule) : all;
  for (const token of blocks.flatMap((block) => [block, ...(block.children ?? [])])) {
    if (token.type === "text")
      token.content = token.content.replace(/\{(\w+)\}/g, (written, name: string) =>
        Object.hasOwn(figures, name) ? (figures[name] ?? written) : written,
      );
    // The lesson's title stands over these.
    if (token.type.startsWith("heading_")) token.tag = "h3";
    if (token.type === "link_open") {
      token.attrSet("target", "_blank");
      token.attrSet("rel", "noopener noreferrer");
    }
    // The page's policy allows no inline style, which is how a column is aligned.
    const alignment = token.attrGet("style");
    if (alignment) token.attrs = [["class", String(alignment).replace("text-align:", "align-")]];
  }
  return parser.renderer.render(blocks, parser.options, {});
}

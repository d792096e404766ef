// The docs stay short, their links lead somewhere, and the guides call things what the page calls them.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { sourcesIn } from "../../tools/lib/layers.js";
import { anchorOf, markdown } from "../../tools/lib/manual.js";
import { root } from "../../tools/lib/shell.js";

const DOCS = [
  ...["README.md", "README.ko.md", "CHANGELOG.md", "tests/fuzz/README.md"],
  ...readdirSync(join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`),
].filter((path) => path.endsWith(".md"));

const read = (path) => readFileSync(join(root, path), "utf8");
const tokensOf = (path) => markdown.parse(read(path), {}).flatMap((block) => [block, ...(block.children ?? [])]);
/** The text of each element of one kind. */
const textsOf = (path, opening) =>
  tokensOf(path).flatMap((token, index, all) => (token.type === opening ? all[index + 1].content : []));

test("the English docs have at most 20,000 words, as `wc -w` counts", () => {
  const words = DOCS.filter((path) => !path.endsWith(".ko.md")).flatMap((path) => read(path).match(/\S+/g));
  assert.ok(words.length <= 20_000, `They have ${words.length}.`);
});

test("every relative link, anchor and picture is there", () => {
  const links = DOCS.flatMap((path) =>
    [
      ...tokensOf(path).flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []),
      ...(read(path).match(/(?<=<img src=")[^"]+/g) ?? []),
    ].map((target) => ({ path, target: decodeURI(target) })),
  ).filter(({ target }) => !target.startsWith("https:"));
  assert.ok(links.length > 50);
  const broken = links.filter(({ path, target }) => {
    const [file, anchor] = target.split("#");
    const reached = file ? join(dirname(path), file) : path;
    if (!existsSync(join(root, reached))) return true;
    return anchor !== undefined && !textsOf(reached, "heading_open").map(anchorOf).includes(anchor);
  });
  assert.deepEqual(broken, []);
});

test("every name that a guide prints in bold is one of the page's", () => {
  const source = ["www", "js/lib/words"].flatMap((folder) => [...sourcesIn(join(root, folder)).values()]).join();
  for (const guide of ["learner", "learner.ko", "teacher", "teacher.ko", "author"]) {
    const names = textsOf(`docs/${guide}.md`, "strong_open");
    assert.ok(names.length > 0, guide);
    assert.deepEqual(
      names.filter((name) => !source.includes(`"${name}"`)),
      [],
    );
  }
});

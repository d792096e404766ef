// What is shipped carries the notices of what it bundles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "./support.js";

const read = (path) => readFileSync(join(root, path), "latin1");
const versionOf = (name) => JSON.parse(read(`node_modules/${name}/package.json`)).version;

const PLAYER = ["preact", "@preact/signals-core", "lucide-preact", "@codemirror/view", "@lezer/common"];
const PAGE = [...PLAYER, "markdown-it", "linkify-it"];
const SHIPPED = {
  "dist/licences.txt": PAGE,
  "dist/site/licences.txt": PAGE,
  "dist/site/help.html": PAGE,
  "dist/stepladder.html": PAGE,
  "dist/player.js": PLAYER,
  "dist/site/player.js": PLAYER,
  "dist/lib/player/bundled-stage.js": PLAYER,
};

/** The paths in the wasm's panic messages are a witness that owes nothing to Cargo's list. */
const crates = new Set(
  read("dist/lib/wasm/stepladder_bg.wasm").match(/(?<=[/\\])[a-z][\w-]+(?=-\d+\.\d+\.\d+[/\\]src)/g),
);

for (const [path, packages] of Object.entries(SHIPPED)) {
  test(`${path} has the notices of its packages and crates, and of no tool`, () => {
    const shipped = read(path);
    const notices = shipped.slice(shipped.indexOf("#".repeat(32)));
    for (const name of packages) assert.ok(notices.includes(`${name} ${versionOf(name)} (`), name);
    assert.ok(crates.has("num-bigint") && crates.has("dlmalloc"));
    for (const name of crates) assert.match(notices, new RegExp(`(\\n|\\\\n)${name}[ ,]`), name);
    for (const holder of ["Jason Miller", "Marijn Haverbeke", "Lucide", "The Rust Project Developers"])
      assert.match(notices, new RegExp(`Copyright.{0,40}${holder}`, "i"), holder);
    assert.deepEqual(notices.match(/no licence file|\b(vite|typescript|proptest|serde_derive) \d/g), null);
  });
}

test("the runtimes' worker has the notice of its WASI shim", () => {
  assert.match(read("dist/site/runtimes/worker/bundled-worker.js"), /@bjorn3\/browser_wasi_shim \d.*Permission is/s);
});

test("the list of what is inside Pyodide is for the installed version, and the site has each text that it names", () => {
  const list = read("dist/site/runtimes/licences/README.txt");
  const { python } = JSON.parse(read("node_modules/pyodide/pyodide-lock.json")).info;
  for (const named of [`pyodide ${versionOf("pyodide")} `, `CPython ${python} `])
    assert.ok(list.includes(named), named);
  const texts = list.match(/\S+\.txt$/gm).map((name) => read(`dist/site/runtimes/licences/${name}`));
  for (const library of ["libffi", "zlib", "bzip2", "Zstandard", "expat", "libmpdec"])
    assert.ok(
      texts.some((text) => text.includes(`=\n${library}\n=`)),
      library,
    );
  for (const text of texts) assert.ok(read("dist/site/licences.txt").includes(text.trim()));
});

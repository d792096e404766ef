// Builds dist/: the wasm, the library and command, the site and the single file. Parts that are up to date are skipped.
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { copyRuntimes, packRuntimes } from "./runtimes.js";
import { setUp } from "./setup.js";
import { isFresh, root, runTool, say } from "./shell.js";
import { buildWasm } from "./wasm.js";

/** Drops the declarations that only the page uses, so that the library's types need no DOM or `esnext` lib. */
function trimDeclarations() {
  const file = join(root, "dist/lib/wasm/stepladder.d.ts");
  const [beforeLoader = ""] = readFileSync(file, "utf8").split("export type InitInput");
  writeFileSync(file, beforeLoader.replace(/^.*(Symbol\.dispose|HTMLCanvasElement).*\n/gm, ""));
}

/** The library carries its one package, so that a browser can import it with no bundler. */
function carryCache() {
  const [from, engine] = [join(root, "node_modules/lru-cache"), join(root, "dist/lib/engine.js")];
  const code = readFileSync(join(from, "dist/esm/browser/index.min.js"), "utf8").replace(/\/\/# sourceMap.*/, "");
  writeFileSync(
    join(root, "dist/lib/lru-cache.js"),
    `/*! lru-cache\n${readFileSync(join(from, "LICENSE.md"))}*/${code}`,
  );
  writeFileSync(engine, readFileSync(engine, "utf8").replace('"lru-cache"', '"./lru-cache.js"'));
}

async function buildLibrary() {
  if (isFresh("dist/cli/main.js", ["js", "tsconfig.json", "tsconfig.build.json"])) return;
  say("Building the library and the command");
  for (const folder of ["dist/lib", "dist/cli", "dist/runtimes"])
    rmSync(join(root, folder), { recursive: true, force: true });
  cpSync(join(root, "js/lib/wasm"), join(root, "dist/lib/wasm"), {
    recursive: true,
    filter: (path) => basename(path).startsWith("stepladder") || basename(path) === "wasm",
  });
  trimDeclarations();
  await packRuntimes();
  runTool("typescript/bin/tsc", ["-p", "tsconfig.build.json"]);
  carryCache();
  chmodSync(join(root, "dist/cli/main.js"), 0o755);
}

async function buildPage() {
  if (!existsSync(join(root, "www/index.html"))) return;
  const sources = [
    "www",
    "js",
    "docs",
    "README.md",
    "content/lessons",
    "content/starters",
    "tools/lib",
    "examples/article.html",
    "package-lock.json",
  ];
  // The player's stage lies in the library's folder, so it goes whenever that is built again.
  if (isFresh("dist/stepladder.html", [...sources, "dist/cli/main.js"])) return;
  say("Building the page");
  // Vite exists only once the set-up has run.
  const { buildSite } = await import("./site.js");
  await buildSite();
  await copyRuntimes();
}

/** @param {import("./wasm.js").Grade} [grade] */
export async function build(grade = "release") {
  const tools = setUp(grade !== "local");
  await Promise.all([buildWasm(grade, tools), tools]);
  await buildLibrary();
  await buildPage();
}

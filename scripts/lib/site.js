// Bundles the page into dist/site, and folds the same files into dist/stepladder.html.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { sandboxSources } from "./runtimes.js";
import { root } from "./shell.js";

const site = join(root, "dist/site");

/** @param {string} name */
const read = (name) => readFileSync(join(site, name));
/** @param {string | Buffer} content */
const hash = (content) => createHash("sha256").update(content).digest("base64");

/**
 * @param {string} html
 * @param {{ script: string, style: string, own: string }} sources `own` is where data and workers may come from.
 */
function withPolicy(html, { script, style, own }) {
  const policy = [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `connect-src ${own || "'none'"}`,
    `worker-src ${own} blob:`,
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html.replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`);
}

/**
 * @param {string} html
 * @param {string[]} assets
 */
function singleFile(html, assets) {
  /** @param {string} ending */
  const asset = (ending) => read(assets.find((name) => name.endsWith(ending)) ?? ending);
  // These two sequences would end or derail an inline script.
  const script = asset(".js")
    .toString()
    .replace(/<(\/script|!--)/gi, "\\x3C$1");
  const style = asset(".css").toString();
  const wasm = `<script id="wasm" type="application/wasm">${asset(".wasm").toString("base64")}</script>`;
  return withPolicy(html, { script: `'sha256-${hash(script)}'`, style: `'sha256-${hash(style)}'`, own: "" })
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
    .replace(/<script type="module"[^>]*><\/script>/, () => `${wasm}<script type="module">${script}</script>`);
}

export async function buildSite() {
  await build({
    configFile: false,
    root: join(root, "www"),
    base: "./",
    logLevel: "warn",
    worker: { format: "iife" },
    build: { outDir: site, emptyOutDir: true, modulePreload: false, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  });
  const html = read("index.html").toString();
  const assets = readdirSync(join(site, "assets")).map((name) => `assets/${name}`);
  const script = `'self' ${await sandboxSources()}`;
  writeFileSync(join(site, "index.html"), withPolicy(html, { script, style: "'self'", own: "'self'" }));

  const release = { version: hash(read("index.html")), files: ["./", ...assets] };
  const worker = readFileSync(join(root, "www/offline/service-worker.js"), "utf8");
  writeFileSync(join(site, "service-worker.js"), `const RELEASE = ${JSON.stringify(release)};\n${worker}`);
  writeFileSync(join(root, "dist/stepladder.html"), singleFile(html, assets));
}

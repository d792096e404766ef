// Bundles the page into dist/site, and again, whole, into dist/stepladder.html.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { crateNotices, licenceText, packageNotices, runtimeNotices } from "./licences.js";
import { MANUAL_STYLE, manual } from "./manual.js";
import { buildPlayer } from "./player.js";
import { sandboxSources } from "./runtimes.js";
import { root } from "./shell.js";
import { workerSource } from "./worker.js";

/**
 * What every bundle is built with. The notices are those of the wasm and the worker.
 * @typedef {{ target: string[], worker: import("vite").Plugin, notices: import("./licences.js").Notice[] }} Common
 */

/** @param {string | Buffer} content */
const hash = (content) => createHash("sha256").update(content).digest("base64");

/** The oldest that work. `www/app/old-browser.js` tells any older one so. */
const BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4"];
const OLD_BROWSER = readFileSync(join(root, "www/app/old-browser.js"), "utf8");

/** Only the hosted site can be installed. These files are in `www/public/`. */
const INSTALLABLE =
  '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-maskable.png">';

/**
 * @param {string} html
 * @param {{ script: string, style: string, own: string }} sources `own` is where data, workers and icons may come from.
 */
function withPolicy(html, { script, style, own }) {
  const policy = [
    "default-src 'none'",
    `script-src ${script} 'sha256-${hash(OLD_BROWSER)}' 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `connect-src ${own || "'none'"}`,
    `worker-src ${own} blob:`,
    `img-src ${own} data: blob:`,
    `manifest-src ${own || "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html
    .replace("<!-- old-browser -->", () => `<script>${OLD_BROWSER}</script>`)
    .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`);
}

/**
 * Gives the page's HTML, the paths of the files that go with it, and the notices of all that is in them.
 * @param {string} folder
 * @param {Common} common
 * @param {import("vite").BuildOptions} options
 */
async function bundle(folder, { target, worker, notices }, options) {
  const built = await build({
    configFile: false,
    root: join(root, "www"),
    base: "./",
    logLevel: "warn",
    plugins: [worker],
    build: {
      outDir: folder,
      target,
      emptyOutDir: true,
      modulePreload: false,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 4000,
      ...options,
    },
  });
  return {
    html: readFileSync(join(folder, "index.html"), "utf8"),
    assets: readdirSync(join(folder, "assets")).map((name) => `assets/${name}`),
    notices: [...notices, ...packageNotices(built)],
  };
}

/**
 * Each feature is a file of its own, which the page fetches on first use.
 * @param {Common} common
 */
async function buildHosted(common) {
  const site = join(root, "dist/site");
  const { html, assets, notices } = await bundle(site, common, {});
  // The engine is then on its way while the script is, and the service worker knows that the page needs it.
  const engine = `<link rel="preload" as="fetch" crossorigin href="./${assets.find((path) => /core_bg.*\.wasm$/.test(path))}">`;
  const page = withPolicy(html.replace("</head>", `${engine}${INSTALLABLE}</head>`), {
    script: `'self' ${await sandboxSources()}`,
    style: "'self'",
    own: "'self'",
  });
  writeFileSync(join(site, "index.html"), page);
  const licences = licenceText([...notices, ...runtimeNotices()]);
  for (const folder of [site, join(root, "dist")]) writeFileSync(join(folder, "licences.txt"), licences);
  writeFileSync(join(site, "help.html"), manual(licences));
  // Unlike an asset's, their names do not change with their contents.
  const fixed = [...readdirSync(join(root, "www/public")), "help.html"];
  const contents = fixed.map((name) => hash(readFileSync(join(site, name))));
  const release = { version: hash([page, ...assets, ...contents].join()), files: ["./", ...assets, ...fixed] };
  const worker = readFileSync(join(root, "www/features/offline/service-worker.js"), "utf8");
  writeFileSync(join(site, "service-worker.js"), `const RELEASE = ${JSON.stringify(release)};\n${worker}`);
}

/**
 * Everything is in the one file, since a page opened from disk can fetch nothing.
 * @param {Common} common
 */
async function buildSingleFile(common) {
  const folder = join(root, "build/single");
  const { html, assets, notices } = await bundle(folder, common, {
    cssCodeSplit: false,
    rolldownOptions: { output: { codeSplitting: false } },
  });
  /** @param {RegExp} name */
  const asset = (name) => readFileSync(join(folder, assets.find((path) => name.test(path)) ?? name.source));
  // These two sequences would end or derail an inline script.
  const script = asset(/index.*\.js$/)
    .toString()
    .replace(/<(\/script|!--)/gi, "\\x3C$1");
  const style = asset(/\.css$/).toString();
  const engine = readFileSync(join(root, "js/lib/wasm/stepladder_bg.wasm")).toString("base64");
  const wasm = `<script id="wasm" type="application/wasm">${engine}</script>`;
  const help = JSON.stringify(manual(licenceText(notices))).replaceAll("<", "\\u003c");
  const styles = [style, MANUAL_STYLE].map((sheet) => `'sha256-${hash(sheet)}'`).join(" ");
  const page = withPolicy(html, { script: `'sha256-${hash(script)}'`, style: styles, own: "" })
    .replace("</body>", () => `<script id="manual" type="application/json">${help}</script></body>`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
    .replace(/<script type="module"[^>]*><\/script>/, () => `${wasm}<script type="module">${script}</script>`);
  writeFileSync(join(root, "dist/stepladder.html"), page);
}

export async function buildSite() {
  const { plugin, notices } = await workerSource(BROWSERS);
  const common = { target: BROWSERS, worker: plugin, notices: [...notices, ...crateNotices()] };
  await buildHosted(common);
  await buildPlayer(common);
  await buildSingleFile(common);
}

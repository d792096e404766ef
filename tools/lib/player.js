// Bundles the stage of `<stepladder-player>` once, and gives it out as a module and inside one classic script.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, normalizePath } from "vite";
import { licenceComment, packageNotices } from "./licences.js";
import { root } from "./shell.js";

/** @typedef {import("./site.js").Common} Common */

const STYLES = "STEPLADDER_PLAYER_STYLES";
const ENGINE = "STEPLADDER_CARRIED_ENGINE";

/** Both texts go in after the bundling: the styles are not known before it, and the engine would only slow it. */
const VIRTUAL = new Map([
  ["virtual:player-styles", STYLES],
  ["virtual:carried-engine", ENGINE],
]);

/** @type {import("vite").Plugin} */
const carrying = {
  name: "carrying",
  enforce: "pre",
  resolveId: {
    filter: { id: /^virtual:|(^\.|\/engine)\/modules\.ts$/ },
    handler: (id) => (VIRTUAL.has(id) ? id : normalizePath(join(root, "www/engine/modules-carried.ts"))),
  },
  load: { filter: { id: /^virtual:/ }, handler: (id) => `export default globalThis.${VIRTUAL.get(id)};` },
};

/**
 * A shadow root has no `:root` or `body`, and its `rem` is the host's, which many sites shrink to 10 px.
 * @type {import("postcss").Plugin}
 */
const forShadowRoot = {
  postcssPlugin: "for-shadow-root",
  Once(sheet) {
    sheet.walkRules((rule) => {
      rule.selector = rule.selector.replace(/:root\b|^body\b/g, ".root");
    });
    sheet.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(/([\d.]+)rem\b/g, (_, rems) => `${rems * 16}px`);
    });
  },
};

/**
 * Gives a script that leaves the entry's exports in `var NAME`, its styles, and the notices of its packages.
 * @param {string} entry
 * @param {string} name
 * @param {Common} common
 */
async function bundle(entry, name, { target, worker }) {
  const built = await build({
    configFile: false,
    root: join(root, "www"),
    publicDir: false,
    logLevel: "warn",
    plugins: [worker, carrying],
    css: { postcss: { plugins: [forShadowRoot] } },
    build: {
      write: false,
      target,
      lib: { entry: join(root, entry), name, formats: ["iife"], cssFileName: name },
    },
  });
  const files = [built].flat().flatMap((each) => ("output" in each ? each.output : []));
  return {
    notices: packageNotices(built),
    script: files.map((file) => (file.type === "chunk" ? file.code : "")).join(""),
    styles: files.map((file) => (file.type === "asset" && file.fileName.endsWith(".css") ? file.source : "")).join(""),
  };
}

/**
 * A classic script is read in the encoding of the page that names it, so it keeps to ASCII.
 * @param {string} script
 */
const inAscii = (script) =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {Common} common */
export async function buildPlayer(common) {
  const { script, styles, notices } = await bundle("www/app/stage.ts", "stage", common);
  const element = await bundle("js/lib/player/element.ts", "element", common);
  const licences = inAscii(licenceComment([...notices, ...element.notices, ...common.notices]));
  const engine = gzipSync(readFileSync(join(root, "js/lib/wasm/stepladder_bg.wasm"))).toString("base64");
  const stage = inAscii(script.replace(`globalThis.${STYLES}`, () => JSON.stringify(styles))).replace(
    `globalThis.${ENGINE}`,
    () => `"${engine}"`,
  );
  const module = `${stage}\nexport const start = stage.start;${licences}`;
  const classic = `(() => {\n${inAscii(element.script)}\nelement.definePlayer(async () => {\n${stage}\nreturn stage.start();\n});\n})();${licences}`;
  writeFileSync(join(root, "dist/lib/player/bundled-stage.js"), module);
  writeFileSync(join(root, "dist/player.js"), classic);
  // A hosted site serves the script to other sites, and shows the example that uses it.
  copyFileSync(join(root, "dist/player.js"), join(root, "dist/site/player.js"));
  const article = readFileSync(join(root, "examples/article.html"), "utf8");
  writeFileSync(join(root, "dist/site/article.html"), article.replace("../dist/player.js", "player.js"));
}

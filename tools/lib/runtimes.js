// Puts the language runtimes into dist/: our part beside the command, and all of them into the site.
import { createHash } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { licenceComment, packageNotices } from "./licences.js";
import { importBuilt, root } from "./shell.js";

/** Copies what is not TypeScript, and bundles the page's worker and the script of Python's realm. */
export async function packRuntimes() {
  const target = join(root, "dist/runtimes");
  cpSync(join(root, "js/runtimes"), target, { recursive: true, filter: (path) => !/(\.ts|__pycache__)$/.test(path) });
  // Vite exists only once the set-up has run.
  const { build } = await import("vite");
  for (const [folder, name] of Object.entries({ browser: "worker", "node/realm": "guest" })) {
    const entry = join(root, "js/runtimes", folder, `${name}.ts`);
    const bundled = await build({
      configFile: false,
      logLevel: "warn",
      build: {
        outDir: join(target, folder),
        emptyOutDir: false,
        lib: { entry, name, formats: ["iife"], fileName: () => `bundled-${name}.js` },
      },
    });
    appendFileSync(join(target, folder, `bundled-${name}.js`), licenceComment(packageNotices(bundled)));
  }
}

/** The sandbox's frame inherits the page's policy, whose `script-src` must therefore allow these. */
export async function sandboxSources() {
  /** @type {typeof import("../../js/runtimes/browser/frame.ts")} */
  const { FRAME_SCRIPT } = await importBuilt("runtimes/browser/frame.js");
  return `'sha256-${createHash("sha256").update(FRAME_SCRIPT).digest("base64")}' blob:`;
}

/** Many hosts compress nothing of this size, and some refuse a file of over 25 MiB. */
const LARGEST_PLAIN = 1 << 20;

/**
 * It takes seconds, so the result is kept for each version.
 * @param {string} source
 * @param {string} version
 */
async function gzipped(source, version) {
  const kept = join(root, "build/packed", `${basename(source)}-${version}`);
  if (existsSync(kept)) return kept;
  mkdirSync(dirname(kept), { recursive: true });
  await pipeline(createReadStream(source), createGzip(), createWriteStream(`${kept}.part`));
  renameSync(`${kept}.part`, kept);
  return kept;
}

export async function copyRuntimes() {
  /** @type {typeof import("../../js/runtimes/node/site.ts")} */
  const { siteFiles } = await importBuilt("runtimes/node/site.js");
  /** @type {typeof import("../../js/runtimes/files.ts")} */
  const { PACKED } = await importBuilt("runtimes/files.js");
  const { manifest, paths } = siteFiles();
  const large = Object.entries(manifest).flatMap(([pack, files]) =>
    files.filter(({ size }) => size > LARGEST_PLAIN).map((file) => ({ file, path: `${pack}/${file.name}` })),
  );
  await Promise.all(
    large.map(async ({ file, path }) => {
      const packed = await gzipped(String(paths.get(path)), file.version);
      file.packedSize = statSync(packed).size;
      paths.set(path + PACKED, packed).delete(path);
    }),
  );
  const folder = join(root, "dist/site/runtimes");
  rmSync(folder, { recursive: true, force: true });
  for (const [name, source] of paths) cpSync(source, join(folder, name));
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
}

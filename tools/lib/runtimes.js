// Puts the language runtimes into dist/: our part beside the command, and all of them into the site.
import { createHash } from "node:crypto";
import { appendFileSync, copyFileSync, cpSync, linkSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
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

export async function copyRuntimes() {
  /** @type {typeof import("../../js/runtimes/node/site.ts")} */
  const { siteFiles } = await importBuilt("runtimes/node/site.js");
  const { manifest, paths } = siteFiles();
  const folder = join(root, "dist/site/runtimes");
  rmSync(folder, { recursive: true, force: true });
  for (const [name, source] of paths) {
    const target = join(folder, name);
    mkdirSync(dirname(target), { recursive: true });
    try {
      // They come to over 100 MB.
      linkSync(source, target);
    } catch {
      copyFileSync(source, target);
    }
  }
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
}

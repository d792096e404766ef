// Gives the page its worker as a text. Vite's own inline worker would make a new address for it at every start.
import { join } from "node:path";
import { build } from "vite";
import { packageNotices } from "./licences.js";
import { root } from "./shell.js";

const ID = /^virtual:worker-source$/;

/**
 * @param {string[]} target
 * @returns {Promise<{ plugin: import("vite").Plugin, notices: import("./licences.js").Notice[] }>}
 */
export async function workerSource(target) {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      write: false,
      target,
      lib: { entry: join(root, "www/engine/worker.ts"), name: "worker", formats: ["iife"] },
    },
  });
  const [script] = [built].flat().flatMap((each) => ("output" in each ? each.output[0].code : []));
  /** @type {import("vite").Plugin} */
  const plugin = {
    name: "worker-source",
    enforce: "pre",
    resolveId: { filter: { id: ID }, handler: (id) => id },
    load: { filter: { id: ID }, handler: () => `export default ${JSON.stringify(script)};` },
  };
  return { plugin, notices: packageNotices(built) };
}

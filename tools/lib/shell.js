// Running programs and reporting progress, the same on every platform.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const windows = process.platform === "win32";

/** @param {string} message */
export function say(message) {
  // Standard output is left to the tools: `npm pack --json` runs the build too.
  console.error(`▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`✗ ${message}`);
  process.exit(1);
}

/**
 * Runs a program in the project's root, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  insist(status, [program, ...args], error);
}

/**
 * @param {number | null} status
 * @param {string[]} command
 * @param {Error} [error]
 */
function insist(status, command, error) {
  if (status !== 0) fail(`${command.join(" ")} failed${error ? `: ${error.message}` : ""}.`);
}

/** As `nice` counts. Windows takes anything below 10 for normal. */
const YIELDING = windows ? 10 : 7;

/** @type {Set<import("node:child_process").ChildProcess>} */
const started = new Set();
process.on("exit", () => {
  for (const child of started) child.kill();
});

/**
 * The same as `run`, but other work goes on meanwhile.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions & { yields?: boolean }} [options] One that `yields` gets about
 *   a fifth of the processor time that another does.
 */
export async function start(program, args, { yields = false, ...options } = {}) {
  const child = spawn(program, args, { cwd: root, stdio: "inherit", ...options });
  if (yields && child.pid) setPriority(child.pid, Math.max(getPriority(), YIELDING));
  started.add(child);
  const [status, error] = await once(child, "exit").then(
    ([code]) => [code],
    (thrown) => [1, thrown],
  );
  started.delete(child);
  insist(status, [program, ...args], error);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}

/**
 * Runs a script from an npm package. Going through Node avoids the `.cmd` shims of Windows.
 * @param {string} script Its path within node_modules.
 * @param {string[]} args
 */
export function runTool(script, args) {
  run(process.execPath, [join(root, "node_modules", script), ...args]);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} The first of these programs on the PATH.
 */
export function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, windows ? `${name}.exe` : name)))
    .find(existsSync);
}

/**
 * @param {string} path
 * @returns {number} When this file, or anything in this folder, last changed.
 */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

/**
 * @param {string} product
 * @param {string[]} sources
 * @returns {boolean} Whether the product exists and is newer than its sources.
 */
export function isFresh(product, sources) {
  const made = changedAt(join(root, product));
  return made > 0 && sources.every((source) => changedAt(join(root, source)) <= made);
}

/** @param {string} path Of a module that the build has put in dist/. */
export const importBuilt = (path) => import(new URL(`../../dist/${path}`, import.meta.url).href);

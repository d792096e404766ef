// Installs what the build needs and is missing: the wasm target, the tools of wasm-bindgen and the npm packages.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fail, isFresh, output, root, run, say, start, windows } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
export const targetFolder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const cache =
  process.env.STEPLADDER_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"), "stepladder");

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
    fail(
      `The build needs Node 20.19+ or 22.12+, and this is ${process.versions.node}. Get it from https://nodejs.org.`,
    );
  }
}

function installTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (libraries === undefined) fail("Rust was not found. Install it from https://rustup.rs, then open a new terminal.");
  if (existsSync(libraries.trim())) return;
  say(`Adding Rust's ${TARGET} target`);
  run("rustup", ["target", "add", TARGET]);
}

/**
 * Builds a program of tools/bindgen into the cache, unless it is there, and puts it on the PATH.
 * @param {"glue" | "runner"} name
 */
export async function installTool(name) {
  const sources = ["Cargo.lock", "Cargo.toml", `${name}/Cargo.toml`, `${name}/src/main.rs`];
  const version = createHash("sha256");
  for (const file of sources) version.update(readFileSync(join(root, "tools/bindgen", file)));
  const home = join(cache, `${name}-${version.digest("hex").slice(0, 12)}`);
  process.env.PATH = `${join(home, "bin")}${delimiter}${process.env.PATH}`;
  if (existsSync(join(home, "bin", `stepladder-${name}${windows ? ".exe" : ""}`))) return;
  say(`Building wasm-bindgen's ${name} into ${home} (once)`);
  const flags = ["--locked", "--debug", "--quiet", "--target-dir", join(targetFolder, "tools"), "--root", home];
  // The crate itself starts on one core, so most of this is best left until then.
  await start("cargo", ["install", "--path", `tools/bindgen/${name}`, ...flags], { yields: true });
}

/** @param {boolean} withChecks Whether the packages of tools/checks are needed too. They are over half of the bytes. */
async function installPackages(withChecks) {
  const sign = join(root, "node_modules", withChecks ? "binaryen" : "vite");
  if (isFresh("node_modules/.package-lock.json", ["package-lock.json"]) && existsSync(sign)) return;
  say("Installing npm packages");
  // With scripts on, `prepare` would start this build again.
  const flags = ["--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"];
  await start("npm", ["ci", ...flags, ...(withChecks ? [] : ["--workspaces=false"])], { shell: windows });
}

/**
 * Returns once Rust can compile to wasm. The promise is for the rest, which installs meanwhile.
 * @param {boolean} withChecks
 */
export function setUp(withChecks) {
  checkNode();
  installTarget();
  return Promise.all([installTool("glue"), installPackages(withChecks)]);
}

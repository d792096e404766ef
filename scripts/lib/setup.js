// Installs what the build needs and is missing: the wasm target, the wasm-bindgen CLI and the npm packages.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, isFresh, output, root, run, say, windows } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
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

function installBindgen() {
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(readFileSync(join(root, "Cargo.lock"), "utf8"))?.[1];
  if (!version) fail("Cargo.lock does not list wasm-bindgen. Restore it with: git checkout Cargo.lock");
  const home = join(cache, `wasm-bindgen-${version}`);
  process.env.PATH = `${join(home, "bin")}${delimiter}${process.env.PATH}`;
  if (output("wasm-bindgen", ["--version"])?.trim() === `wasm-bindgen ${version}`) return;
  say(`Installing wasm-bindgen ${version} into ${home} (once; about two minutes)`);
  // A debug build compiles three times faster, and still runs in seconds.
  run("cargo", ["install", "wasm-bindgen-cli", "--version", version, "--debug", "--root", home]);
}

function installPackages() {
  if (isFresh("node_modules/.package-lock.json", ["package-lock.json"]) && existsSync(join(root, "node_modules/vite")))
    return;
  say("Installing npm packages");
  // With scripts on, `prepare` would start this build again.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"], { shell: windows });
}

export function setUp() {
  checkNode();
  installTarget();
  installBindgen();
  installPackages();
}

// Builds the two modules of lib/wasm/: `stepladder` is the whole engine, and `core` is what the page loads first.
import { copyFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { TARGET } from "./setup.js";
import { isFresh, root, run, runTool, say } from "./shell.js";

const FOLDER = join(root, "lib/wasm");
const SOURCES = ["src", "Cargo.toml", "Cargo.lock", ".cargo", "scripts/lib/wasm.js"];
const CARGO_FLAGS = { stepladder: [], core: ["--no-default-features"] };
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "multivalue",
  "mutable-globals",
  "reference-types",
  "sign-ext",
  "simd",
];

/**
 * @param {keyof typeof CARGO_FLAGS} name
 * @param {string} profile
 */
function compile(name, profile) {
  say(`Compiling Rust to WebAssembly (${name})`);
  // Were the crate type in Cargo.toml, beside `rlib`, Cargo would leave out link-time optimisation.
  const flags = ["--lib", "--crate-type", "cdylib", "--locked", "--target", TARGET, "--profile", profile];
  run("cargo", ["rustc", ...flags, ...CARGO_FLAGS[name]]);
  const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", TARGET, profile, "stepladder.wasm");
  const glue = ["--target", "web", "--experimental-reset-state-function", "--omit-default-module-path"];
  run("wasm-bindgen", [compiled, ...glue, "--out-dir", FOLDER, "--out-name", name]);
}

/** @param {string} name */
function optimise(name) {
  say(`Optimising the WebAssembly (${name})`);
  const file = join(FOLDER, `${name}_bg.wasm`);
  runTool("binaryen/bin/wasm-opt", [file, "-Os", ...FEATURES.map((feature) => `--enable-${feature}`), "-o", file]);
}

/** @param {boolean} quick */
export function buildWasm(quick) {
  const profile = quick ? "quick" : "release";
  // The stamp is written last, so an interrupted build is never taken for a finished one.
  const stamp = `lib/wasm/${profile}.stamp`;
  if (isFresh(stamp, SOURCES)) return;
  for (const old of ["quick", "release"]) rmSync(join(FOLDER, `${old}.stamp`), { force: true });
  compile("stepladder", profile);
  if (quick) {
    // The whole engine stands in for the core.
    for (const file of readdirSync(FOLDER).filter((name) => name.startsWith("stepladder"))) {
      copyFileSync(join(FOLDER, file), join(FOLDER, file.replace("stepladder", "core")));
    }
  } else {
    compile("core", profile);
    for (const name of Object.keys(CARGO_FLAGS)) optimise(name);
  }
  writeFileSync(join(root, stamp), "");
}

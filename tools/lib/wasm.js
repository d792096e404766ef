// Builds the two modules of js/lib/wasm/: `stepladder` is the whole engine, and `core` is what the page loads first.
import { copyFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TARGET, targetFolder } from "./setup.js";
import { isFresh, root, say, start } from "./shell.js";

/**
 * Each is good enough for those before it. Only a release is small enough to host; in the others, the whole engine
 * stands in for the core.
 * @typedef {typeof GRADES[number]} Grade
 */
const GRADES = /** @type {const} */ (["quick", "local", "release"]);
const FOLDER = join(root, "js/lib/wasm");
const SOURCES = ["src", "content/listings", "Cargo.toml", "Cargo.lock", ".cargo", "tools/bindgen", "tools/lib/wasm.js"];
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
 * @param {Promise<unknown>} tools
 */
async function compile(name, profile, tools) {
  say(`Compiling Rust to WebAssembly (${name})`);
  // Were the crate type in Cargo.toml, beside `rlib`, Cargo would leave out link-time optimisation.
  const flags = ["--lib", "--crate-type", "cdylib", "--locked", "--target", TARGET, "--profile", profile];
  // With many small units and nothing linked across them, an edit compiles little more than its own file again.
  const piecemeal = profile === "quick" ? ["--", "-Ccodegen-units=256"] : [];
  await Promise.all([start("cargo", ["rustc", ...flags, ...CARGO_FLAGS[name], ...piecemeal]), tools]);
  await start("stepladder-glue", [join(targetFolder, TARGET, profile, "stepladder.wasm"), FOLDER, name]);
}

/** @param {string} name */
function optimise(name) {
  say(`Optimising the WebAssembly (${name})`);
  const file = join(FOLDER, `${name}_bg.wasm`);
  // Like functions compress better side by side.
  const flags = ["-Os", "--reorder-functions-by-name", ...FEATURES.map((feature) => `--enable-${feature}`)];
  return start(process.execPath, ["node_modules/binaryen/bin/wasm-opt", file, ...flags, "-o", file]);
}

function copyAsCore() {
  for (const file of readdirSync(FOLDER).filter((name) => name.startsWith("stepladder"))) {
    copyFileSync(join(FOLDER, file), join(FOLDER, file.replace("stepladder", "core")));
  }
}

/**
 * @param {Grade} grade
 * @param {Promise<unknown>} tools Settles once the glue's writer and the npm packages are there.
 */
export async function buildWasm(grade, tools) {
  // The stamp is written last, so an interrupted build is never taken for a finished one.
  const stamp = (/** @type {string} */ name) => `js/lib/wasm/${name}.stamp`;
  if (GRADES.slice(GRADES.indexOf(grade)).some((enough) => isFresh(stamp(enough), SOURCES))) return;
  rmSync(FOLDER, { recursive: true, force: true });
  await compile("stepladder", grade, tools);
  if (grade === "release") {
    await Promise.all([optimise("stepladder"), compile("core", "release", tools).then(() => optimise("core"))]);
  } else {
    copyAsCore();
  }
  writeFileSync(join(root, stamp(grade)), "");
}

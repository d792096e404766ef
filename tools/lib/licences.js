// The licence notices of what a bundle holds: its npm packages, and the Rust that is compiled into the wasm.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TARGET } from "./setup.js";
import { root } from "./shell.js";

/** @typedef {{ title: string, text: string }} Notice */

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r", "").trim();

/**
 * @param {string} folder
 * @param {{ name: string, version: string, license: string }} manifest
 * @returns {Notice}
 */
function noticeOf(folder, { name, version, license }) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => entry.name);
  // Where there is a choice we take MIT, whose text is a tenth as long.
  const takesMit = /MIT OR|OR MIT/.test(license) && files.some((file) => /MIT/.test(file));
  const texts = files.filter((file) => !(takesMit && /apache/i.test(file))).map((file) => read(join(folder, file)));
  return { title: `${name} ${version} (${license})`, text: texts.join("\n\n") || "It comes with no licence file." };
}

/**
 * The npm packages whose code is in what Vite has built.
 * @param {Awaited<ReturnType<typeof import("vite").build>>} built
 * @returns {Notice[]}
 */
export function packageNotices(built) {
  const folders = [built]
    .flat()
    .flatMap((each) => ("output" in each ? each.output : []))
    .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
    .flatMap((id) => /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/")) ?? []);
  return [...new Set(folders)].map((folder) => noticeOf(folder, JSON.parse(read(join(folder, "package.json")))));
}

/**
 * The crates that the wasm links, and Rust's own library. Macros and build scripts leave none of their code in it.
 * @returns {Notice[]}
 */
export function crateNotices() {
  // With `--offline` a first build would fail: Cargo also wants the tests' crates, which it has not yet fetched.
  const args = ["metadata", "--locked", "--quiet", "--format-version", "1", "--filter-platform", TARGET];
  /**
   * @type {{
   *   packages: { id: string, name: string, version: string, license: string, manifest_path: string, targets: { kind: string[] }[] }[],
   *   resolve: { root: string, nodes: { id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }[] },
   * }}
   */
  const { packages, resolve } = JSON.parse(
    execFileSync("cargo", args, { cwd: root, encoding: "utf8", maxBuffer: Infinity }),
  );
  const macros = packages.filter(({ targets }) => targets.some(({ kind }) => kind.includes("proc-macro")));
  const linked = new Set([resolve.root]);
  for (const id of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      if (dep_kinds.some(({ kind }) => kind === null) && !macros.some((macro) => macro.id === pkg)) linked.add(pkg);
    }
  }
  return [
    { title: "Rust's standard library", text: read(join(root, "tools/lib/rust-library.txt")) },
    ...packages
      .filter(({ id }) => linked.has(id) && id !== resolve.root)
      .map((crate) => noticeOf(dirname(crate.manifest_path), crate)),
  ];
}

/**
 * Pyodide and Clang come ready-built, so no bundler can list what is in them.
 * @returns {Notice[]}
 */
export function runtimeNotices() {
  const folder = join(root, "js/runtimes/licences");
  return readdirSync(folder).map((name) => ({ title: `runtimes/licences/${name}`, text: read(join(folder, name)) }));
}

/**
 * Our own licence, then each text once, under all that share it.
 * @param {Notice[]} notices
 */
export function licenceText(notices) {
  const sorted = notices.toSorted((one, other) => one.title.localeCompare(other.title, "en"));
  /** @type {Map<string, Set<string>>} */
  const titles = new Map([[read(join(root, "LICENSE")), new Set(["Stepladder"])]]);
  for (const { title, text } of sorted) titles.set(text, (titles.get(text) ?? new Set()).add(title));
  const rule = "#".repeat(32);
  return [...titles].map(([text, names]) => `${rule}\n${[...names].join("\n")}\n${rule}\n\n${text}\n`).join("\n");
}

/**
 * For the end of a script. Minifiers keep a comment that begins so.
 * @param {Notice[]} notices
 */
export const licenceComment = (notices) => `\n/*! @license\n${licenceText(notices).replaceAll("*/", "* /")}*/\n`;

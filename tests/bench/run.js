// Measures each file in rows/, and prints the results as Markdown. docs/performance.md describes the method.
import { fork } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { build } from "../../tools/lib/build.js";
import { fail, output, say } from "../../tools/lib/shell.js";
import { COMPILER } from "./baseline.js";

const USAGE = "Usage: npm run bench -- [ROW...] [--ladders CASES.json] [--cities CASES.json]";

function readArguments() {
  const files = /** @type {const} */ ({ type: "string", multiple: true });
  try {
    return parseArgs({ options: { ladders: files, cities: files }, allowPositionals: true });
  } catch {
    return fail(USAGE);
  }
}

const { values, positionals } = readArguments();
const caseFiles = { ladders: values.ladders ?? [], cities: values.cities ?? [] };
const allRows = readdirSync(new URL("rows", import.meta.url)).sort();
const rows = allRows.filter((file) => positionals.length === 0 || positionals.some((name) => file.includes(name)));
if (rows.length === 0) fail(`No row has such a name. The rows are ${allRows.join(", ")}.`);
const compiler = output(COMPILER, ["--version"]) ?? fail(`${COMPILER} was not found. Install it, or set CXX.`);

/**
 * @param {string} file
 * @returns {Promise<import("./row.js").Result[]>}
 */
function measure(file) {
  say(`Measuring ${file}`);
  return new Promise((resolve) => {
    const child = fork(new URL("row.js", import.meta.url));
    child.once("message", resolve).once("exit", (status) => status === 0 || fail(`${file} failed.`));
    child.send([file, caseFiles]);
  });
}

await build();
const results = [];
for (const file of rows) results.push(...(await measure(file)));

console.log(`${cpus()[0]?.model}; Node ${process.versions.node}; ${compiler.split("\n")[0]}\n`);
console.log("| Work | Target | Measured | Met |\n|---|---|---|---|");
for (const { work, target, measured, met } of results) {
  console.log(`| ${work} | ${target} | ${measured} | ${met ? "yes" : "**no**"} |`);
}
for (const { work, details } of results.filter(({ details }) => details.length > 0))
  console.log(`\n${work}:\n${details.map((line) => `- ${line}`).join("\n")}`);
process.exitCode = results.every(({ met }) => met) ? 0 : 1;

// Runs `stepladder debug` of the last build on the programs of tests/data/trial, and scores it against their labels. It
// takes minutes, so it is not part of the tests.
//
//   node scripts/trial.js [--keep FOLDER] [PART-OF-A-NAME...]
//
// `--keep` saves what the command printed for each program.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root } from "./lib/shell.js";

/**
 * @typedef {object} Label
 * @property {boolean} right Whether the program is right, if perhaps slow.
 * @property {string[][]} arrays Each set of names that would do on the board.
 * @property {Record<string, number[]>} findings The lines that would do, for each kind of finding that would.
 */
/** @typedef {{ verdict: string, arrays?: string[], finding?: { kind: string, line?: number } }} Report */

const { values, positionals } = parseArgs({ allowPositionals: true, options: { keep: { type: "string" } } });
const folder = join(root, "tests/data/trial");
/** @type {Record<string, Label>} */
const labels = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));

/** @param {string} file @returns {Report} */
function debug(file) {
  const [kind = ""] = file.split("_");
  // The command saves its counterexample where it is run.
  const cwd = mkdtempSync(join(tmpdir(), "stepladder-trial-"));
  const command = [join(root, "dist/cli/main.js"), "debug", kind, join(folder, file), "--json", "--seed", "1"];
  const { stdout, stderr } = spawnSync(process.execPath, command, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  rmSync(cwd, { recursive: true });
  if (values.keep) {
    mkdirSync(values.keep, { recursive: true });
    writeFileSync(join(values.keep, `${file}.json`), stdout);
  }
  return stdout ? JSON.parse(stdout) : { verdict: `no report: ${stderr.trim()}` };
}

/** @param {Label} label @param {Report} report */
function score(label, { arrays = [], finding }) {
  const isLabelled = finding !== undefined && (label.findings[finding.kind] ?? []).includes(finding.line ?? 0);
  return {
    isDrawn: label.arrays.some((names) => names.every((name) => arrays.includes(name))),
    isAsLabelled: isLabelled || (label.right && !finding),
  };
}

const rows = Object.entries(labels)
  .filter(([file]) => positionals.length === 0 || positionals.some((part) => file.includes(part)))
  .map(([file, label]) => {
    const started = performance.now();
    const report = debug(file);
    const { isDrawn, isAsLabelled } = score(label, report);
    const { verdict, arrays = [], finding } = report;
    const cells = [
      file.padEnd(24),
      verdict.padEnd(13),
      `${isDrawn ? "ok  " : "MISS"} ${arrays.join(",") || "-"}`.padEnd(18),
      `${isAsLabelled ? "ok  " : "MISS"} ${finding ? `${finding.kind}:${finding.line ?? "-"}` : "-"}`.padEnd(28),
      `${Math.round((performance.now() - started) / 1000)} s`,
    ];
    console.log(cells.join(" "));
    return { isRight: label.right, isDrawn, isAsLabelled };
  });

const [right, wrong] = [rows.filter((row) => row.isRight), rows.filter((row) => !row.isRight)];
console.log(`Arrays drawn: ${rows.filter((row) => row.isDrawn).length} of ${rows.length}`);
console.log(`Right findings: ${wrong.filter((row) => row.isAsLabelled).length} of ${wrong.length}`);
console.log(`False findings on right programs: ${right.filter((row) => !row.isAsLabelled).length} of ${right.length}`);

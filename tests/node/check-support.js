// What the tests of `check` share.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { command, root, run } from "./support.js";

export const programs = join(root, "tests/data/programs");

/** A test's `skip` option. */
export const without = (program) => spawnSync(program, ["--version"]).status !== 0 && `${program} is not installed`;

/** The interpreter itself and no site packages: a version manager's launcher would double the time of every run. */
export function python() {
  const { stdout } = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  return [stdout.trim(), "-S"];
}

export async function compile(compiler, args) {
  const { status, stderr } = await run(compiler, args);
  assert.equal(status, 0, stderr);
}

/** Starts the command in `folder`, where it saves its counterexamples. */
export function start(folder, args, env = {}) {
  const child = spawn(process.execPath, [command, ...args], { cwd: folder, env: { ...process.env, ...env } });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, ended: ended.then(([stdout, stderr, [status]]) => ({ status, stdout, stderr })) };
}

/** The JSON report. The time limit is generous unless told, so that a busy machine changes no verdict. */
export async function check(folder, kind, program, seconds = 60) {
  const args = ["check", kind, "--json", "--time-limit", String(seconds), "--", ...program];
  const { status, stdout, stderr } = await start(folder, args).ended;
  assert.equal(stderr, "");
  const report = JSON.parse(stdout);
  assert.equal(status, report.verdict === "pass" ? 0 : 1);
  return report;
}

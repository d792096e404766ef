// A learner's Python program, with the runtime loaded. These are wall times, since the work is in other threads.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { importBuilt, output, root } from "../../../tools/lib/shell.js";
import { memoryBytes, wasm } from "../engine.js";
import { fastest, figure, megabytes, ms } from "../measure.js";
import { randomLadder } from "../puzzles.js";

/** @typedef {import("../../../js/lib/wasm/stepladder.js").Kind} Kind */

/** @type {typeof import("../../../js/runtimes/debug.ts")} */
const { drive, orderFor, prepare } = await importBuilt("runtimes/debug.js");
/** @type {typeof import("../../../js/runtimes/node/host.ts")} */
const { nodeRuntime } = await importBuilt("runtimes/node/host.js");
/** @type {{ listingText(kind: Kind, name: string): string }} */
const { listingText } = await import(new URL("../../node/listings-support.js", import.meta.url).href);

/** @type {[Kind, string][]} */
const WRONG = [
  ["ladder", "carries-start-gap"],
  ["ladder", "prunes-odd-gaps"],
  ["city", "subtracts-diagonal"],
  ["city", "no-final-modulus"],
];
const SEEKS = 100;
const FRAME_MS = 1000 / 60;

const runtime = nodeRuntime("python");
/** @param {number} start */
const secondsSince = (start) => (performance.now() - start) / 1000;

/** @type {(kind: Kind, source: string) => Promise<{ session: InstanceType<typeof wasm.DebugSession>, seconds: number }>} */
async function debug(kind, source) {
  const start = performance.now();
  const program = { kind, language: /** @type {const} */ ("python"), source, seed: 1 };
  const session = new wasm.DebugSession(kind, orderFor({ ...program, prepared: await prepare(runtime, program) }));
  await drive(session, runtime);
  return { session, seconds: secondsSince(start) };
}

/** @type {(kind: Kind, source: string) => number} */
function secondsToCheck(kind, source) {
  // A version manager's launcher would slow every run.
  const python = output("python3", ["-c", "import sys; print(sys.executable)"])?.trim() ?? "python3";
  const cwd = mkdtempSync(join(tmpdir(), "stepladder-"));
  const file = join(cwd, "main.py");
  writeFileSync(file, source);
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [join(root, "dist/cli/main.js"), "check", kind, "--", python, file], {
    cwd,
  });
  const seconds = secondsSince(start);
  rmSync(cwd, { recursive: true });
  assert.equal(status, 1);
  return seconds;
}

/** @returns {Promise<import("../row.js").Result>} */
async function wrongPrograms() {
  const times = [];
  for (const [kind, id] of WRONG) {
    const source = listingText(kind, `${id}.py`);
    const { session, seconds } = await debug(kind, source);
    assert.ok(session.report().finding);
    session.free();
    times.push({ id, seconds, checked: secondsToCheck(kind, source) });
  }
  const worst = Math.max(...times.map(({ seconds, checked }) => seconds / checked));
  return {
    work: `A wrong Python program to its finding, worst of ${WRONG.length}`,
    target: "no slower than `check -- python3`",
    measured: `${figure(worst)} × as long`,
    met: worst <= 1,
    details: times.map(
      ({ id, seconds, checked }) => `\`${id}\`: ${figure(seconds)} s, and ${figure(checked)} s by \`check\``,
    ),
  };
}

/** @returns {Promise<import("../row.js").Result[]>} */
async function rightLadder() {
  const source = listingText("ladder", "backtracking.py");
  const { session, seconds } = await debug("ladder", source);
  const { verdict, passed, untried } = session.report();
  assert.equal(verdict, "pass");

  const text = randomLadder(10, 30, 9, 1);
  session.record(text);
  await drive(session, runtime);
  const board = new wasm.BoardHandle({ kind: "ladder", puzzle: wasm.parse("ladder", text), options: {} });
  const steps = Number(board.loadRecording(session, source, "python", "0")?.length);
  // Far jumps in both directions, so that no seek gains from the one before.
  const seek = (/** @type {number} */ nth) =>
    board.seek(String(Math.floor((((nth * 61) % SEEKS) * steps) / SEEKS)), false);
  const slowest = Math.max(...Array.from({ length: SEEKS }, (_, nth) => fastest(1, () => nth, seek)));
  return [
    {
      work: "A right Python ladder program to its verdict",
      target: "30 s",
      measured: `${figure(seconds)} s, with ${passed} puzzles passed and ${untried} untried`,
      met: seconds <= 30,
      details: [],
    },
    {
      work: "A recording",
      target: "1,000,000 steps in 150 MB; any seek within a frame",
      measured: `${steps.toLocaleString("en")} steps in ${megabytes(memoryBytes())}; ${ms(slowest)}`,
      met: steps >= 1e6 && memoryBytes() <= 150e6 && slowest <= FRAME_MS,
      details: [],
    },
  ];
}

/** @type {import("../row.js").Row} */
export default async function () {
  try {
    await prepare(runtime, { kind: "ladder", language: "python", source: "" });
    return [await wrongPrograms(), ...(await rightLadder())];
  } finally {
    runtime.cancel();
  }
}

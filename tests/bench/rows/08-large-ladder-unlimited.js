import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { Ladder } from "../engine.js";
import { cpuMilliseconds, ms } from "../measure.js";
import { largestLadders } from "../puzzles.js";

/** @typedef {import("../../../js/lib/wasm/stepladder.js").Bounds & { time: number }} Report */

const SOON = 1000;
const LATER = 4000;

/** @param {string} text */
async function search(text) {
  /** @type {Report[]} */
  const reports = [];
  const worker = new Worker(new URL("../search-worker.js", import.meta.url), { workerData: text });
  worker.on("message", (report) => reports.push(report));
  const start = cpuMilliseconds();
  while (worker.threadId >= 0 && cpuMilliseconds() - start < LATER) await setTimeout(50);
  await worker.terminate();
  return reports;
}

/**
 * @param {string} text
 * @param {Report} report
 */
function assertRepairs(text, { added }) {
  const [lines, rungs, ...rest] = text.split(" ");
  const more = added.map(({ row, column }) => `${row} ${column}\n`).join("");
  const repaired = `${lines} ${Number(rungs) + added.length} ${rest.join(" ")}${more}`;
  assert.equal(Ladder.parse(repaired).solve({ budget: 0 }).answer, 0);
}

/** @type {import("../row.js").Row} */
export default async function () {
  const results = [];
  for (const [name, text] of Object.entries(largestLadders())) {
    const reports = (await search(text)).filter(({ atMost }) => atMost !== undefined);
    for (const report of reports) assertRepairs(text, report);
    const [soon, later] = [reports.findLast(({ time }) => time <= SOON), reports.at(-1)].map((report) =>
      report ? `${report.atLeast} to ${report.atMost}` : "no repair",
    );
    results.push({ name, first: reports[0]?.time ?? Infinity, soon, later });
  }
  const worst = Math.max(...results.map(({ first }) => first));
  return [
    {
      work: "Ladder 32 × 200, no budget, text to a bound and a repair",
      target: ms(SOON),
      measured: `at most ${ms(worst)}`,
      met: worst <= SOON,
      details: results.map(
        ({ name, first, soon, later }) =>
          `${name}: a repair after ${ms(first)}; ${soon} rungs after ${ms(SOON)}, and ${later} after ${ms(LATER)}`,
      ),
    },
  ];
}

import assert from "node:assert/strict";
import { runBaseline } from "../baseline.js";
import { Ladder } from "../engine.js";
import { fastest, figure, ms, sum } from "../measure.js";

/** @type {import("../row.js").Row} */
export default function ({ ladders }) {
  const baselines = runBaseline("ladder", ladders);
  const wasm = baselines.map(({ text, answer }) => {
    const ladder = Ladder.parse(text);
    assert.equal(ladder.solve().answer, answer, text);
    return fastest(() => ladder.solve(), 20, 50);
  });
  const native = sum(baselines.map((baseline) => baseline.ms));
  const ratio = native / sum(wasm);
  return {
    work: "Ladder 10 × 30, budget 3, total",
    target: "1,000 × faster than C++",
    measured: `${figure(ratio)} × faster`,
    met: ratio >= 1000,
    details: [
      `${ladders.length} ladders: ${ms(sum(wasm))}, and ${ms(native)} in C++`,
      `the slowest one: ${ms(Math.max(...wasm))}`,
    ],
  };
}

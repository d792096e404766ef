import assert from "node:assert/strict";
import { runBaseline } from "../baseline.js";
import { Ladder } from "../engine.js";
import { fastest, figure, fromText, ms, sum } from "../measure.js";

/** One solve is too short to time, and the library keeps only so many puzzles unpacked. */
const BATCH = 25;

/** @type {import("../row.js").Row} */
export default function ({ ladders }) {
  const baselines = runBaseline("ladder", ladders);
  for (const { text, answer } of baselines) assert.equal(Ladder.parse(text).solve().answer, answer, text);
  const whole = fromText(200, () => ladders.map((text) => Ladder.parse(text).solve()));
  let solving = 0;
  for (let first = 0; first < ladders.length; first += BATCH) {
    const parse = () => ladders.slice(first, first + BATCH).map((text) => Ladder.parse(text));
    solving += fastest(200, parse, (parsed) => parsed.map((ladder) => ladder.solve()));
  }
  /** @type {[work: string, wasm: number, native: number][]} */
  const pairs = [
    ["text to answer", whole, sum(baselines.map((baseline) => baseline.whole))],
    ["the first `solve`", solving, sum(baselines.map((baseline) => baseline.solving))],
  ];
  return pairs.map(([work, wasm, native]) => ({
    work: `Ladder 10 × 30, budget 3, ${work}`,
    target: "1,000 × faster than C++",
    measured: `${figure(native / wasm)} × faster`,
    met: native / wasm >= 1000,
    details: [`${ladders.length} ladders: ${ms(wasm)}, and ${ms(native)} in C++`],
  }));
}

import assert from "node:assert/strict";
import { runBaseline } from "../baseline.js";
import { City } from "../engine.js";
import { fastest, figure, fromText, ms } from "../measure.js";

/** @param {string} text */
function obstacles(text) {
  const cells = text.slice(text.indexOf("\n")).replace(/\s/g, "");
  return `${figure((100 * cells.replaceAll("0", "").length) / cells.length)}% obstacles`;
}

/** @type {import("../row.js").Row} */
export default function ({ cities }) {
  const baselines = runBaseline("city", cities);
  for (const { text, answer } of baselines) assert.equal(City.parse(text).solve().answer, answer);

  /** @type {(work: string, native: "whole" | "solving", time: (text: string) => number) => import("../row.js").Result} */
  const compare = (work, native, time) => {
    const results = baselines.map((each) => ({ text: each.text, cpp: each[native], wasm: time(each.text) }));
    const least = Math.min(...results.map(({ cpp, wasm }) => cpp / wasm));
    return {
      work: `City 500 × 500, ${work}`,
      target: "3 × faster than C++",
      measured: `at least ${figure(least)} × faster`,
      met: least >= 3,
      details: results.map(
        ({ text, cpp, wasm }) => `${obstacles(text)}: ${ms(wasm)}, and ${ms(cpp)} in C++ (${figure(cpp / wasm)} ×)`,
      ),
    };
  };
  return [
    compare("text to answer", "whole", (text) => fromText(100, () => City.parse(text).solve())),
    compare("the first `solve`", "solving", (text) =>
      fastest(
        200,
        () => City.parse(text),
        (city) => city.solve(),
      ),
    ),
  ];
}

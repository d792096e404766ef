import assert from "node:assert/strict";
import { runBaseline } from "../baseline.js";
import { City } from "../engine.js";
import { fastest, figure, ms } from "../measure.js";

/** @param {string} text */
function obstacles(text) {
  const cells = text.slice(text.indexOf("\n")).replace(/\s/g, "");
  return `${figure((100 * cells.replaceAll("0", "").length) / cells.length)}% obstacles`;
}

/** @type {import("../row.js").Row} */
export default function ({ cities }) {
  const results = runBaseline("city", cities).map(({ text, answer, ms: native }) => {
    const city = City.parse(text);
    assert.equal(city.solve().answer, answer);
    const wasm = fastest(() => city.solve(), 5000);
    return { text, native, wasm, ratio: native / wasm };
  });
  const least = Math.min(...results.map(({ ratio }) => ratio));
  return {
    work: "City 500 × 500, `solve`",
    target: "3 × faster than C++",
    measured: `at least ${figure(least)} × faster`,
    met: least >= 3,
    details: results.map(
      ({ text, native, wasm, ratio }) =>
        `${obstacles(text)}: ${ms(wasm)}, and ${ms(native)} in C++ (${figure(ratio)} ×)`,
    ),
  };
}

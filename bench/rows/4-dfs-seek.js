import { runBaseline } from "../baseline.js";
import { City } from "../engine.js";
import { fastest, figure, ms } from "../measure.js";
import { times } from "../puzzles.js";

/** @type {import("../row.js").Row} */
export default function ({ cities }) {
  const results = runBaseline("city", cities).map(({ text, ms: native }) => {
    const city = City.parse(text);
    const setUp = fastest(() => city.trace({ algorithm: "dfs" }), 3);
    const trace = city.trace({ algorithm: "dfs" });
    const last = trace.length - 1n;
    const digits = String(last).length;
    // Evenly spaced steps all lie near the diagonal. Powers of ten from either end reach the edges of the map.
    const powers = times(Math.ceil(digits / 5), (index) => 10n ** BigInt(5 * index));
    const steps = [...times(101, (at) => (last * BigInt(at)) / 100n), ...powers, ...powers.map((step) => last - step)];
    const worst = Math.max(...steps.map((step) => fastest(() => trace.step(step), 10)));
    return { digits, setUp, worst, native };
  });
  const ratio = Math.max(...results.map(({ worst, native }) => worst / native));
  return {
    work: "Any seek in `dfs` on 500 × 500",
    target: "at most 2 × one C++ table",
    measured: `${figure(ratio)} ×`,
    met: ratio <= 2,
    details: results.map(
      ({ digits, setUp, worst, native }) =>
        `a length of ${digits} digits: worst seek ${ms(worst)}, C++ table ${ms(native)}; opening the trace ${ms(setUp)}`,
    ),
  };
}

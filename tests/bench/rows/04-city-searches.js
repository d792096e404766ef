import { oneTable } from "../baseline.js";
import { City } from "../engine.js";
import { fastest, figure, ms } from "../measure.js";
import { times } from "../puzzles.js";

const SEARCHES = /** @type {const} */ (["dfs", "recursion", "memo"]);

/**
 * @param {string} text
 * @param {typeof SEARCHES[number]} algorithm
 */
function measure(text, algorithm) {
  const opening = fastest(
    10,
    () => City.parse(text),
    (city) => city.trace({ algorithm }).step(0n),
  );
  const trace = City.parse(text).trace({ algorithm });
  const last = trace.length - 1n;
  const digits = String(last).length;
  // Evenly spaced steps all lie near the diagonal. Powers of ten from either end reach the edges of the map.
  const powers = times(Math.ceil(digits / 5), (index) => 10n ** BigInt(5 * index)).filter((step) => step <= last);
  const steps = [...times(101, (at) => (last * BigInt(at)) / 100n), ...powers, ...powers.map((step) => last - step)];
  // The rounds take the steps in turn, so that each seek comes from somewhere else.
  const rounds = times(8, () =>
    steps.map((step) =>
      fastest(
        1,
        () => step,
        (at) => trace.step(at),
      ),
    ),
  );
  const seek = Math.max(...steps.map((_, at) => Math.min(...rounds.map((round) => round[at] ?? Infinity))));
  return { name: `\`${algorithm}\`, a length of ${digits} digits`, opening, seek };
}

/** @type {import("../row.js").Row} */
export default function ({ cities }) {
  const table = oneTable();
  const results = SEARCHES.flatMap((algorithm) => cities.map((text) => measure(text, algorithm)));
  /** @type {[work: string, field: "opening" | "seek", most: number][]} */
  const targets = [
    ["Opening `dfs`, `recursion` or `memo` on 500 × 500, up to its first step", "opening", 30],
    ["Any seek in those", "seek", 2],
  ];
  return targets.map(([work, field, most]) => {
    const tables = Math.max(...results.map((result) => result[field])) / table;
    return {
      work,
      target: `${most} tables`,
      measured: `${figure(tables)} tables`,
      met: tables <= most,
      details: [`a table: ${ms(table)}`, ...results.map((result) => `${result.name}: ${ms(result[field])}`)],
    };
  });
}

import { City, Ladder, memoryBytes } from "../engine.js";
import { megabytes } from "../measure.js";
import { randomCity, randomLadder, seeded } from "../puzzles.js";

const EDITS = 1000;
const SEEKS_PER_EDIT = 10;
const CITY_ALGORITHMS = /** @type {const} */ (["dfs", "recursion", "memo", "table", "table-outgoing"]);
const LADDER_ALGORITHMS = /** @type {const} */ (["backtracking", "combinations", "cycles"]);

/** @type {import("../row.js").Row} */
export default function () {
  const random = seeded(1);
  // An empty city has the largest counts, and so the largest traces. Each edit changes one more cell of it.
  const cells = Buffer.from(randomCity(500, 0, 0));
  const firstCell = cells.indexOf("\n") + 1;
  const algorithms = [...CITY_ALGORITHMS, ...LADDER_ALGORITHMS];

  /** @param {number} edit */
  function traceAfter(edit) {
    const turn = edit % algorithms.length;
    const algorithm = CITY_ALGORITHMS[turn];
    if (!algorithm) {
      const ladder = Ladder.parse(randomLadder(10, 30, random(90), edit));
      return ladder.trace({ algorithm: LADDER_ALGORITHMS[turn - CITY_ALGORITHMS.length], budget: 3 + random(20) });
    }
    cells.write(String(random(3)), firstCell + 2 * (1 + random(500 * 500 - 2)));
    return City.parse(cells.toString()).trace({ algorithm });
  }

  const sizes = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const trace = traceAfter(edit);
    for (let seek = 0; seek < SEEKS_PER_EDIT; seek++) trace.step((trace.length * BigInt(random(1e6))) / 1_000_000n);
    sizes.push(memoryBytes());
  }
  const [first = 0, early = 0, peak = 0] = [sizes[0], sizes[EDITS / 10 - 1], sizes.at(-1)];
  return [
    {
      work: "Wasm memory, any trace at contest size",
      target: "150 MB, and flat over 1,000 edits and 10,000 seeks",
      measured: `${megabytes(early)} after 100 edits, ${megabytes(peak)} after 1,000`,
      met: peak <= 150e6 && peak <= early * 1.05,
      details: [`the largest trace alone, \`dfs\` on an empty city: ${megabytes(first)}`],
    },
  ];
}

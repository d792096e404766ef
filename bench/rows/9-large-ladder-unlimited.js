import { Ladder, memoryBytes } from "../engine.js";
import { fastest, figure, megabytes, ms } from "../measure.js";
import { brickLadder, randomLadder, swapLadder } from "../puzzles.js";

/** @param {string} text */
function outcome(text) {
  try {
    return `answer ${Ladder.parse(text).solve({ budget: "unlimited" }).answer}`;
  } catch (thrown) {
    const error = /** @type {import("../../lib/errors.ts").InputError} */ (thrown);
    if (error.code !== "search-out-of-memory") throw thrown;
    return `the memory limit, at ${error.details.atLeast} rungs or more`;
  }
}

/** @type {import("../row.js").Row} */
export default function () {
  const ladders = [
    ...[20, 300, 1000, 1500, 2000].map((rungs) => [`${rungs} random rungs`, randomLadder(32, 200, rungs, 2)]),
    ["32 rows of bricks", brickLadder(32, 200, 1, 32)],
    ["the outer tokens swapped", swapLadder(32, 200, 32)],
  ];
  const results = ladders.map(([name, text = ""]) => {
    let ending = "";
    const time = fastest(() => {
      ending = outcome(text);
    }, 1);
    return { name, ending, time };
  });
  const worst = Math.max(...results.map(({ time }) => time));
  return {
    work: "Ladder 32 × 200, no budget",
    target: "an answer or the memory error, within 150 MB",
    measured: `at most ${figure(worst / 1000)} s and ${megabytes(memoryBytes())}`,
    met: memoryBytes() <= 150e6,
    details: results.map(({ name, ending, time }) => `${name}: ${ending}, after ${ms(time)}`),
  };
}

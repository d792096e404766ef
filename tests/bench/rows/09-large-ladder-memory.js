import { Ladder, memoryBytes } from "../engine.js";
import { figure, fromText, megabytes, ms } from "../measure.js";
import { largestLadders } from "../puzzles.js";

/** @param {string} text */
function outcome(text) {
  try {
    return `answer ${Ladder.parse(text).solve({ budget: "unlimited" }).answer}`;
  } catch (thrown) {
    const error = /** @type {import("../../../js/lib/errors.ts").InputError} */ (thrown);
    if (error.code !== "search-out-of-memory") throw thrown;
    return `the memory limit, with a bound of ${error.details.atLeast} and a repair of ${error.details.atMost}`;
  }
}

/** @type {import("../row.js").Row} */
export default function () {
  const results = Object.entries(largestLadders()).map(([name, text]) => {
    let ending = "";
    const time = fromText(1, () => {
      ending = outcome(text);
    });
    return { name, ending, time };
  });
  const worst = Math.max(...results.map(({ time }) => time));
  return [
    {
      work: "Ladder 32 × 200, no budget, in the library",
      target: "an answer or the memory error, within 150 MB",
      measured: `at most ${figure(worst / 1000)} s and ${megabytes(memoryBytes())}`,
      met: memoryBytes() <= 150e6,
      details: results.map(({ name, ending, time }) => `${name}: ${ending}, after ${ms(time)}`),
    },
  ];
}

import { oneTable } from "../baseline.js";
import { Ladder, memoryBytes } from "../engine.js";
import { figure, fromText, median, megabytes, ms } from "../measure.js";
import { bandedLadder, brickLadder, randomLadder, times } from "../puzzles.js";

/** Each ladder is timed once, and this many of the slowest in a family again, to take out the noise. */
const RETIMED = 30;

/** @param {string[]} texts */
function measureFamily(texts) {
  const solved = texts.map((text) => {
    let answer = 0;
    const solve = () => {
      answer = Ladder.parse(text).solve({ budget: "unlimited" }).answer;
    };
    return { solve, once: fromText(1, solve), answer };
  });
  const slowest = solved.toSorted((a, b) => b.once - a.once).slice(0, RETIMED);
  return {
    worst: Math.max(...slowest.map(({ solve }) => fromText(10, solve))),
    typical: median(solved.map(({ once }) => once)),
    unrepairable: solved.filter(({ answer }) => answer < 0).length,
  };
}

/** @type {import("../row.js").Row} */
export default function ({ ladders }) {
  const families = {
    "the ladders of the budget 3 set": ladders,
    "random, 0 to 74 rungs": times(1500, (seed) => randomLadder(10, 30, seed % 75, seed)),
    "random, 75 to 110 rungs": times(1800, (seed) => randomLadder(10, 30, 75 + (seed % 36), seed)),
    "a full band between empty rows": times(500, (seed) => bandedLadder(10, 30, seed)),
    bricks: times(30, (above) => times(30 - above, (more) => brickLadder(10, 30, 1 + above, 1 + more))).flat(),
  };
  const native = oneTable();
  const results = Object.entries(families).map(([name, texts]) => ({ name, texts, ...measureFamily(texts) }));
  const ratio = Math.max(...results.map(({ worst }) => worst)) / native;
  return [
    {
      work: "Ladder 10 × 30, no budget, the worst, text to answer",
      target: "12 tables",
      measured: `${figure(ratio)} tables`,
      met: ratio <= 12,
      details: [
        `a table: ${ms(native)}`,
        ...results.map(
          ({ name, texts, worst, typical, unrepairable }) =>
            `${name} (${texts.length}, ${unrepairable} with no repair): median ${ms(typical)}, worst ${ms(worst)}`,
        ),
        `wasm memory: ${megabytes(memoryBytes())}`,
      ],
    },
  ];
}

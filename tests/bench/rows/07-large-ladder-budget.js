import { Ladder } from "../engine.js";
import { fromText, median, ms } from "../measure.js";
import { nearlyRepairedLadder, randomLadder, swapLadder, times } from "../puzzles.js";

const FRAME = 1000 / 60;

/** @type {import("../row.js").Row} */
export default function () {
  const texts = [
    ...times(100, (seed) => randomLadder(32, 200, Math.floor(seed ** 2 / 4), seed)),
    ...times(300, (seed) => nearlyRepairedLadder(32, 200, 8 + 7 * seed, seed % 5, seed)),
    ...times(31, (more) => swapLadder(32, 200, 2 + more)),
  ];
  const timings = texts.map((text) => fromText(10, () => Ladder.parse(text).solve()));
  const worst = Math.max(...timings);
  return [
    {
      work: "Ladder 32 × 200, budget 3, the worst, text to answer",
      target: `one frame, ${ms(FRAME)}`,
      measured: ms(worst),
      met: worst <= FRAME,
      details: [`${texts.length} ladders: median ${ms(median(timings))}`],
    },
  ];
}

import { City, memoryBytes } from "../engine.js";
import { figure, fromText, megabytes, ms } from "../measure.js";
import { randomCity } from "../puzzles.js";

/** Time that is exactly linear would miss the target in every other run, by noise alone. */
const NOISE = 1.25;

/** @param {number} side */
function open(side) {
  const text = randomCity(side, 2, 5);
  const city = City.parse(text);
  city.solve();
  city.trace({ algorithm: "table" });
  return { side, text, bytes: memoryBytes() };
}

/** @param {ReturnType<typeof open>} opened */
function time({ side, text, bytes }) {
  const table = fromText(20, () => City.parse(text).trace({ algorithm: "table" }).step(0n));
  return { side, bytes, table, solve: fromText(20, () => City.parse(text).solve()) };
}

/** @type {import("../row.js").Row} */
export default function () {
  // Memory never shrinks, so the smaller city is opened first, and the timing comes last.
  const opened = { small: open(500), large: open(2000) };
  const [small, large] = [time(opened.small), time(opened.large)];
  const cells = (large.side / small.side) ** 2;
  const [solve, table, memory] = [large.solve / small.solve, large.table / small.table, large.bytes / small.bytes];
  return [
    {
      work: "City `solve` and `table` at 2,000 × 2,000, from text",
      target: `linear in the cells, which are ${cells} × those of 500 × 500`,
      measured: `\`solve\` ${figure(solve)} ×, \`table\` ${figure(table)} ×, memory ${figure(memory)} ×`,
      met: Math.max(solve, table) <= cells * NOISE && memory <= cells,
      details: [small, large].map(
        ({ side, solve, table, bytes }) =>
          `${side} × ${side}: \`solve\` ${ms(solve)}, opening the \`table\` trace ${ms(table)}, ${megabytes(bytes)}`,
      ),
    },
  ];
}

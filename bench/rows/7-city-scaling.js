import { City, memoryBytes } from "../engine.js";
import { fastest, figure, megabytes, ms } from "../measure.js";
import { randomCity } from "../puzzles.js";

/** Time that is exactly linear would miss the target in every other run, by noise alone. */
const NOISE = 1.25;

/** @param {number} side */
function open(side) {
  const city = City.parse(randomCity(side, 2, 5));
  city.solve();
  city.trace({ algorithm: "table" });
  return { side, city, bytes: memoryBytes() };
}

/** @param {ReturnType<typeof open>} opened */
function time({ side, city, bytes }) {
  // Both sizes are timed for equally long, so that a busy spell is as likely to spoil either.
  const runs = (2000 / side) ** 2 * 30;
  const table = fastest(() => city.trace({ algorithm: "table" }), runs);
  return { side, bytes, table, solve: fastest(() => city.solve(), runs * 10) };
}

/** @type {import("../row.js").Row} */
export default function () {
  // Memory never shrinks, so the smaller city is opened first, and the timing comes last.
  const opened = { small: open(500), large: open(2000) };
  const [small, large] = [time(opened.small), time(opened.large)];
  const cells = (large.side / small.side) ** 2;
  const [solve, table, memory] = [large.solve / small.solve, large.table / small.table, large.bytes / small.bytes];
  return {
    work: "City `solve` and `table` at 2,000 × 2,000",
    target: `linear in the cells, which are ${cells} × those of 500 × 500`,
    measured: `\`solve\` ${figure(solve)} ×, \`table\` ${figure(table)} ×, memory ${figure(memory)} ×`,
    met: Math.max(solve, table) <= cells * NOISE && memory <= cells,
    details: [small, large].map(
      ({ side, solve, table, bytes }) =>
        `${side} × ${side}: \`solve\` ${ms(solve)}, opening the \`table\` trace ${ms(table)}, ${megabytes(bytes)}`,
    ),
  };
}

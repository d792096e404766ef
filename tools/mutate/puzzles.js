// Puzzles to try a mutant on. The pools owe nothing to the suite's generators, so they do not share their blind spots.

/**
 * @typedef {object} Puzzles
 * @property {(numbers: ArrayLike<number>) => number} turns More loop turns than any right program needs.
 * @property {(numbers: ArrayLike<number>) => boolean} isSlow
 * @property {(roll: (least: number, most: number) => number) => number[]} random
 */

/** @type {Record<import("../../js/lib/wasm/stepladder.js").Kind, Puzzles>} */
export const PUZZLES = {
  ladder: {
    turns: (numbers) => 1e4 + 20 * (Number(numbers[0]) * Number(numbers[2])) ** 4,
    isSlow: (numbers) => Number(numbers[0]) * Number(numbers[2]) > 80,
    // Mostly full ladders: they have few repairs, so one that is missed or made up shows.
    random(roll) {
      const [lines, rows, density] = [roll(3, roll(3, 7)), roll(2, 11), roll(roll(30, 100), 100)];
      const rungs = [];
      for (let row = 1; row <= rows; row++) {
        const gaps = new Set();
        for (let tries = 2 * lines; tries > 0; tries--) {
          const gap = roll(1, lines - 1);
          if (!gaps.has(gap - 1) && !gaps.has(gap + 1)) gaps.add(gap);
        }
        for (const gap of gaps) if (roll(1, 100) <= density) rungs.push(row, gap);
      }
      return [lines, rungs.length / 2, rows, ...rungs];
    },
  },
  city: {
    turns: (numbers) => 1e4 + 50 * numbers.length,
    isSlow: () => false,
    random(roll) {
      const most = roll(1, 20) === 1 ? 30 : 7;
      const [rows, columns, walls, signs] = [roll(1, most), roll(1, most), roll(0, roll(0, 40)), roll(0, roll(0, 90))];
      const cell = () => (roll(1, 100) <= walls ? 1 : roll(1, 100) <= signs ? 2 : 0);
      const last = rows * columns - 1;
      return [rows, columns, ...Array.from({ length: last + 1 }, (_, at) => (at === 0 || at === last ? 0 : cell()))];
    },
  },
};

/** A pool's worth is in its number of puzzles, so each must be cheap. */
const MOST_TURNS = 4000;

/** @typedef {{ numbers: ArrayLike<number>, answer: number | string }} Case */

/** @param {Puzzles} puzzles @param {number} size @param {import("./mutants.js").Runner} right @returns {Case[]} */
export function poolOf(puzzles, size, right) {
  let state = 1;
  /** @param {number} least @param {number} most */
  const roll = (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
  /** @type {Map<string, Case>} */
  const pool = new Map();
  while (pool.size < size) {
    const numbers = puzzles.random(roll);
    const answer = right(numbers, MOST_TURNS);
    if (answer !== "no end") pool.set(numbers.join(), { numbers, answer });
  }
  return [...pool.values()].sort((one, other) => one.numbers.length - other.numbers.length);
}

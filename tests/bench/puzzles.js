// The fixed puzzles, as plain text. Each comes from a seed, so every run measures the same ones.

/** @typedef {[row: number, gap: number]} Rung */

/**
 * Mulberry32.
 * @param {number} seed
 * @returns {(below: number) => number} Gives whole numbers from 0.
 */
export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * below);
  };
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * @template T
 * @param {T[]} items
 * @param {number} seed
 */
function shuffled(items, seed) {
  const random = seeded(seed);
  const keyed = items.map((item) => ({ item, key: random(2 ** 32) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/**
 * @param {number} lines
 * @param {number} rows
 * @param {Rung[]} rungs
 */
function ladderText(lines, rows, rungs) {
  return `${lines} ${rungs.length} ${rows}\n${rungs.map(([row, gap]) => `${row} ${gap}\n`).join("")}`;
}

/**
 * @param {number} lines
 * @param {number} rows
 * @returns {Rung[]}
 */
function slots(lines, rows) {
  return times(rows * (lines - 1), (index) => [Math.floor(index / (lines - 1)) + 1, (index % (lines - 1)) + 1]);
}

/**
 * This many rungs in random slots, or as many as fit.
 * @param {number} lines
 * @param {number} rows
 * @param {number} count
 * @param {number} seed
 */
function scatter(lines, rows, count, seed) {
  const flags = times(rows + 1, () => new Uint8Array(lines + 1));
  const fitting = shuffled(slots(lines, rows), seed).filter(([row, gap]) => {
    const beside = flags[row]?.subarray(gap - 1, gap + 2);
    return !beside?.includes(1) && beside?.fill(1, 1, 2);
  });
  return fitting.slice(0, count);
}

/**
 * @param {number} lines
 * @param {number} rows
 * @param {number} rungs
 * @param {number} seed
 */
export const randomLadder = (lines, rows, rungs, seed) => ladderText(lines, rows, scatter(lines, rows, rungs, seed));

/**
 * A ladder that undoes itself, being a random half and its mirror image, less some rungs. Those would repair it.
 * @param {number} lines
 * @param {number} rows An even number.
 * @param {number} rungs
 * @param {number} missing
 * @param {number} seed
 */
export function nearlyRepairedLadder(lines, rows, rungs, missing, seed) {
  const half = scatter(lines, rows / 2, rungs >> 1, seed);
  const mirrored = half.map(([row, gap]) => /** @type {Rung} */ ([rows + 1 - row, gap]));
  return ladderText(lines, rows, shuffled([...half, ...mirrored], seed).slice(missing));
}

/**
 * Full rows laid like bricks, and empty rows around them. As many full rows as lines reverse the tokens, which then
 * need far more rungs than their cycles suggest.
 * @param {number} lines
 * @param {number} rows
 * @param {number} firstRow
 * @param {number} fullRows
 */
export function brickLadder(lines, rows, firstRow, fullRows) {
  const isBrick = (/** @type {Rung} */ [row, gap]) =>
    row >= firstRow && row < firstRow + fullRows && (row + gap) % 2 === 0;
  return ladderText(lines, rows, slots(lines, rows).filter(isBrick));
}

/**
 * A random block of rows, with empty rows above and below it.
 * @param {number} lines
 * @param {number} rows
 * @param {number} seed
 */
export function bandedLadder(lines, rows, seed) {
  const random = seeded(seed);
  const height = 1 + random(rows);
  const above = random(rows - height + 1);
  const band = scatter(lines, height, Infinity, seed);
  return ladderText(
    lines,
    rows,
    band.map(([row, gap]) => [row + above, gap]),
  );
}

/**
 * Rungs in a V that swap the first token with the one on line `other`. Its one cycle suggests that one rung will do.
 * @param {number} lines
 * @param {number} rows
 * @param {number} other
 */
export function swapLadder(lines, rows, other) {
  const rung = (/** @type {number} */ at) => /** @type {Rung} */ ([at + 1, other - 1 - Math.abs(other - 2 - at)]);
  return ladderText(lines, rows, times(2 * other - 3, rung));
}

/** The contest's size: random ladders of every density, and as many again that are 0 to 4 rungs from repaired. */
export const contestLadders = () => [
  ...times(50, (index) => randomLadder(10, 30, 4 + 2 * index, index)),
  ...times(50, (index) => nearlyRepairedLadder(10, 30, 6 + 2 * index, index % 5, index)),
];

/**
 * @param {number} side
 * @param {number} blocked The percentage of blocked cells.
 * @param {number} noTurn The percentage of no-turn cells.
 * @param {number} [seed]
 */
export function randomCity(side, blocked, noTurn, seed = 1) {
  const random = seeded(seed);
  const cell = (/** @type {number} */ row, /** @type {number} */ column) => {
    const roll = random(100);
    // Clear corners keep a few blocked cells from cutting off every route.
    const nearCorner = row + column < 4 || row + column > 2 * side - 6;
    if (nearCorner || roll >= blocked + noTurn) return 0;
    return roll < blocked ? 1 : 2;
  };
  return `${side} ${side}\n${times(side, (row) => times(side, (column) => cell(row, column)).join(" ")).join("\n")}\n`;
}

/** The contest's size: empty, sparse and crowded. */
export const contestCities = () => [randomCity(500, 0, 0), randomCity(500, 2, 5), randomCity(500, 10, 30)];

/** The largest size, by name. Few of them can be settled with no budget. */
export const largestLadders = () => ({
  ...Object.fromEntries(
    [20, 300, 1000, 1500, 2000].map((rungs) => [`${rungs} random rungs`, randomLadder(32, 200, rungs, 2)]),
  ),
  "32 rows of bricks": brickLadder(32, 200, 1, 32),
  "the outer tokens swapped": swapLadder(32, 200, 32),
});

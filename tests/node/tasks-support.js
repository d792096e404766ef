// The two puzzles by brute force, sharing nothing with the engine.

/** Every way to take `count` of the items. */
export function* choices(items, count) {
  if (count === 0) yield [];
  else
    for (const [at, item] of items.entries())
      for (const rest of choices(items.slice(at + 1), count - 1)) yield [item, ...rest];
}

export function readLadder(text) {
  const [[lines, , rows], ...rungs] = text
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  return { lines, rows, rungs: rungs.map(([row, column]) => ({ row, column })) };
}

export const slotsOf = ({ lines, rows }) =>
  Array.from({ length: rows * (lines - 1) }, (_, at) => ({
    row: Math.floor(at / (lines - 1)) + 1,
    column: (at % (lines - 1)) + 1,
  }));

const isLegal = (rungs) =>
  rungs.every((one, at) =>
    rungs.slice(0, at).every((other) => one.row !== other.row || Math.abs(one.column - other.column) > 1),
  );

/** The line of a token once it has passed `rows` rows. */
function lineAfter(rungs, token, rows) {
  let line = token;
  for (let row = 1; row <= rows; row++) {
    const met = rungs.find((rung) => rung.row === row && (rung.column === line || rung.column === line - 1));
    if (met) line += met.column === line ? 1 : -1;
  }
  return line;
}

export function repairs({ lines, rows, rungs }, added) {
  const all = [...rungs, ...added];
  return isLegal(all) && Array.from({ length: lines }).every((_, at) => lineAfter(all, at + 1, rows) === at + 1);
}

export function fewestRungs(ladder, budget = 3) {
  for (let count = 0; count <= budget; count++)
    for (const added of choices(slotsOf(ladder), count)) if (repairs(ladder, added)) return count;
  return -1;
}

export const readCity = (text) =>
  text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(" ").map(Number));
export const cellsOf = (map) => map.flatMap((line, row) => line.map((_, column) => ({ row, column })));

export const withWalls = (map, walls) =>
  map.map((line, row) =>
    line.map((cell, column) => (walls.some((wall) => wall.row === row && wall.column === column) ? 1 : cell)),
  );

/** Drives every route. For each cell: how many arrive, and how many may leave, going down and going right. */
export function drive(map) {
  const [arriving, leaving] = [0, 1].map(() => map.map((line) => line.map(() => [0, 0])));
  const visit = (row, column, way) => {
    const cell = map[row]?.[column] ?? 1;
    if (cell === 1) return;
    arriving[row][column][way]++;
    for (const next of cell === 2 ? [way] : [0, 1]) {
      leaving[row][column][next]++;
      visit(row + 1 - next, column + next, next);
    }
  };
  visit(0, 0, 0);
  const [down, right] = arriving.at(-1).at(-1);
  return { arriving, leaving, routes: down + right };
}

// One-token changes to a program, and a cheap way to run them: in this process, on a ration of loop turns.

const TOKENS = /\/\/.*|% MOD|[A-Za-z]\w*|\d+|[!=]==|=>|[<>+-]=|\+\+|--|&&|\|\||[<>+!*-]/g;
/** Each token of a group may be written for any other. A name counts only if the program has it. */
const OPERATORS = [
  ["<", "<=", ">"],
  [">", ">="],
  ["===", "!=="],
  ["===", ">="],
  ["===", "<="],
  ["+", "-"],
  ["+", "*"],
  ["++", "--"],
  ["+=", "-=", "="],
  ["&&", "||"],
  ["true", "false"],
  ["break", "continue"],
  ["!", ""],
  ["% MOD", ""],
];
const NAMES = [
  ["n", "m", "h"],
  ["row", "gap", "column", "line", "token", "top", "left"],
  ["count", "depth", "best"],
  ["i", "j", "k"],
  ["down", "right"],
];

/** @typedef {{ source: string, change: string }} Mutant */

/** @param {string} source @returns {Generator<Mutant>} */
export function* mutantsOf(source) {
  const names = NAMES.map((group) => group.filter((name) => new RegExp(`\\b${name}\\b`).test(source)));
  for (const { 0: token, index } of source.matchAll(TOKENS)) {
    const others = /^\d/.test(token)
      ? [`(${Number(token) - 1})`, `${Number(token) + 1}`]
      : [...OPERATORS, ...names].filter((group) => group.includes(token)).flat();
    const [before, after] = [source.slice(0, index), source.slice(index + token.length)];
    for (const other of new Set(others.filter((other) => other !== token))) {
      const lines = before.split("\n");
      const line = `${lines.at(-1)}«${token} → ${other}»${after.split("\n", 1)[0]}`.trim();
      yield { source: before + other + after, change: `${lines.length}: ${line}` };
    }
  }
}

/** @param {number} rows @param {number} columns @param {() => number} [cell] */
function grid(rows, columns, cell) {
  const made = [];
  for (let row = 0; row < rows; row++) {
    const cells = Array(columns).fill(0);
    if (cell) for (let column = 0; column < columns; column++) cells[column] = cell();
    made.push(cells);
  }
  return made;
}

/** @typedef {(numbers: ArrayLike<number>, turns: number) => number | string} Runner The answer, or why there is none. */

/** @param {string} source @returns {Runner | undefined} Nothing if it does not compile. */
export function runnerOf(source) {
  const rationed = source.replace(/while \(|for \(let [^;]*;/g, "$& turn(),").replace(/function .*\{/g, "$& turn();");
  const body = `let turns = 0;
    const MOD = 20170805, turn = () => { if (--turns < 0) throw "no end"; };
    ${rationed}
    return (numbers, ration) => {
      let at = 0;
      turns = ration;
      try { return solve(() => numbers[at++]); } catch (error) { return error.name ?? error; }
    };`;
  try {
    return new Function("grid", body)(grid);
  } catch {
    return undefined;
  }
}

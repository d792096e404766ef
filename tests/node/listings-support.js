// What the tests of the listings share: boards, and the runs on which the listings are tried.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { init } from "stepladder";
import { BoardHandle, mistakes, parse } from "../../dist/lib/wasm/stepladder.js";
import { CITY, cityText, LADDERS } from "./support.js";

await init();

export const LANGUAGES = ["python", "cpp", "java"];

/** A board with its run open. A case is `{ kind, text, options, mistake }`. */
export function openBoard({ kind, text, options = {}, mistake }, position = "0") {
  const doc = { kind, puzzle: parse(kind, text), options };
  const board = new BoardHandle(doc);
  return { board, ...board.load(doc, mistake ? { mistake } : "algorithm", position) };
}

/** The whole program that the page shows for an algorithm or a mistake, named as in `table.java` or `memo-never-read.py`. */
export function listingText(kind, name) {
  const [id, ending] = name.split(".");
  const run = mistakes(kind).some((mistake) => mistake.id === id) ? { mistake: id } : { options: { algorithm: id } };
  const { board } = openBoard({ kind, text: kind === "ladder" ? LADDERS.none : CITY, ...run });
  return board.listing(ending === "py" ? "python" : ending).source;
}

/** Saves that program in a folder, and gives its path. */
export function listingFile(folder, kind, name) {
  const file = join(folder, name.endsWith(".java") ? "Main.java" : name);
  writeFileSync(file, listingText(kind, name));
  return file;
}

/** Goes to each position of a run in turn, inner ones included. */
export function* frames(board, length) {
  for (let step = 0; step < Number(length); step++) {
    const frame = board.seek(String(step), false);
    yield frame;
    for (let inner = 0; inner < frame.innerCount; inner++) yield board.seek(`${step}.${inner}`, false);
  }
}

/** A seeded die: it gives a whole number below its argument. */
function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return (state >> 8) % sides;
  };
}

function randomLadder(roll) {
  const [lines, rows, rungs] = [2 + roll(4), 1 + roll(5), []];
  for (let row = 1; row <= rows; row++)
    for (let gap = 1; gap < lines; gap++) if (roll(3) === 0) rungs.push(`${row} ${gap++}\n`);
  return `${lines} ${rungs.length} ${rows}\n${rungs.join("")}`;
}

const randomCity = (roll) => cityText(1 + roll(5), 1 + roll(5), () => [0, 0, 0, 1, 2, 2][roll(6)]);

/** The number of positions in a case's run, if it has one with no more than `most`. */
function size(tried, most) {
  const { board, length } = openBoard(tried);
  const steps = Number(length) <= most ? board.steps("0", most) : undefined;
  const rows = board.facts().size.rows;
  board.free();
  const positions = steps?.reduce((sum, { walked = 0 }) => sum + 1 + walked * (rows + 1), 0);
  return positions <= most ? positions : undefined;
}

/** Seeded random puzzles for a program, each of at most `most` positions. */
export function randomCases(program, count, most) {
  const [roll, cases] = [dice(20170805 + JSON.stringify(program).length), []];
  while (cases.length < count) {
    const tried = { ...program, text: program.kind === "ladder" ? randomLadder(roll) : randomCity(roll) };
    if (size(tried, most)) cases.push(tried);
  }
  return cases;
}

/** Between them they reach every line on which a step happens, and each way in which a run can end. */
const SEARCHED = ["3 1 2\n1 2\n", LADDERS.noRepair, "3 2 3\n1 1\n2 2\n"];
const CYCLED = [LADDERS.none, LADDERS.noRepair, LADDERS.four, "5 3 6\n1 3\n2 2\n3 3\n", "4 2 3\n1 1\n2 2\n"];
const DRIVEN = ["1 1\n0\n", "1 3\n0 2 0\n", "2 1\n0\n0\n", CITY];

const ladder = (options, texts) => ({ kind: "ladder", options, texts });
const searches = (algorithm) => [
  ladder({ algorithm }, SEARCHED),
  ladder({ algorithm, budget: "unlimited", check: "full" }, [SEARCHED[0], LADDERS.two]),
];

/** Each branch of each listing's options, with puzzles chosen for it. */
export const PROGRAMS = [
  ...searches("backtracking"),
  ladder({ algorithm: "backtracking", prune: "misplaced" }, [...SEARCHED, LADDERS.two]),
  ladder({ algorithm: "backtracking", prune: "cycles" }, [...SEARCHED, LADDERS.two]),
  ...searches("combinations"),
  ladder({ algorithm: "cycles" }, CYCLED),
  ladder({ algorithm: "cycles", budget: "unlimited" }, CYCLED),
  ...["table", "table-outgoing", "recursion", "memo", "dfs"].map((algorithm) => ({
    kind: "city",
    options: { algorithm },
    texts: DRIVEN,
  })),
];

/** The languages fill in options in one way, so these are tried in Python alone. */
export const MORE_OPTIONS = ["backtracking", "combinations", "cycles"].flatMap((algorithm) => [
  ladder({ algorithm, budget: "0" }, [LADDERS.none, LADDERS.two]),
  ladder({ algorithm, budget: "1", check: "full" }, [LADDERS.two]),
  ladder({ algorithm, budget: "5" }, SEARCHED),
]);

export const MISTAKES = ["ladder", "city"].flatMap((kind) =>
  mistakes(kind).map(({ id, counterexample }) => ({
    kind,
    mistake: id,
    texts: [counterexample, ...(kind === "ladder" ? SEARCHED : DRIVEN)],
  })),
);

/** The puzzle and the name of every program. */
export const LISTINGS = [
  ...[...new Map(PROGRAMS.map(({ kind, options }) => [options.algorithm, kind]))].flatMap(([algorithm, kind]) =>
    ["py", "cpp", "java"].map((ending) => [kind, `${algorithm}.${ending}`]),
  ),
  ...MISTAKES.map(({ kind, mistake }) => [kind, `${mistake}.py`]),
];

export const nameOf = ({ options, mistake }) => mistake ?? Object.values(options).join(", ");

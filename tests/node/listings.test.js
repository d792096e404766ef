// The listings as the page gets them. listings-traced.test.js holds their runs to the real programs.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { without } from "./check-support.js";
import { frames, LANGUAGES, MISTAKES, nameOf, openBoard, PROGRAMS } from "./listings-support.js";
import { CITY, cityText, LADDERS, root, run } from "./support.js";

const FIRST_LADDER = "4 4 5\n1 3\n2 2\n4 1\n5 3\n";
const ladder = (text, options, position) => openBoard({ kind: "ladder", text, options }, position);
const city = (text, algorithm, position) => openBoard({ kind: "city", text, options: { algorithm } }, position);
const firstBoard = (program) => openBoard({ ...program, text: program.texts[0] }).board;

const litText = (board, language = "python") =>
  board.listing(language).source.split("\n")[board.code(language).line - 1].trim();
const locals = (board, language = "python") => {
  const { variables } = board.code(language).stack.at(-1);
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
};
const array = (board, wanted) => {
  const { rows } = board.code("python").arrays.find(({ name }) => name === wanted);
  return rows.map((entries) => entries.map(({ value }) => value).join(" "));
};

test("every listing's file is tested", () => {
  const found = ["city", "ladder"].flatMap((kind) =>
    readdirSync(join(root, "content/listings", kind), { recursive: true }).filter((name) => name.includes(".")),
  );
  const tested = [
    // `memo` is in the files of `recursion`.
    ...["shared", ...PROGRAMS.map(({ options }) => options.algorithm).filter((name) => name !== "memo")].flatMap(
      (name) => ["py", "cpp", "java"].map((ending) => `${name}.${ending}`),
    ),
    // Python's pruned search has a file of its own.
    "pruning.py",
    ...MISTAKES.map(({ mistake }) => join("mistakes", `${mistake}.diff`)),
  ];
  assert.deepEqual(new Set(found), new Set(tested));
});

test("a listing is short in the line, has no marks left, and has one line for each tag", () => {
  for (const program of [...PROGRAMS, ...MISTAKES]) {
    for (const language of LANGUAGES) {
      const { source, stops, ...listing } = firstBoard(program).listing(language);
      assert.doesNotMatch(source, /@|.{73}| $/m, nameOf(program));
      assert.equal(new Set(stops.map(({ tag }) => tag)).size, stops.length);
      assert.deepEqual(listing.languages, program.mistake ? ["python"] : LANGUAGES);
      assert.equal(listing.language, program.mistake ? "python" : language);
      assert.equal(listing.fault !== undefined, program.mistake !== undefined);
    }
  }
});

test("a move to a line ends on the next position that lights it", () => {
  for (const program of [...PROGRAMS, ...MISTAKES]) {
    const { board, length } = openBoard({ ...program, text: program.texts[program.mistake ? 1 : 0] });
    const lit = Array.from(frames(board, length), ({ position }) => [position, board.code("python").line]);
    for (const { line, tag } of board.listing("python").stops) {
      for (const [at, [from]] of lit.entries()) {
        const next = lit.slice(at + 1).find(([, its]) => its === line);
        assert.equal(board.jump(from, { line: tag }), next?.[0], `${nameOf(program)}: ${tag} from ${from}`);
      }
    }
  }
});

test("a run that is refused has a listing, and no code", () => {
  const { board, length } = ladder(LADDERS.noRepair, { budget: "unlimited" });
  assert.equal(length, undefined);
  assert.match(board.listing("cpp").source, /bool search/);
  assert.equal(board.code("cpp"), undefined);
});

test("the listing has the run's budget, and prints the run's answer", { skip: without("python3") }, async () => {
  for (const algorithm of ["backtracking", "combinations", "cycles"]) {
    const { board, runAnswer } = ladder(LADDERS.four, { algorithm, budget: "5" });
    for (const language of LANGUAGES) assert.match(board.listing(language).source, /BUDGET = 5\b/);
    const { stdout } = await run("python3", ["-c", board.listing("python").source], LADDERS.four);
    assert.deepEqual([stdout, runAnswer], ["4\n", 4]);
    const unlimited = ladder(LADDERS.four, { algorithm, budget: "unlimited" }).board;
    for (const language of LANGUAGES) assert.doesNotMatch(unlimited.listing(language).source, /BUDGET/);
  }
});

test("a full check is in the listing only when it is in the run", () => {
  for (const algorithm of ["backtracking", "combinations"])
    for (const check of ["early-exit", "full"])
      for (const language of LANGUAGES) {
        const { source } = ladder(LADDERS.two, { algorithm, check }).board.listing(language);
        assert.equal(source.includes("ends[token] = follow(token)"), check === "full");
      }
});

test("`origin` is the token that ends on each line of the ladder on the board", () => {
  const { board, frame } = ladder(FIRST_LADDER, { algorithm: "cycles" }, "9");
  assert.equal(frame.tag, "swap");
  assert.deepEqual(array(board, "origin"), ["0 4 2 3 1"]);
});

test("a dead end lights the line that passes over it", () => {
  const { board, length } = ladder("5 3 6\n1 3\n2 2\n3 3\n", { algorithm: "cycles" });
  const reasons = new Set();
  for (const { step } of frames(board, length)) {
    if (step.kind !== "prune") continue;
    reasons.add(step.reason);
    assert.equal(litText(board), "continue");
  }
  assert.deepEqual(reasons, new Set(["joins", "dead-end"]));
});

test("a table's `down` and `right` are arrays, and hold 0 until they are filled", () => {
  const { board } = city(CITY, "table", "1");
  assert.deepEqual(locals(board), { row: "1", column: "0", above: "1", left: "0" });
  assert.deepEqual(array(board, "down"), ["1 0 0 0", "1 0 0 0", "0 0 0 0"]);
  const written = board.code("python").arrays[1].rows.map((entries) => entries.filter((entry) => entry.written).length);
  assert.deepEqual(written, [1, 1, 0]);
});

test("`memo` shows a total past the modulus on the line after the one that reduces it", () => {
  const { length } = city(cityText(12, 18), "memo");
  const { board } = city(cityText(12, 18), "memo", String(length - 2));
  assert.equal(litText(board), "return total");
  // The binomial coefficients (27, 10) and (27, 11).
  const { above, left, total } = locals(board);
  assert.deepEqual([above, left, total].map(Number), [8436285, 13037895, 8436285 + 13037895 - 20170805]);
});

test("the call tree names the listing's own call, and the slot that led to it", () => {
  const { board } = ladder(FIRST_LADDER);
  const [{ label, spot }] = board.calls("ahead", Uint32Array.of(2), 1).calls;
  assert.deepEqual([label, spot], ["search(1, 1)", { row: 1, column: 1 }]);
});

test("a listing says how it indexes the board", () => {
  const { board } = ladder(FIRST_LADDER);
  board.seek(board.jump("0", { spot: { row: 1, column: 3 } }), false);
  for (const [language, own] of Object.entries({ python: [0, 5], cpp: [1, 3], java: [1, 3] })) {
    const { row, column } = board.listing(language).indices;
    assert.deepEqual([row.scale + row.offset, column.scale * 3 + column.offset], own);
    assert.deepEqual([locals(board, language).row, locals(board, language).column].map(Number), own);
  }
});

test("a large city has as much of its stack and of its arrays as is asked for", () => {
  const { board } = city(cityText(500, 500), "memo", "998");
  const { stack, arrays } = board.code("cpp", { row: 250, column: 400 }, 1000);
  assert.equal(stack.filter(({ name }) => name === "routes").length, 999);
  const short = board.code("cpp", undefined, 10);
  assert.deepEqual(short.stack, [...stack.slice(0, 3), ...stack.slice(-10)]);
  assert.deepEqual(short.gap, { before: 3, calls: stack.length - 13 });
  for (const { rows, partial } of arrays) {
    assert.ok(partial && rows.flat().length === 64);
    assert.ok(rows.flat().some(({ spot }) => spot.row === 250 && spot.column === 400));
  }
});

test("the levels that come with a call's path are those that each prefix of it gives", () => {
  for (const algorithm of ["dfs", "memo"]) {
    const { board, length } = city(CITY, algorithm);
    for (let step = 0; step < length; step++) {
      board.seek(String(step), false);
      for (const reveal of ["ahead", "so-far", "before"]) {
        const { path, levels } = board.callPath(reveal, 0, 3, 1);
        const depths = [3, 2, 1, 0].map((up) => path.length - up).filter((depth) => depth >= 0);
        const asked = depths.map((depth) => board.calls(reveal, Uint32Array.from(path.slice(0, depth)), 1));
        assert.deepEqual(levels, asked);
      }
    }
  }
});

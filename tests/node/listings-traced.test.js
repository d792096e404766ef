// At every position of a run, its line, stack, variables and arrays are those of the real program under a debugger.
import assert from "node:assert/strict";
import { test } from "node:test";
import { without } from "./check-support.js";
import { frames, MISTAKES, MORE_OPTIONS, nameOf, openBoard, PROGRAMS, randomCases } from "./listings-support.js";
import { cityText, LADDERS, temporaryFolder } from "./support.js";
import { TRACERS } from "./tracers/index.js";

/** By language: its programs, the random puzzles for each, and the most positions in one of those. */
const EFFORT = {
  python: [[...PROGRAMS, ...MORE_OPTIONS, ...MISTAKES], 12, 600],
  cpp: [PROGRAMS, 2, 120],
  java: [PROGRAMS, 2, 120],
};

/** Their counts pass the modulus, their arrays outgrow the window, and their lists are cut short. */
const LARGE = {
  table: [cityText(13, 18)],
  "table-outgoing": [cityText(13, 18)],
  memo: [cityText(9, 10, () => 2), cityText(3, 10)],
  "memo-never-read": [cityText(2, 11), cityText(11, 2)],
  dfs: [cityText(2, 13)],
  cycles: ["4 2 15\n13 1\n14 3\n"],
  backtracking: ["2 1 15\n13 1\n"],
};

/** Too long to step under a debugger: only what the program prints is compared. */
const BRAID = "3 6 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n";
const ANSWERED = {
  ladder: () => [LADDERS.none, LADDERS.two, LADDERS.four, BRAID, "5 3 6\n1 1\n3 2\n4 3\n"],
  city: ({ algorithm }) => [
    "2 2\n0 1\n1 0\n",
    cityText(4, 5),
    ...(/table|memo/.test(algorithm) ? [cityText(30, 30)] : []),
  ],
};

function casesOf({ texts, ...program }, language) {
  const [, count, most] = EFFORT[language];
  const withText = (text) => ({ ...program, text });
  const large = (language === "python" && LARGE[nameOf(program)]) || [];
  const answered = program.mistake ? [] : ANSWERED[program.kind](program.options);
  return [
    ...[...texts, ...large].map(withText),
    ...randomCases(program, count, most),
    ...answered.map((text) => ({ ...withText(text), untraced: true })),
  ];
}

/** The debugger's stops, in the order of a run's positions. A check ends after its walk, but comes before it. */
function inRunOrder(seen, stops) {
  const [ordered, inside] = [[], []];
  const tagAt = (line) => stops.find((stop) => stop.line === line)?.tag;
  for (const moment of seen) {
    const { line } = moment.stack.at(-1);
    if (["walk", "arrive"].includes(tagAt(line))) {
      // `cycles` also follows tokens outside a check, a whole step for each.
      if (moment.stack.some((call) => tagAt(call.line) === "check")) inside.push(moment);
      // A loop's heading runs once more, to end the loop.
    } else if (tagAt(line) !== "deepen" || moment.next === line + 1) ordered.push(moment, ...inside.splice(0));
  }
  return ordered;
}

function written(value, language) {
  if (!Array.isArray(value)) return value;
  const items = (value.length > 12 ? [...value.slice(0, 6), "…", ...value.slice(-6)] : value).join(", ");
  return language === "cpp" ? `{${items}}` : `[${items}]`;
}

function assertArray({ name, firstRow, firstColumn, partial, rows }, scope) {
  const [base, index] = name.split(/[[\]]/);
  const whole = index ? scope[base][scope[index]] : scope[base];
  const table = firstRow === undefined ? [whole] : whole;
  const window = table.slice(firstRow).slice(0, rows.length);
  assert.deepEqual(
    rows.map((entries) => entries.map(({ value }) => value)),
    window.map((values) => values.slice(firstColumn, firstColumn + rows[0].length)),
  );
  assert.equal(partial, rows.length < table.length || rows[0].length < table[0].length);
}

/** An entry that stands for a spot is at that spot's indices in the program. */
function assertIndices({ firstRow, firstColumn, rows }, indices) {
  const own = (axis, spot) => indices[axis].scale * spot[axis] + indices[axis].offset;
  for (const [row, entries] of rows.entries())
    for (const [column, { spot }] of entries.entries())
      if (spot) assert.deepEqual([own("row", spot), own("column", spot)], [firstRow + row, firstColumn + column]);
}

function assertCode(code, real, { language, indices }) {
  const scope = Object.assign({}, real.globals, ...real.stack.map(({ variables }) => variables));
  const drawn = code.arrays.map(({ name }) => name.split("[")[0]);
  // C++ and Java also hold the map under the contest's name for it.
  const isLeftOut = (name) => drawn.includes(name) || /^([A-Z_]+|args|city_map|cityMap)$/.test(name);
  const shown = (variables) =>
    Object.fromEntries(
      Object.entries(variables).flatMap(([name, value]) => (isLeftOut(name) ? [] : [[name, written(value, language)]])),
    );
  const byName = (variables) => Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  assert.deepEqual(
    code.stack.map((call) => ({ ...call, variables: byName(call.variables) })),
    real.stack.map((call) => ({ ...call, variables: shown(call.variables) })),
  );
  assert.deepEqual(byName(code.globals), shown(real.globals));
  assert.equal(code.line, real.stack.at(-1).line);
  for (const array of code.arrays) {
    assertArray(array, scope);
    assertIndices(array, indices);
  }
}

/** The running calls of the call tree are the real ones. A rung's own steps lie just outside its call. */
function assertLabels(labels, real, tag) {
  const named = (name, value) => (name === "direction" ? ["DOWN", "RIGHT"][value] : value);
  const parameters = { search: ["start", "remaining", "left"], choose: ["start", "remaining"] };
  const calls = real.stack.filter(({ name }) => labels[0]?.startsWith(`${name}(`));
  const made = calls.map(({ name, variables }) => {
    const given = (parameters[name] ?? ["row", "column", "direction"]).filter((each) => each in variables);
    return `${name}(${given.map((each) => named(each, variables[each])).join(", ")})`;
  });
  if (tag !== "done")
    assert.deepEqual(["deepen", "place", "remove"].includes(tag) ? labels.slice(0, -1) : labels, made);
}

/** Returns the lines that were lit. */
function assertRun({ board, length, runAnswer, listing, tried }, { output, seen }) {
  assert.equal(output, `${runAnswer}\n`, tried.text);
  if (tried.untraced) return [];
  const [real, lit] = [inRunOrder(seen, listing.stops), []];
  for (const { position, tag } of frames(board, length)) {
    const [code, moment] = [board.code(listing.language), real[lit.length]];
    try {
      assertCode(code, moment, listing);
      const labels = (board.callPath("ahead", 1000, 0, 0)?.calls ?? []).flatMap(({ label }) => label || []);
      assertLabels(labels, moment, tag);
      if (!position.includes(".")) assert.equal(listing.stops.find((stop) => stop.tag === tag).line, code.line);
    } catch (cause) {
      throw new Error(`At position ${position} of\n${tried.text}${cause.message}`, { cause });
    }
    lit.push(code.line);
  }
  assert.equal(lit.length, real.length, tried.text);
  return lit;
}

for (const [language, { needs, trace }] of Object.entries(TRACERS)) {
  test(`the ${language} listings`, { skip: needs.map(without).find(Boolean) }, async (context) => {
    const [programs] = EFFORT[language];
    const runs = programs.flatMap((program) =>
      casesOf(program, language).map((tried) => {
        const opened = openBoard(tried);
        return { ...opened, program, tried, listing: opened.board.listing(language) };
      }),
    );
    const jobs = runs.map(({ listing: { source, stops }, tried: { text, untraced } }) => ({
      source,
      text,
      stops: untraced ? [] : stops.map(({ line }) => line),
    }));
    const results = await trace(jobs, temporaryFolder(context));

    for (const program of programs) {
      await context.test(nameOf(program), () => {
        const lit = runs.flatMap((run, index) => (run.program === program ? assertRun(run, results[index]) : []));
        const { stops } = runs.find((run) => run.program === program).listing;
        const neverLit = stops.filter(({ line }) => !lit.includes(line));
        // A small budget leaves some lines unreached.
        if (!MORE_OPTIONS.includes(program)) assert.deepEqual(neverLit, []);
      });
    }
  });
}

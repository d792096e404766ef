import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "stepladder";
import loadedWasm from "../../dist/lib/wasm/stepladder.js";
import { seeded, times } from "../bench/puzzles.js";
import { CITY, cityText, LADDERS, run } from "./support.js";

const { City, Ladder, init } = library;

await init();

const refusal = (code, more) => ({ name: "InputError", code, ...more });

test("memory stays bounded though no trace is ever freed", async () => {
  const { memory } = await loadedWasm();
  const text = cityText(120, 120);
  const traces = [];
  const sizeAfter = (count) => {
    while (traces.length < count) traces.push(City.parse(text).trace({ algorithm: "dfs" }));
    return memory.buffer.byteLength;
  };
  const first = City.parse(text).trace({ algorithm: "dfs" });
  const middle = first.step(first.length / 2n);
  const settled = sizeAfter(40);
  assert.ok(sizeAfter(120) <= settled * 1.1 && settled < 100e6, `${settled}, then ${memory.buffer.byteLength} bytes`);
  assert.deepEqual(first.step(first.length / 2n), middle, "a trace that was dropped is made again");
});

test("the package exports init, Ladder and City", async () => {
  assert.deepEqual(Object.keys(library).sort(), ["City", "Ladder", "init"]);
  const ladder = Ladder.parse(LADDERS.two);
  await init();
  assert.equal(ladder.solve().answer, 2, "a second init changes nothing");
});

test("a call before init says what to do", async () => {
  const script = 'import { City } from "stepladder"; City.parse("1 1 0");';
  const { stderr } = await run(process.execPath, ["--input-type=module", "--eval", script]);
  assert.match(stderr, /Call `await init\(\)` first/);
});

test("puzzles are read and written in the plain form", () => {
  assert.equal(Ladder.parse("3 2 4\r\n2 2\r\n1 1").toText(), LADDERS.two);
  assert.deepEqual(
    City.parseAll(CITY).map((city) => city.toText()),
    [CITY],
  );
});

test("every ladder algorithm gives the same repair", () => {
  const added = [
    { row: 3, column: 2 },
    { row: 4, column: 1 },
  ];
  for (const algorithm of [undefined, "backtracking", "combinations", "cycles"]) {
    assert.deepEqual(Ladder.parse(LADDERS.two).solve({ algorithm }), { answer: 2, added });
  }
});

test("the budget is 3 unless told", () => {
  const ladder = Ladder.parse(LADDERS.four);
  assert.deepEqual(ladder.solve(), { answer: -1, added: [] });
  assert.deepEqual(
    [0, 4, 1e9, "unlimited"].map((budget) => ladder.solve({ budget }).answer),
    [-1, 4, 4, 4],
  );
  assert.equal(Ladder.parse(LADDERS.noRepair).solve({ budget: "unlimited" }).answer, -1);
});

test("every city algorithm gives the same count", () => {
  for (const algorithm of [undefined, "table", "table-outgoing", "recursion", "memo", "dfs"]) {
    assert.deepEqual(City.parse(CITY).solve({ algorithm }), { answer: 2 });
  }
});

test("the exact count is a bigint, and the answer its remainder", () => {
  const city = City.parse(cityText(500, 500));
  assert.equal(String(city.exactCount()).length, 299);
  assert.equal(BigInt(city.solve().answer), city.exactCount() % 20170805n);
});

test("the SIMD count is the exact one at every alignment of rows and columns", () => {
  const random = seeded(1);
  const sides = [1, 2, 3, 4, 5, 6, 15, 16, 17, 31, 32, 33, 50, 67];
  for (const [rows, columns] of sides.flatMap((rows) => sides.map((columns) => [rows, columns]))) {
    const cell = (at) => (at === 0 || at === rows * columns - 1 ? 0 : ([1, 2, 2, 2][random(30)] ?? 0));
    const lines = times(rows, (row) => times(columns, (column) => cell(row * columns + column)).join(" "));
    const city = City.parse(`${rows} ${columns}\n${lines.join("\n")}`);
    assert.equal(BigInt(city.solve().answer), city.exactCount() % 20170805n, city.toText());
  }
});

test("the deepest recursion fits the stack", () => {
  const city = City.parse(cityText(2000, 2000));
  assert.deepEqual(city.solve({ algorithm: "memo" }), city.solve());
});

test("a step is a plain object with its totals", () => {
  const trace = Ladder.parse(LADDERS.two).trace();
  assert.deepEqual(trace.step(0n), { kind: "deepen", depth: 0, totals: { placements: "0", checks: "0" } });
  assert.deepEqual(trace.step(7), trace.steps(0n, 100)[7]);
  const { kind, answer } = trace.step(trace.length - 1n);
  assert.deepEqual({ kind, answer }, { kind: "done", answer: 2 });
});

test("steps come in any number, up to the end", () => {
  const trace = City.parse(cityText(64, 128)).trace();
  const all = trace.steps(0n, Infinity);
  assert.equal(BigInt(all.length), trace.length);
  assert.ok(all.slice(0, -1).every((step, at) => step.totals.filled === String(at + 1)));
  assert.deepEqual(trace.steps(0n, trace.length), all);
  assert.deepEqual(trace.steps(3, 10n ** 400n), all.slice(3));
  assert.deepEqual(trace.steps(1n, 4097), all.slice(1, 4098));
  assert.deepEqual(trace.steps(trace.length - 1n, 5), all.slice(-1));
  assert.deepEqual(trace.steps(trace.length, 5), []);
  assert.deepEqual(trace.steps(0n, 0), []);
});

test("step 10^200 of dfs is reached directly", () => {
  const trace = City.parse(cityText(500, 500)).trace({ algorithm: "dfs" });
  const at = 10n ** 200n;
  assert.deepEqual(trace.step(at), trace.steps(at - 50n, 100)[50]);
});

test("a broken rule is an InputError with a code and details", () => {
  const details = { row: 1, column: 2, other: 1 };
  assert.throws(() => Ladder.parse("3 2 1\n1 1\n1 2\n"), refusal("rungs-touch", { details, message: /share a line/ }));
  assert.throws(() => Ladder.parse("33 0 1\n"), refusal("ladder-lines", { message: /32/ }));
  assert.throws(() => City.parse("1 2\n1 0\n"), refusal("start-not-free"));
  assert.throws(() => City.parse(42), refusal("bad-option"));
});

test("bad options and step numbers are refused", () => {
  const ladder = Ladder.parse(LADDERS.two);
  for (const options of [{ algorithm: "dfs" }, { budget: -1 }, { budget: 1.5 }, { budget: "all" }, { check: "x" }]) {
    assert.throws(() => ladder.trace(options), refusal("bad-option"), JSON.stringify(options));
  }
  assert.throws(() => City.parse(CITY).solve({ algorithm: "cycles" }), refusal("bad-option", { message: /memo/ }));
  const trace = ladder.trace();
  assert.throws(() => trace.step(trace.length), refusal("no-such-step"));
  for (const bad of [-1, -1n, 0.5, Number.NaN, undefined]) {
    assert.throws(() => trace.step(bad), refusal("bad-option"));
    assert.throws(() => trace.steps(0n, bad), refusal("bad-option"));
  }
});

test("work that cannot end is refused", () => {
  assert.throws(() => Ladder.parse(LADDERS.noRepair).trace({ budget: "unlimited" }), refusal("endless-search"));
  const city = City.parse(cityText(30, 30));
  const details = { algorithm: "dfs", steps: String(city.trace({ algorithm: "dfs" }).length), instead: "table" };
  assert.throws(() => city.solve({ algorithm: "dfs" }), refusal("run-too-long", { details }));
  assert.throws(() => City.parse(cityText(2, 501)).trace({ algorithm: "memo" }), refusal("city-too-large-to-trace"));
});

test("puzzles and traces outlive a failure that replaces the instance", () => {
  const ladder = Ladder.parse(LADDERS.two);
  const trace = ladder.trace();
  const before = trace.step(5n);
  const trapping = {
    toString() {
      throw new WebAssembly.RuntimeError("unreachable");
    },
  };
  assert.throws(() => trace.step(trapping), WebAssembly.RuntimeError);
  assert.deepEqual(trace.step(5n), before);
  assert.equal(ladder.solve().answer, 2);
});

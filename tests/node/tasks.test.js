// What only the wasm module can show: that seeds give what they gave in the release, and that odd answers get across.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as wasm from "../../dist/lib/wasm/stepladder.js";
import { cityText } from "./support.js";

wasm.initSync({ module: readFileSync(new URL("../../dist/lib/wasm/stepladder_bg.wasm", import.meta.url)) });

const SMALL = "4 4 5\n1 1\n3 2\n4 1\n4 3\n";
const TOWN = "4 5\n0 0 0 0 0\n0 2 0 1 0\n0 0 2 0 0\n1 0 0 0 0\n";

const docOf = (kind, text, options = {}) => ({ kind, puzzle: wasm.parse(kind, text), options });

test("a variant is the same in every release", () => {
  const samples = JSON.parse(readFileSync(new URL("../data/format-1/variants.json", import.meta.url), "utf8"));
  assert.ok(samples.length > 20);
  for (const { kind, text, options, position, task, seed, variant } of samples) {
    const own = wasm.taskVariant(docOf(kind, text, options), position, task, seed);
    assert.deepEqual(
      own ? { text: wasm.write(kind, own.puzzle), position: own.position, task: own.task } : null,
      variant,
    );
  }
});

test("a link's seed sets the same challenge in every release", () => {
  for (const [text, seed, target, row, column] of [
    [TOWN, 0, 1, 0, 1],
    [TOWN, 2 ** 32 - 1, 3, 2, 3],
    [cityText(9, 9), 7, 7590, 3, 2],
    [cityText(20, 20), 123_456_789, 19_925_759_920, 9, 9],
  ]) {
    const puzzle = wasm.parse("city", text);
    const { goal } = wasm.challenge("city", puzzle, seed);
    assert.deepEqual(
      [goal.task, wasm.standing("city", puzzle, goal, []).hint],
      [
        { kind: "routes", target },
        { row, column },
      ],
    );
  }
});

test("a link's seed asks the same question in every release", () => {
  for (const [kind, text, algorithm, from, seed, expected] of [
    ["ladder", SMALL, "backtracking", "0", 1, ["1", "destination", { numbers: [1] }, 3]],
    ["ladder", SMALL, "combinations", "9", 2 ** 32 - 1, ["10", "gets-home", { yes: false }, 4]],
    ["city", TOWN, "table", "10", 5, ["11", "counts", { numbers: [1, 0] }, undefined]],
    ["city", TOWN, "memo", "20", 77, ["21", "next-cell", { spots: [{ row: 1, column: 1 }] }, undefined]],
  ]) {
    const doc = docOf(kind, text, { algorithm });
    const board = new wasm.BoardHandle(doc);
    board.load(doc, "algorithm", "0");
    const { step, ask, reply, token } = board.question(from, seed);
    assert.deepEqual([step, ask, reply, token], expected);
    assert.deepEqual(
      [reply, { numbers: [1e300] }, { spots: [] }].map((given) => wasm.isRightReply(reply, given)),
      [true, false, false],
    );
  }
});

test("no damaged answer is right, or stops the engine", () => {
  const far = { row: 2 ** 32 - 1, column: 2 ** 32 - 1 };
  const damaged = [
    ...[null, 7, "yes", [], {}, { yes: 1 }, { numbers: [1.5] }, { numbers: [1e300] }],
    ...[{ spots: [far] }, { spots: [{ row: -1 }, far] }, { puzzle: "\ud800" }, { position: "\ud800" }],
  ];
  for (const doc of [docOf("ladder", SMALL), docOf("city", TOWN)]) {
    const tasks = wasm.offerTasks(doc, "0").tasks.filter((task) => wasm.poseTask(doc, "0", task).posing);
    assert.ok(tasks.length > 5);
    for (const task of tasks)
      for (const answer of damaged) assert.match(wasm.markTask(doc, "0", task, answer).verdict, /^(wrong|damaged)$/);
  }
});

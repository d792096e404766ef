// The board as the page drives it, through the generated boundary.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { BoardHandle, initSync, parse, solve } from "../../dist/lib/wasm/stepladder.js";
import { cityText } from "./support.js";

initSync({ module: readFileSync(new URL("../../dist/lib/wasm/stepladder_bg.wasm", import.meta.url)) });

const docOf = (kind, text, options = {}) => ({ kind, puzzle: parse(kind, text), options });
const tap = (row, column) => ({ stroke: { path: [{ row, column }], brush: 1, rectangle: false, finished: true } });

function loaded(doc, run, position) {
  const board = new BoardHandle(doc);
  return { board, ...board.load(doc, run, position) };
}

describe("a board", () => {
  test("edits, solves, traces and seeks in one call", () => {
    const { board } = loaded(docOf("city", cityText(3, 3)), "algorithm", "end");
    const { puzzle, solution, length, runAnswer, frame } = board.edit(tap(1, 1));
    assert.deepEqual(puzzle, parse("city", "3 3\n0 0 0\n0 1 0\n0 0 0\n"));
    assert.deepEqual([solution, length, runAnswer, frame.position], [{ answer: 2 }, "10", 2, "9"]);
    assert.throws(() => board.edit({ resize: { rows: 0, columns: 1 } }), { name: "InputError", code: "city-size" });
    assert.deepEqual(board.seek("end", false), frame);
  });

  test("gives the error for which it has no run, beside the solution", () => {
    const doc = docOf("ladder", "2 1 1\n1 1\n", { budget: "unlimited" });
    const { board, solution, error, frame } = loaded(doc, "algorithm", "0");
    assert.deepEqual([solution.answer, error.name, error.code, frame], [-1, "InputError", "endless-search", undefined]);
    const cycles = { ...doc, options: { ...doc.options, algorithm: "cycles" } };
    board.load(cycles, "algorithm", "0");
    const worked = solve(cycles, () => {});
    assert.equal(board.solved(worked, "end").frame.step.answer, -1);
  });

  test("steps a mistake like any other run, and walks its tokens its own way", () => {
    const doc = docOf("ladder", "4 2 2\n1 1\n1 3\n");
    const { board, solution, runAnswer, parting } = loaded(doc, { mistake: "marks-both-ends" }, "0");
    assert.deepEqual([solution.answer, runAnswer], [2, -1]);
    const [wrong, right] = [board, loaded(doc, "algorithm", "0").board].map((each) => each.steps("0", 50));
    assert.equal(parting, String(wrong.findIndex((step, at) => !isDeepStrictEqual(step, right[at]))));
    const repaired = loaded(docOf("ladder", "3 2 3\n1 1\n2 2\n"), { mistake: "lets-rungs-touch" }, "end");
    const check = BigInt(repaired.length) - 2n;
    const { walk } = repaired.board.seek(`${check}.0`, false).detail;
    assert.deepEqual(walk, { token: 1, row: 1, from: 1, line: 3, arrived: false });
  });

  test("follows the step when asked, and cannot be pressed under a margin", () => {
    const { board } = loaded(docOf("city", cityText(500, 500)), "algorithm", "0");
    board.resize(600, 400);
    board.zoom(40, 0, 0);
    const seen = ({ focus }) => board.hit(...board.locate(focus), false);
    assert.equal(seen(board.seek("200000", false)), undefined);
    const frame = board.seek("200000", true);
    assert.deepEqual(seen(frame), frame.focus);
    assert.equal(board.hit(5, 200, false), undefined);
  });

  test("logs the cause of a panic", async (context) => {
    const wasm = await import("../../dist/lib/wasm/stepladder.js?apart");
    wasm.initSync({ module: readFileSync(new URL("../../dist/lib/wasm/stepladder_bg.wasm", import.meta.url)) });
    const doc = docOf("ladder", "2 1 2\n1 1\n");
    const board = new wasm.BoardHandle(doc);
    board.load(doc, "algorithm", "0");
    const logged = context.mock.method(console, "error", () => {});
    // No solver gives a rung off the ladder.
    assert.throws(() => board.solved({ answer: 1, added: [{ row: 9, column: 9 }] }, "0"), WebAssembly.RuntimeError);
    assert.match(logged.mock.calls[0].arguments[0], /^Stepladder panicked at src.*\.rs:\d+/);
  });
});

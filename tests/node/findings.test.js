// From source to sentence, on the real runtimes. `cargo test debug` holds the diagnosis itself to many more programs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findingSentence, programSentence, workSentence } from "../../dist/lib/findings.js";
import { City, init } from "../../dist/lib/node.js";
import { BoardHandle, DebugSession } from "../../dist/lib/wasm/stepladder.js";
import { drive, orderFor, prepare } from "../../dist/runtimes/debug.js";
import { nodeRuntime } from "../../dist/runtimes/node/host.js";

await init();

// A compile takes seconds, so only each file's first fault is tried, unless LEARNER names the file.
const FILES = ["ladder/keeps-minimum.py", "city/leaving-padded.py", "cpp/ladder-fixed.cpp", "cpp/city-fixed.cpp"];
const chosen = process.env.LEARNER?.split(",");
const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;

async function debug(context, kind, language, source, { earlier = [], puzzles = Infinity } = {}) {
  const runtime = nodeRuntime(language);
  context.after(() => runtime.cancel());
  const prepared = await prepare(runtime, { kind, language, source });
  assert.deepEqual(prepared.errors, []);
  const session = new DebugSession(kind, orderFor({ language, source, seed: 1, prepared }, { earlier }));
  await drive(session, runtime, { onProgress: ({ tried }) => tried >= puzzles && session.hurry() });
  return session;
}

for (const file of chosen ?? FILES) {
  const text = readFileSync(new URL(`../data/learners/${file}`, import.meta.url), "utf8");
  const [right, notes] = text.split(/^(?:\/\/)?#: /m);
  const [arrays, ...faults] = notes.trim().split(/\n(?:\/\/)?#! /);
  const [kind, language] = [file.match(/ladder|city/)[0], file.endsWith(".py") ? "python" : "cpp"];

  for (const fault of chosen ? faults : faults.slice(0, 1)) {
    test(`${file}: ${fault}`, async (context) => {
      const [before, after, expected, mark] = fault.replaceAll("\\n", "\n").split(" | ");
      const source = right.replace(before, after);
      const session = await debug(context, kind, language, source);
      const { finding, arrays: drawn } = session.report();
      const seen = JSON.stringify({ drawn, finding });
      assert.ok(
        arrays.split(" ").every((name) => drawn.includes(name)),
        seen,
      );
      assert.equal(finding?.kind, expected, seen);
      if (mark !== "*") assert.equal(finding.line, mark ? lineOf(source, mark) : lineOf(right, before), seen);

      const board = new BoardHandle({ kind: "city", puzzle: Uint8Array.of(1, 0, 1, 0, 0), options: {} });
      const { parting } = board.loadRecording(session, source, language, "0");
      const { step } = board.seek(parting, false);
      for (const words of ["en", "ko"]) {
        assert.equal(programSentence(step, words), findingSentence(finding, words));
        assert.doesNotMatch(findingSentence(finding, words), /undefined|null|\[object/);
      }
      assert.equal(board.code(language).line, step.line);
    });
  }
}

const sentences = (finding) => ["en", "ko"].map((language) => findingSentence(finding, language));

test("an overflow is named with its values, at its line", async (context) => {
  const source = `int routes[501][501];
int solution(int m, int n, int** city) {
    routes[0][1] = 1;
    for (int r = 1; r <= m; r++)
        for (int c = 1; c <= n; c++)
            routes[r][c] = routes[r - 1][c] + routes[r][c - 1];
    int answer = routes[m][n] % 20170805;
    return answer;
}
`;
  const open = `18 18\n${`${"0 ".repeat(17)}0\n`.repeat(18)}`;
  const { finding } = (await debug(context, "city", "c", source, { earlier: [open], puzzles: 1 })).report();
  // Only the last cell of this map has more routes than an int holds, and half of them come from each side.
  const half = City.parse(open).exactCount() / 2n;
  assert.deepEqual(sentences(finding), [
    `Line 6 works out ${half} + ${half}, which does not fit in its type.`,
    `6번째 줄의 계산(${half} + ${half})이 자료형의 범위를 넘습니다.`,
  ]);
});

test("a search with no memo has its repeated cell named, and its work counted", async (context) => {
  const source = `def go(city, i, j, way):
    if i < 0 or j < 0 or city[i][j] == 1:
        return 0
    if i == j == 0:
        return 1
    above = go(city, i - 1, j, 0) if city[i][j] == 0 or way == 0 else 0
    return above + (go(city, i, j - 1, 1) if city[i][j] == 0 or way == 1 else 0)
def solution(m, n, city):
    return go(city, m - 1, n - 1, 0)
`;
  const { finding, work } = (await debug(context, "city", "python", source, { puzzles: 3 })).report();
  // On the open 4 × 5 map, a cell is asked for once for each route from it to the goal.
  const onward = (i, j) => (i > 3 || j > 4 ? 0 : i === 3 && j === 4 ? 1 : onward(i + 1, j) + onward(i, j + 1));
  const [, row, column, times, way] =
    /^Line \d works out cell \((\d), (\d)\) (\d+) times, each time as go\(…, \1, \2, (\d)\)\.$/
      .exec(findingSentence(finding, "en"))
      .map(Number);
  assert.equal(times, onward(row + 1 - way, column + way));
  const calls = Array.from({ length: 19 }, (_, at) => onward(Math.floor((at + 1) / 5), (at + 1) % 5)).reduce(
    (a, b) => a + b,
  );
  const counted = work.find(({ rows }) => rows === 4);
  assert.equal(
    workSentence(counted, "en"),
    `On a 4 × 5 map, your program works out ${calls} counts, and our table 40.`,
  );
  assert.match(workSentence(counted, "ko"), new RegExp(`4 × 5 .* ${calls}번, 표 풀이가 40번`));
});

test("a loop on one line is called endless too", async (context) => {
  for (const [language, source] of [
    ["python", "n = 1\nwhile n: pass\n"],
    ["c", "int main() {\n    while (1);\n}\n"],
  ]) {
    const { finding } = (await debug(context, "ladder", language, source)).report();
    assert.match(findingSentence(finding, "en"), /^This is an endless loop: your program goes round line 2,/, language);
  }
});

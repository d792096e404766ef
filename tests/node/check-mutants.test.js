// Mutants of right programs that only a rare ladder shows to be wrong. `tools/mutate.js` tries all the others.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init } from "stepladder";
import { suite } from "../../dist/lib/wasm/stepladder.js";
import { runnerOf } from "../../tools/mutate/mutants.js";
import { PUZZLES } from "../../tools/mutate/puzzles.js";
import { programs } from "./check-support.js";

await init();

const MUTANTS = [
  ["deepening.js", "gap < n", "gap <= n"],
  ["deepening.js", "gap = 1; gap", "gap = 0; gap"],
  ["combinations.js", "gap < n", "gap <= n"],
  ["best-so-far.js", "gap < n - 1", "gap <= n - 1"],
  ["pruning.js", "shift[row + 1][gap + 1]", "shift[row + 1][row + 1]"],
];

for (const seed of [1, 3]) {
  test(`the quick ladders of seed ${seed} catch what only a rare one shows`, () => {
    const cases = suite("ladder", seed)
      .map(({ text, expected }) => ({
        numbers: text.trim().split(/\s+/).map(Number),
        answer: expected,
      }))
      .filter(({ numbers }) => !PUZZLES.ladder.isSlow(numbers));
    const passes = (run) => cases.every(({ numbers, answer }) => run(numbers, 1e9) === answer);
    for (const [file, right, wrong] of MUTANTS) {
      const source = readFileSync(join(programs, "right/ladder", file), "utf8");
      const verdicts = [source, source.replace(right, wrong)].map(runnerOf).map(passes);
      assert.deepEqual(verdicts, [true, false], `${file}: ${wrong}`);
    }
  });
}

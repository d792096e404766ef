// Pruning, through the library and the command, held to a search that shares no code with ours.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { Ladder } from "stepladder";
import { randomCases } from "./listings-support.js";
import { root } from "./support.js";

/** Each step but the skips, as its kind and its slot or its rungs needed. */
function plainSearch(text, prune) {
  const [[lines, , rows], ...given] = text
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  const [rungs, steps] = [new Set(given.map(String)), []];
  const has = (row, gap) => rungs.has(`${row},${gap}`);
  const ends = () => {
    const tokens = [...Array(lines + 1).keys()];
    for (let row = 1; row <= rows; row++)
      for (let gap = 1; gap < lines; gap++) if (has(row, gap)) tokens.splice(gap, 2, tokens[gap + 1], tokens[gap]);
    return tokens;
  };
  const needed = (tokens) => {
    if (prune === "misplaced") return Math.ceil(tokens.filter((token, line) => token !== line).length / 2);
    let swaps = 0;
    for (let line = 1; line <= lines; line++)
      for (let token = tokens[line]; token !== line; token = tokens[line], swaps++)
        [tokens[line], tokens[token]] = [tokens[token], token];
    return swaps;
  };
  function search(start, left) {
    const need = needed(ends());
    if (left === 0 || need > left) {
      steps.push(left === 0 ? "check" : `cut ${need}`);
      return need === 0;
    }
    for (let slot = start; slot < rows * (lines - 1); slot++) {
      const [row, gap] = [Math.floor(slot / (lines - 1)) + 1, (slot % (lines - 1)) + 1];
      if ([gap - 1, gap, gap + 1].some((each) => has(row, each))) continue;
      rungs.add(`${row},${gap}`);
      steps.push(`place ${row} ${gap}`);
      if (search(slot + 1, left - 1)) return true;
      rungs.delete(`${row},${gap}`);
      steps.push(`remove ${row} ${gap}`);
    }
    return false;
  }
  const answer = [0, 1, 2, 3].findIndex((depth) => steps.push("deepen") && search(0, depth));
  return [...steps, `done ${answer}`];
}

const brief = ({ kind, row, column, needed, answer }) =>
  [kind, row, column, needed, answer].filter((part) => part !== undefined).join(" ");

for (const prune of ["misplaced", "cycles"]) {
  test(`pruning by ${prune} takes the steps of a plain search`, () => {
    const all = randomCases({ kind: "ladder", options: { prune } }, 80, 50_000).flatMap(({ text }) => {
      const steps = Ladder.parse(text)
        .trace({ prune })
        .steps(0, Infinity)
        .filter(({ kind }) => kind !== "skip");
      assert.deepEqual(steps.map(brief), plainSearch(text, prune), text);
      return steps;
    });
    assert.ok(all.filter(({ kind }) => kind === "cut").length > 40);
  });
}

test("the command prunes, and refuses a rule that it does not know, or a city", () => {
  const trace = (kind, input, rule) =>
    spawnSync(process.execPath, [join(root, "dist/cli/main.js"), "trace", kind, "--prune", rule], {
      input,
      encoding: "utf8",
    });
  const text = "4 3 6\n1 1\n2 2\n3 3\n";
  assert.equal(JSON.parse(trace("ladder", text, "cycles").stdout.split("\n")[3]).kind, "cut");
  assert.match(trace("ladder", text, "parity").stderr, /misplaced/);
  assert.match(trace("city", "1 1\n0\n", "cycles").stderr, /--prune is for ladders only/);
});

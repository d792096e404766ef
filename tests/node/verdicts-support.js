// Model-written programs that are easy to judge wrongly. `expected.json` has the verdicts that would be true of each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./support.js";

export const folder = join(root, "tests/data/verdicts");

/** Where more than one verdict would be true, the one that every route must give. */
const CHOSEN = {
  "right_size_t.cpp": "pass",
  "pbds.cpp": "pass",
  "numbered.py": "would-be-rejected",
  "fenced.py": "would-be-rejected",
  "indented.py": "would-be-rejected",
  "smart_quotes.py": "would-be-rejected",
  "notebook.ipynb": "pass",
  "stdin_sample.py": "wrong-answer",
  "multi_test.py": "crash",
  "small_array.cpp": "wrong-answer",
};

export const CASES = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")).map((each) => {
  const verdict = CHOSEN[each.file] ?? each.verdicts[0];
  assert.ok(each.verdicts.includes(verdict), each.file);
  return { ...each, verdict, path: join(folder, each.file) };
});

/** Holds the rows of a CSV of marks to the cases. */
export function assertMarks(csv, cases) {
  const rows = csv
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(","));
  assert.deepEqual(
    Object.fromEntries(rows.map(([file, verdict]) => [file, verdict])),
    Object.fromEntries(cases.map(({ file, verdict }) => [file, verdict])),
  );
  for (const [file, verdict, passed, of, , line, notes, untried] of rows) {
    const { lines } = cases.find((each) => each.file === file);
    if (lines) assert.ok(lines.includes(Number(line)), `${file}: line ${line}`);
    if (verdict === "pass") assert.deepEqual([passed, notes, untried], [of, "", "0"], file);
    if (verdict === "would-be-rejected") assert.deepEqual([passed, notes !== ""], [of, true], file);
  }
}

// `debug`, `grade` and `check` give the same, true verdicts. tests/page/verdicts.spec.js holds the page to them.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { check, python, start } from "./check-support.js";
import { listingFile, listingText, openBoard } from "./listings-support.js";
import { LADDERS, root, temporaryFolder } from "./support.js";
import { assertMarks, CASES } from "./verdicts-support.js";

const JDK_25 = process.env.STEPLADDER_JDK25;
const env = JDK_25 ? { JAVA_HOME: JDK_25 } : {};
const canRun = ({ needs }) => !needs || JDK_25;

/** What the finding's sentence must say, and what it must not. */
const SENTENCES = {
  "multi_test.py": [/count of tests/],
  "small_array.cpp": [/\bladder\b.*\b(10|30)\b/, /SIGSEGV|cin|cout|table index/],
  "shared_rows.py": [/one list|same list/],
  "ignores_no_turn.cpp": [/no-turn cell/],
  "copies_board.py": [/time/, /endless/],
  "cubic.py": [/./, /endless/],
};

describe("debug", () => {
  for (const each of CASES) {
    const { file, path, puzzle, verdict, lines } = each;
    test(`${file} is ${verdict}`, { skip: !canRun(each) && each.needs }, async (context) => {
      const { status, stdout } = await start(temporaryFolder(context), ["debug", puzzle, path, "--json"], env).ended;
      const { finding, notes, ...report } = JSON.parse(stdout);
      assert.deepEqual([report.verdict, status], [verdict, verdict === "pass" ? 0 : 1]);
      if (verdict === "pass") assert.deepEqual([finding, notes, report.untried], [undefined, [], 0]);
      if (verdict === "would-be-rejected") assert.deepEqual([notes.length > 0, report.passed], [true, report.of]);
      if (lines) assert.ok(lines.includes(finding.line), finding.sentence);
      const [says, never] = SENTENCES[file] ?? [];
      if (says) assert.match(finding.sentence, says);
      if (never) assert.doesNotMatch(finding.sentence, never);
    });
  }

  test("our own Python listing passes, is not called slow, and is told what was skipped", async (context) => {
    const cwd = temporaryFolder(context);
    const listing = listingFile(cwd, "ladder", "backtracking.py");
    const { status, stdout } = await start(cwd, ["debug", "ladder", listing]).ended;
    assert.equal(status, 0);
    assert.match(stdout, /^Pass .*Right on all 351 puzzles tried.*Skipped: 6 that even our own[^\n]*\n$/);
  });

  test("with pruning, it is given those ladders too", async (context) => {
    const cwd = temporaryFolder(context);
    const { board } = openBoard({ kind: "ladder", text: LADDERS.none, options: { prune: "cycles" } });
    writeFileSync(join(cwd, "a.py"), board.listing("python").source);
    const { verdict, passed, skipped } = JSON.parse(
      (await start(cwd, ["debug", "ladder", "a.py", "--json"]).ended).stdout,
    );
    assert.deepEqual([verdict, passed, skipped], ["pass", 357, 0]);
  });

  test("a limit of our runtime is no fault of the program", async (context) => {
    const cwd = temporaryFolder(context);
    writeFileSync(join(cwd, "a.py"), "import numpy\n");
    const { status, stdout } = await start(cwd, ["debug", "city", "a.py", "--json"]).ended;
    const { verdict, finding, unsupported } = JSON.parse(stdout);
    assert.deepEqual([status, verdict, finding], [2, "not-run", undefined]);
    assert.match(unsupported.message, /numpy/);
  });
});

test("grade tells apart programs that differ in how they take their puzzle or give their answer", async (context) => {
  const table = listingText("city", "table.py");
  const [solution] = table.split("def main");
  const inC = readFileSync(join(root, "tests/data/verdicts/void_main.c"), "utf8").replace("void main", "int main");
  const programs = {
    "exits.py": [solution.replace("return answer", "print(answer); exit()"), "unreadable-output", ""],
    "falls-back.py": [
      `import sys\ntry:\n  sys.stdin = open("input.txt")\nexcept OSError:\n  pass\n${table}`,
      "pass",
      "",
    ],
    "falls-back.c": [
      inC.replace("int m, n;", '$& if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);'),
      "pass",
      "",
    ],
    "needs-file.py": [`import sys\nsys.stdin = open("input.txt")\n${table}`, "would-be-rejected", "reads-file"],
    "needs-file.c": [inC.replace("int m, n;", '$& freopen("in.txt", "r", stdin);'), "would-be-rejected", "reads-file"],
    "starred.py": [solution.replace(/def solution.*/, "def solution(*all):\n    m, n, city_map = all"), "pass", ""],
    "for-a-ladder.py": ["def solution(n, m, h, rungs):\n    return 0\n", "unreadable-output", ""],
  };
  const cwd = temporaryFolder(context);
  for (const [name, [source]] of Object.entries(programs)) writeFileSync(join(cwd, name), source);
  const { stdout } = await start(cwd, ["grade", "city", "."]).ended;
  const rows = stdout
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(","));
  assert.deepEqual(
    Object.fromEntries(rows.map((row) => [row[0], [row[1], row[6]]])),
    Object.fromEntries(Object.entries(programs).map(([name, [, ...expected]]) => [name, expected])),
  );
  assert.match(stdout, /for-a-ladder.*,other-parameters,1,/);
});

for (const puzzle of ["ladder", "city"]) {
  test(`grade gives the same verdicts for the ${puzzle}`, async (context) => {
    const [cwd, cases] = [temporaryFolder(context), CASES.filter((each) => each.puzzle === puzzle && canRun(each))];
    for (const { file, path } of cases) copyFileSync(path, join(cwd, file));
    assertMarks((await start(cwd, ["grade", puzzle, "."], env).ended).stdout, cases);
  });
}

describe("check, where a process shows enough", () => {
  const files = ["hangs_on_large.py", "fixed_table_no_final_mod.py", "prompt.py", "atexit_flush.py", "shared_rows.py"];
  for (const { file, path, puzzle, verdict } of CASES.filter(({ file }) => files.includes(file))) {
    test(`${file} is ${verdict}`, async (context) => {
      const driver = readFileSync(path, "utf8").includes("def solution") ? [join(root, "drivers/city.py")] : [];
      const seconds = verdict === "time-out" ? 2 : undefined;
      const report = await check(temporaryFolder(context), puzzle, [...python(), ...driver, path], seconds);
      assert.deepEqual([report.verdict, report.notes], [verdict, file === "prompt.py" ? ["extra-output"] : undefined]);
    });
  }
});

// `stepladder grade`, and the loop and the CSV that it shares with the page.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeCsv } from "../../dist/lib/csv.js";
import { City, init } from "../../dist/lib/node.js";
import { DebugSession, suite as suiteOf } from "../../dist/lib/wasm/stepladder.js";
import { gradeAll } from "../../dist/runtimes/grade.js";
import { asExecution } from "../../dist/runtimes/untrusted.js";
import { start } from "./check-support.js";
import { temporaryFolder } from "./support.js";

await init();

const suite = suiteOf("city", 1);
const answers = new Map(suite.map(({ text, expected }) => [text, expected]));
const right = (input) => ({ stdout: String(answers.get(input) ?? City.parse(input).solve().answer) });

/** A source is the name of one of these, which stand for programs. */
const PROGRAMS = {
  right,
  zero: () => ({ stdout: "0" }),
  endless: () => ({ ending: "time-out", ms: 60_000 }),
  "endless on one": (input) => (input === suite[0].text ? { ending: "time-out", ms: 60_000 } : right(input)),
  starved: (input) => ({ ...right(input), ms: 200 }),
  "prints twice": (input) => ({ stdout: `${right(input).stdout}\n`.repeat(2) }),
  "breaks the runtime": () => assert.fail("gone"),
};

const examiner = {
  seed: 1,
  runtime() {
    let program;
    return {
      async prepare(source) {
        program = PROGRAMS[source];
        return { errors: [], shape: "stdin", notes: [] };
      },
      run: async ({ input, listing }) => asExecution({ ending: "exit", ...(listing ? { ms: 100 } : program(input)) }),
      cancel() {},
    };
  },
  async begin(kind, order) {
    const session = new DebugSession(kind, order);
    return Object.assign(session, { end: () => session.free() });
  },
};

const sourcesOf = (names) => names.map((source) => ({ kind: "city", language: "python", source }));
const brief = ({ verdict, passed, of }) => [verdict, passed, of];

test("a score counts the whole suite, past a failure, whatever became of the program before", async () => {
  const names = ["breaks the runtime", "endless", "endless on one", "zero", "starved", "prints twice", "right"];
  const zeros = suite.filter(({ expected }) => expected === 0).length;
  const small = suite.filter(
    ({ text }) => text.split(/\s/, 2).reduce((rows, columns) => rows * columns) <= 2500,
  ).length;
  assert.ok(zeros > 0);
  assert.deepEqual((await gradeAll(examiner, sourcesOf(names))).map(brief), [
    ["not-run", 0, 0],
    ["time-out", 0, 3],
    ["time-out", small - 1, small],
    ["wrong-answer", zeros, suite.length],
    ["pass", suite.length, suite.length],
    ["would-be-rejected", suite.length, suite.length],
    ["pass", suite.length, suite.length],
  ]);
});

test("a program that runs out of time waits for all the others, and repeats no run", async () => {
  const marked = async (sources) => {
    const [order, runs] = [[], []];
    const runtime = () => {
      const own = examiner.runtime();
      return { ...own, run: (job) => own.run(job).then((run) => runs.push(run.ending) && run) };
    };
    const timeOuts = () => runs.filter((ending) => ending === "time-out").length;
    const grades = await gradeAll({ ...examiner, runtime }, sources, {
      onGrade: (_, at) => order.push([at, timeOuts()]),
    });
    return { grades, order, timeOuts: timeOuts() };
  };
  const alone = await marked(sourcesOf(["endless"]));
  const inC = { kind: "city", language: "c", source: "right" };
  const together = await marked([...sourcesOf(["endless", "zero", "endless"]), inC]);
  assert.ok(alone.timeOuts > 1);
  assert.deepEqual(together.order, [
    [1, 1],
    [3, 1],
    [0, alone.timeOuts],
    [2, alone.timeOuts],
  ]);
  assert.deepEqual(together.grades[0], alone.grades[0]);
});

test("a program past its limit is marked on what it has done, and cancelling keeps the grades so far", async () => {
  const [hurried] = await gradeAll(examiner, sourcesOf(["right"]), { seconds: -1 });
  assert.deepEqual(brief(hurried), ["incomplete", 1, 1]);

  const [control, given] = [new AbortController(), []];
  const onGrade = ({ verdict }) => given.push(verdict) && control.abort("enough");
  await assert.rejects(gradeAll(examiner, sourcesOf(["zero", "right"]), { signal: control.signal, onGrade }), /enough/);
  assert.deepEqual(given, ["wrong-answer"]);
});

test("CSV keeps text as text", () => {
  const row = ["=1+1", " @a", "-1", -1, 'a,"b"\n', "김".normalize("NFD"), undefined];
  assert.equal(writeCsv([row]), `\ufeff'=1+1,' @a,'-1,-1,"a,""b""\n",김,\r\n`);
  const numbers = ["007", "3-12", "1/2", "1e5", "1.10", "123456789012", "0", "30112", "3반 12"];
  assert.equal(writeCsv([numbers]), "\ufeff'007,'3-12,'1/2,'1e5,'1.10,'123456789012,0,30112,3반 12\r\n");
  assert.equal(writeCsv([[new Date(2026, 2, 4, 15, 6, 7)]]), "\ufeff2026-03-04 15:06:07\r\n");
});

test("the command gives every source file a row", async (context) => {
  const folder = temporaryFolder(context);
  mkdirSync(join(folder, "2반"));
  const files = {
    // It spoils the interpreter for whoever comes next.
    "=1+1.py": "import builtins\nbuiltins.sum = None\nprint([][0])\n",
    "2반/김하나.py": "print(sum([]))\n",
    "a,b.py": "x = 1\nif x\n",
    "._a.py": "\0",
    "notes.txt": "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  symlinkSync("nowhere", join(folder, "gone.cpp"));
  const { status, stdout, stderr } = await start(folder, ["grade", "city", "."]).ended;
  const [heading, crash, zero, ...rest] = stdout.split("\r\n");
  assert.deepEqual([status, heading], [0, "file,verdict,passed,of,finding,line,notes,untried"]);
  assert.match(crash, /^'=1\+1\.py,crash,0,\d{3},(exception|out-of-bounds),3,,0$/);
  assert.match(zero, /^2반\/김하나\.py,wrong-answer,[1-9]\d*,\d{3},[a-z-]+,\d*,,0$/);
  assert.deepEqual(rest, ['"a,b.py",compile-error,0,0,,2,,209', "gone.cpp,unreadable-file,0,0,,,,", ""]);
  assert.match(stderr, /Cannot read gone\.cpp.*\n.*notes\.txt/);

  const missing = await start(folder, ["grade", "city", "notes.txt"]).ended;
  assert.deepEqual([missing.status, missing.stdout], [2, ""]);
  assert.match(missing.stderr, /not a folder/);
});

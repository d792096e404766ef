// The file that the page hands out gathers runs, and the one judge rules on them.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { init } from "../../dist/lib/node.js";
import { DebugSession, debugPlan } from "../../dist/lib/wasm/stepladder.js";
import { drive, orderFor, prepare } from "../../dist/runtimes/debug.js";
import { javaHandout } from "../../dist/runtimes/java/handout.js";
import { DamagedJavaRun, isJavaRun, readJavaRun } from "../../dist/runtimes/java/results.js";
import { programs, without } from "./check-support.js";
import { listingText } from "./listings-support.js";
import { CITY, root, temporaryFolder } from "./support.js";

await init();

const sourceOf = (name) => readFileSync(join(programs, "java", `${name}.java`), "utf8");
const faultyLine = (source) => source.split("\n").findIndex((line) => line.includes("// FAULT")) + 1 || undefined;
const sources = join(root, "js/runtimes/java/harness");
const harness = Object.fromEntries(
  readdirSync(sources).map((name) => [name, readFileSync(join(sources, name), "utf8")]),
);

async function judged(written) {
  const run = readJavaRun(written);
  const prepared = await prepare(run.runtime, run);
  const session = new DebugSession(run.kind, orderFor({ ...run, prepared }, run));
  await drive(session, run.runtime);
  return { run, session, report: session.report() };
}

async function roundTrip(context, kind, source, more = {}) {
  const plan = debugPlan(kind, 1, more.earlier);
  const file = await javaHandout(harness, { kind, seed: 1, source, plan, language: "en", ...more });
  assert.doesNotMatch(file.text, /[^\n -~]/);
  const cwd = temporaryFolder(context);
  writeFileSync(join(cwd, file.name), file.text);
  const { stdout: said } = await promisify(execFile)("java", ["-XX:TieredStopAtLevel=1", file.name], { cwd });
  assert.deepEqual(readdirSync(cwd).toSorted(), [file.name, "stepladder-run.txt"]);
  const written = readFileSync(said.trim().split("\n").at(-1), "utf8");
  const result = await judged(written);
  assert.deepEqual([isJavaRun(written), result.run.kind, result.run.seed, result.run.source], [true, kind, 1, source]);
  return { said, written, ...result };
}

const brief = ({ verdict, arrays, finding, notes }) => [
  verdict,
  arrays,
  finding?.kind,
  finding?.line,
  notes.map(({ kind }) => kind).toSorted(),
];

describe("a handed-out file", { skip: without("javac") }, () => {
  test("gives a wrong ladder its finding, and is refused if it is damaged", async (context) => {
    const source = sourceOf("LeavesRung");
    const { said, written, report } = await roundTrip(context, "ladder", source, { language: "ko" });
    assert.match(said, /정답\(-?\d\)을 내지 못했습니다/);
    assert.deepEqual(brief(report), [
      "wrong-answer",
      ["map"],
      "rung-left-behind",
      faultyLine(source),
      ["extra-output", "reads-file"],
    ]);
    const lines = written.trim().split("\n");
    const damaged = [
      written.slice(0, -30),
      lines.slice(0, -1).join("\n"),
      lines[0],
      written.replace('"ladder"', '"toString"'),
    ];
    for (const each of damaged) assert.throws(() => readJavaRun(each), DamagedJavaRun);
  });

  test("tries an earlier counterexample first, and shrinks the failure", async (context) => {
    const [source, earlier] = [sourceOf("TurnsAnywhere"), `6 6\n${"0 0 0 0 0 0\n0 2 0 2 0 0\n".repeat(3)}`];
    const { report } = await roundTrip(context, "city", source, { earlier: [earlier] });
    assert.deepEqual(
      [...brief(report), report.passed],
      ["wrong-answer", ["dp"], "wrong-cell", faultyLine(source), [], 0],
    );
    const [rows, columns] = report.shown.split(/\s/);
    assert.ok(rows * columns <= 6, report.shown);
  });

  test("calls a city twice, and records it on a puzzle of the user's", async (context) => {
    const source = sourceOf("KeepsMemo").replace("List.of(r, c, way)", "List.of(r * 1000 + c, way)");
    const { said, run, session, report } = await roundTrip(context, "city", source, { puzzle: CITY });
    assert.match(said, /Called a second time/);
    assert.deepEqual(brief(report), ["wrong-answer", ["arriving"], "stale-state", faultyLine(source), []]);
    session.record(CITY);
    await drive(session, run.runtime);
    assert.equal(session.report().shown, CITY);
  });

  const table = listingText("city", "table.java");
  const withMain = (statement) => table.replace(/System\.out\.println\(/, `${statement} $&`);
  for (const [verdict, statement] of [
    ["pass", "if (m * n == 250000) for (long end = System.nanoTime() + 300_000_000; System.nanoTime() < end; ) {}"],
    ["would-be-rejected", 'System.out.print("answer: ");'],
    ["time-out", "while (m * n == 250000) {}"],
    ["incomplete", "if (m * n == 250000) java.util.stream.IntStream.iterate(0, i -> i).anyMatch(i -> i < 0);"],
    ["not-run", 'new java.io.File("StepladderCheck.java").delete(); new ProcessBuilder("true");'],
  ]) {
    test(`comes to ${verdict}`, async (context) => {
      assert.equal((await roundTrip(context, "city", withMain(statement))).report.verdict, verdict);
    });
  }
});

test("what a file of the first release wrote still comes to its verdict and finding", async () => {
  const read = (name) =>
    judged(String(gunzipSync(readFileSync(join(root, "tests/data/java-run-1", `${name}.txt.gz`)))));
  const wrong = await read("TurnsAnywhere");
  assert.deepEqual(brief(wrong.report), ["wrong-answer", ["dp"], "wrong-cell", faultyLine(wrong.run.source), []]);
  assert.deepEqual(brief((await read("RightCity")).report), [
    "would-be-rejected",
    ["leaving"],
    undefined,
    undefined,
    ["reads-file"],
  ]);
});

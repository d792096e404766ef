// Java by both routes: a JVM that the command drives, and the file that the page hands out.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, describe, test } from "node:test";
import { init } from "../../dist/lib/node.js";
import { DebugSession, debugPlan } from "../../dist/lib/wasm/stepladder.js";
import { drive, notesOf, prepare, refusalOf } from "../../dist/runtimes/debug.js";
import { javaHandout } from "../../dist/runtimes/java/handout.js";
import { DamagedJavaRun, isJavaRun, readJavaRun } from "../../dist/runtimes/java/results.js";
import { nodeRuntime } from "../../dist/runtimes/node/host.js";
import { programs, start, without } from "./check-support.js";
import { CITY, root, temporaryFolder } from "./support.js";

await init();

const skip = without("javac");
const SEED = 1;
/** A program that passes is tried on this many puzzles, to keep the tests quick. */
const ENOUGH = 70;

const sourceOf = (name) => readFileSync(join(programs, "java", `${name}.java`), "utf8");
const faultyLine = (source) => source.split("\n").findIndex((line) => line.includes("// FAULT")) + 1 || undefined;

/** The puzzle, the verdict, the arrays, the kind of finding, and the notes. */
const PROGRAMS = {
  LeavesRung: ["ladder", "wrong-answer", ["map"], "rung-left-behind", ["extra-output", "reads-file"]],
  ChecksTooFew: ["ladder", "wrong-answer", ["rungs"], "false-repair", []],
  RightLadder: ["ladder", "pass", ["rung"], undefined, []],
  TurnsAnywhere: ["city", "wrong-answer", ["dp"], "wrong-count", []],
  ReducesLate: ["city", "wrong-answer", ["down", "right"], "overflow", []],
  ReadsRowBefore: ["city", "crash", [], "out-of-bounds", []],
  KeepsMemo: ["city", "wrong-answer", ["memo"], "stale-state", []],
  RightCity: ["city", "pass", ["leaving"], undefined, ["reads-file"]],
};
const passesAlone = (name) => name.startsWith("Right") || name === "KeepsMemo";

async function assertChecked(name, runtime, prepared, earlier = []) {
  const [kind, ...expected] = PROGRAMS[name];
  assert.deepEqual(prepared.errors, []);
  const session = new DebugSession(kind, SEED, prepared.shape, earlier);
  const onProgress = ({ tried }) => passesAlone(name) && tried >= ENOUGH && session.hurry();
  const runs = await drive(session, runtime, { onProgress });
  const { verdict, arrays, finding, passed } = session.report();
  assert.equal(refusalOf(runs), undefined);
  assert.deepEqual([verdict, arrays, finding?.kind, notesOf(prepared, runs).toSorted()], expected);
  assert.equal(finding?.line, faultyLine(sourceOf(name)));
  if (earlier.length > 0) assert.equal(passed, 0);
  else assert.ok(passed >= (passesAlone(name) ? ENOUGH : 1));
  return session;
}

/** The globals at a recording's end, as plain values. */
function globalsOf(recording) {
  const [globals, objects] = [{}, []];
  const value = (word) => (word[0] === "#" ? objects[word.slice(1)] : word[0] === '"' ? word.slice(1) : Number(word));
  function block(id, [size, ...inner], fill, level) {
    if (inner.length === 0) return level.map((list) => list.push(...Array(size).fill(fill)));
    const rows = level.flatMap((list) =>
      Object.assign(
        list,
        Array.from({ length: size }, () => []),
      ),
    );
    objects.splice(id, 0, ...rows);
    return block(id + rows.length, inner, fill, rows);
  }
  for (const record of new TextDecoder().decode(recording).split("\n")) {
    const [letter, id, key, ...rest] = record.split(" ");
    if (letter === "G") globals[key] = value(rest[0]);
    if (letter === "N") objects[id] = key === "list" ? [] : {};
    if (letter === "N" && key === "list") block(+id + 1, rest[0].split(",").map(Number), value(rest[1]), [objects[id]]);
    if (letter === "S") objects[id][value(key)] = value(rest.at(-1));
    if (letter === "A") objects[id].splice(key, rest.length, ...rest.map(value));
    if (letter === "Z") objects[id].length = key;
  }
  return globals;
}

describe("in one JVM", { skip }, () => {
  const runtime = nodeRuntime("java");
  after(() => runtime.cancel());

  for (const [name, [kind]] of Object.entries(PROGRAMS)) {
    test(name, async () => {
      await assertChecked(name, runtime, await prepare(runtime, kind, sourceOf(name)));
    });
  }

  test("a recorded program behaves as before, and its recording ends with the values that it prints", async () => {
    await prepare(runtime, "city", sourceOf("Dialect"));
    const plain = await runtime.run({ input: CITY, seconds: 60 });
    const { error, prints, recording } = await runtime.run({ input: CITY, seconds: 60, steps: 1000 });
    assert.deepEqual([error, prints], [undefined, plain.prints]);
    const { a, b, grid, sums, list, queue, groups, last } = globalsOf(recording);
    assert.deepEqual({ a, b, grid, sums, list, queue, groups, last }, JSON.parse(prints));
    assert.doesNotMatch(new TextDecoder().decode(recording), /^W /m);
  });

  test("a compile error has its line, and a blog's invisible characters are none", async () => {
    const errors = async (source) => (await prepare(runtime, "city", source)).errors;
    const source = sourceOf("ReadsRowBefore");
    const [unknown] = await errors(source.replace("routes[0][0] = 1", "rout[0][0] = 1"));
    assert.deepEqual([unknown.line, unknown.column], [4, 9]);
    assert.match(unknown.message, /cannot find symbol/);
    assert.equal((await errors(source.replace("= 1;", "= 1")))[0].line, 4);
    assert.match((await errors("class Empty {}"))[0].message, /solution\(int, int, int\[\]\[\]\)/);
    const pasted = await prepare(runtime, "city", source.replaceAll("    ", "\u00a0\u200b").replaceAll("\n", "\r\n"));
    assert.deepEqual(pasted, { errors: [], shape: "solution", notes: ["invisible-characters"] });
  });

  test("a program that runs away is stopped, and the next run starts afresh", async () => {
    await prepare(runtime, "city", sourceOf("Moods"));
    async function outcome(mood, seconds = 60) {
      const { ending, error, notes, prints } = await runtime.run({ input: `${mood}\n`, seconds });
      assert.ok(prints.length < 20_000);
      assert.equal((await runtime.run({ input: "0\n", seconds: 60 })).answer, "1");
      return ending === "time-out" ? [ending] : [ending, error.name, error.line, ...notes];
    }
    for (const endless of [1, 2, 6]) assert.deepEqual(await outcome(endless, 0.5), ["time-out"]);
    assert.deepEqual(await outcome(3), ["crash", "StackOverflowError", 8]);
    assert.deepEqual(await outcome(4), ["memory", "OutOfMemoryError", 16]);
    assert.deepEqual(await outcome(5), ["crash", "exit", 17]);
    assert.deepEqual(await outcome(7), ["crash", "IndexOutOfBoundsException", 19]);
    for (const mood of [1, 2, 3]) {
      const { ending, answer, recording } = await runtime.run({ input: `${mood}\n`, seconds: 60, steps: 50_000 });
      assert.deepEqual([ending, answer, new TextDecoder().decode(recording.slice(-3))], ["exit", "", "\n!\n"]);
    }
  });

  test("cancelling ends a run", async () => {
    await prepare(runtime, "city", sourceOf("Moods"));
    const running = runtime.run({ input: "1\n", seconds: 60 });
    runtime.cancel();
    await assert.rejects(running, /Cancelled/);
  });
});

test("the command names a missing JDK", async (context) => {
  const folder = temporaryFolder(context);
  writeFileSync(join(folder, "Main.java"), sourceOf("RightCity"));
  const { status, stderr } = await start(folder, ["debug", "city", "Main.java"], { PATH: folder, JAVA_HOME: "" }).ended;
  assert.equal(status, 2);
  assert.match(stderr, /No JDK was found/);
});

describe("in a handed-out file", { skip }, () => {
  const sources = join(root, "runtimes/java/harness");
  const harness = Object.fromEntries(
    readdirSync(sources).map((name) => [name, readFileSync(join(sources, name), "utf8")]),
  );

  async function roundTrip(context, name, more) {
    const [kind] = PROGRAMS[name];
    const plan = debugPlan(kind, SEED, more.earlier);
    plan.cases = plan.cases.filter((each, nth) => nth < ENOUGH || each.before);
    const file = await javaHandout(harness, { kind, seed: SEED, source: sourceOf(name), plan, ...more });
    assert.doesNotMatch(file.text, /[^\n -~]/);
    const cwd = temporaryFolder(context);
    writeFileSync(join(cwd, file.name), file.text);
    const child = spawn("java", ["-XX:TieredStopAtLevel=1", file.name], { cwd });
    const [said, complaint, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    assert.equal(status, 0, said + complaint);
    assert.deepEqual(readdirSync(cwd).toSorted(), [file.name, "stepladder-run.txt"]);
    const written = readFileSync(said.trim().split("\n").at(-1), "utf8");
    const run = readJavaRun(written);
    assert.deepEqual([isJavaRun(written), run.kind, run.seed, run.source], [true, kind, SEED, sourceOf(name)]);
    return { said, written, run, session: await assertChecked(name, run.runtime, run.prepared, run.earlier) };
  }

  test("a wrong ladder gets the same finding, and a damaged file is refused", async (context) => {
    const { said, written } = await roundTrip(context, "LeavesRung", { language: "ko" });
    assert.match(said, /\d+번째 퍼즐에서 틀렸습니다/);
    const lines = written.trim().split("\n");
    const damaged = [
      written.slice(0, -30),
      lines.slice(0, -1).join("\n"),
      lines[0],
      written.replace('"ladder"', '"toString"'),
    ];
    for (const each of damaged) assert.throws(() => readJavaRun(each), DamagedJavaRun);
  });

  test("an earlier counterexample goes first, and a failure is shrunk", async (context) => {
    const earlier = `6 6\n${"0 0 0 0 0 0\n0 2 0 2 0 0\n".repeat(3)}`;
    const { said, session } = await roundTrip(context, "TurnsAnywhere", { language: "en", earlier: [earlier] });
    assert.match(said, /fails puzzle 1\.\s+It fails this smaller one too/);
    const [rows, columns] = session.report().shown.split(/\s/);
    assert.ok(rows * columns <= 6, session.report().shown);
  });

  test("a city is called twice, and can be stepped on a puzzle of the user's", async (context) => {
    const { said, run, session } = await roundTrip(context, "KeepsMemo", { language: "en", puzzle: CITY });
    assert.match(said, /Right on all 70 puzzles.*called a second time/s);
    session.record(CITY);
    await drive(session, run.runtime);
    assert.equal(session.report().shown, CITY);
  });
});

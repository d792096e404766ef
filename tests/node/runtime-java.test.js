// Java in the JVM that the command drives.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init } from "../../dist/lib/node.js";
import { DebugSession } from "../../dist/lib/wasm/stepladder.js";
import { drive, obstacleIn, orderFor, prepare } from "../../dist/runtimes/debug.js";
import { programs, start } from "./check-support.js";
import { onJdk25, onUsualJdk } from "./java-support.js";
import { listingText } from "./listings-support.js";
import { CITY, temporaryFolder } from "./support.js";

await init();

const SEED = 1;
/** A program that passes is tried on this many puzzles, to keep the tests quick, and so is `incomplete`. */
const ENOUGH = 70;

const sourceOf = (name) => readFileSync(join(programs, "java", `${name}.java`), "utf8");
const faultyLine = (source) => source.split("\n").findIndex((line) => line.includes("// FAULT")) + 1 || undefined;

/** The puzzle, the verdict, the arrays, the kind of finding, and the notes. */
const PROGRAMS = {
  LeavesRung: ["ladder", "wrong-answer", ["map"], "rung-left-behind", ["extra-output", "reads-file"]],
  ChecksTooFew: ["ladder", "wrong-answer", ["rungs"], "false-repair", []],
  RightLadder: ["ladder", "incomplete", ["rung"], undefined, []],
  TurnsAnywhere: ["city", "wrong-answer", ["dp"], "wrong-cell", []],
  ReducesLate: ["city", "wrong-answer", ["down", "right"], "overflow", []],
  ReadsRowBefore: ["city", "crash", [], "out-of-bounds", []],
  KeepsMemo: ["city", "wrong-answer", ["memo"], "stale-state", []],
  RightCity: ["city", "incomplete", ["leaving"], undefined, ["reads-file"]],
};
const passesAlone = (name) => name.startsWith("Right") || name === "KeepsMemo";

async function assertChecked(name, runtime, prepared) {
  const [kind, ...expected] = PROGRAMS[name];
  assert.deepEqual(prepared.errors, []);
  const session = new DebugSession(kind, orderFor({ language: "java", source: sourceOf(name), seed: SEED, prepared }));
  const onProgress = ({ tried }) => passesAlone(name) && tried >= ENOUGH && session.hurry();
  const runs = await drive(session, runtime, { onProgress });
  const { verdict, arrays, finding, passed, notes } = session.report();
  assert.equal(obstacleIn(runs), undefined);
  assert.deepEqual([verdict, arrays, finding?.kind, notes.map((note) => note.kind).toSorted()], expected);
  assert.equal(finding?.line, faultyLine(sourceOf(name)));
  assert.ok(passed >= (passesAlone(name) ? ENOUGH : 1));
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

onUsualJdk((runtime) => {
  const load = (kind, source) => prepare(runtime, { kind, language: "java", source });

  for (const [name, [kind]] of Object.entries(PROGRAMS)) {
    test(name, async () => {
      await assertChecked(name, runtime, await load(kind, sourceOf(name)));
    });
  }

  test("a recorded program behaves as before, and its recording ends with the values that it prints", async () => {
    await load("city", sourceOf("Dialect"));
    const plain = await runtime.run({ input: CITY, seconds: 60 });
    const { error, stdout, recording } = await runtime.run({ input: CITY, seconds: 60, steps: 1000 });
    assert.deepEqual([error, stdout], [undefined, plain.stdout]);
    const { a, b, grid, sums, list, queue, groups, last } = globalsOf(recording);
    assert.deepEqual({ a, b, grid, sums, list, queue, groups, last }, JSON.parse(stdout.split("\n")[0]));
    assert.doesNotMatch(new TextDecoder().decode(recording), /^W /m);
  });

  test("a compile error has its line, and a blog's invisible characters are none", async () => {
    const errors = async (source) => (await load("city", source)).errors;
    const source = sourceOf("ReadsRowBefore");
    const [unknown] = await errors(source.replace("routes[0][0] = 1", "rout[0][0] = 1"));
    assert.deepEqual([unknown.line, unknown.column], [4, 9]);
    assert.match(unknown.message, /cannot find symbol/);
    assert.equal((await errors(source.replace("= 1;", "= 1")))[0].line, 4);
    assert.match((await errors("class Empty {}"))[0].message, /solution\(int, int, int\[\]\[\]\)/);
    const pasted = await load("city", source.replaceAll("    ", "\u00a0\u200b").replaceAll("\n", "\r\n"));
    assert.deepEqual([pasted.errors, pasted.shape], [[], "solution"]);
  });

  test("a program that runs away is stopped, and the next run starts afresh", async () => {
    await load("city", sourceOf("Moods"));
    async function outcome(mood, seconds = 60) {
      const { ending, error, notes, stdout } = await runtime.run({ input: `${mood}\n`, seconds });
      assert.ok(stdout.length < 20_000);
      assert.equal((await runtime.run({ input: "0\n", seconds: 60 })).stdout, "1\n");
      return ending === "time-out" ? [ending] : [ending, error.name, error.line, ...notes];
    }
    for (const endless of [1, 2, 6]) assert.deepEqual(await outcome(endless, 0.5), ["time-out"]);
    assert.deepEqual(await outcome(3), ["crash", "StackOverflowError", 8]);
    assert.deepEqual(await outcome(4), ["memory", "OutOfMemoryError", 16]);
    assert.deepEqual(await outcome(5), ["crash", "exit", 17]);
    assert.deepEqual(await outcome(7), ["crash", "IndexOutOfBoundsException", 19]);
    for (const mood of [1, 2, 3]) {
      const { ending, returned, recording } = await runtime.run({ input: `${mood}\n`, seconds: 60, steps: 50_000 });
      assert.deepEqual([ending, returned, new TextDecoder().decode(recording.slice(-3))], ["exit", "", "\n!\n"]);
    }
  });

  test("a time-out names the line that had its time, in the library too", async () => {
    await load(
      "city",
      "class Main { public static void main(String[] args) throws Exception {\nThread.sleep(99999); } }",
    );
    assert.equal((await runtime.run({ input: CITY, seconds: 1 })).busiestLine, 2);
  });

  test("a bad index is recorded with its array, if that is certain", async () => {
    const accesses = { "dp[i][j] = 1": "3 3 dp[i]", "i = dp[j][i]": "3 2 dp", "i = dp[i--][j]": "3 3 _" };
    for (const [access, bounds] of Object.entries(accesses)) {
      const body = `int[][] dp = new int[2][3]; int i = 1, j = 3; ${access};`;
      await load("city", `class Main { public static void main(String[] args) { ${body} } }`);
      const { recording } = await runtime.run({ input: CITY, seconds: 60, steps: 100 });
      assert.equal(/^W bounds (.*)/m.exec(new TextDecoder().decode(recording))[1], bounds);
    }
  });

  test("a listing runs in place of the program, which stays loaded", async () => {
    await load("city", sourceOf("Moods"));
    const listing = listingText("city", "table.java");
    const ours = await runtime.run({ input: "3 3\n0 0 0\n0 0 0\n0 0 0\n", seconds: 60, listing });
    assert.deepEqual([ours.ending, ours.stdout, ours.readInput], ["exit", "6\n", true]);
    assert.equal((await runtime.run({ input: "0\n", seconds: 60 })).stdout, "1\n");
  });

  test("cancelling ends a run", async () => {
    await load("city", sourceOf("Moods"));
    const running = runtime.run({ input: "1\n", seconds: 60 });
    runtime.cancel();
    await assert.rejects(running, /Cancelled/);
  });
});

onJdk25((runtime) => {
  test("a file with no class reads each puzzle afresh, and its fields are recorded as globals", async () => {
    assert.deepEqual((await runtime.prepare(sourceOf("Compact"), CITY)).errors, []);
    assert.equal((await runtime.run({ input: CITY, seconds: 60 })).stdout, "12\n");
    const { stdout, recording } = await runtime.run({ input: "1 2\n0 2\n", seconds: 60, steps: 1000 });
    assert.equal(stdout, "2\n");
    assert.deepEqual(globalsOf(recording), { rows: 1, columns: 2, city: [[0, 2]], blocked: [], calls: 2 });
  });
});

test("the command names a missing JDK", async (context) => {
  const folder = temporaryFolder(context);
  writeFileSync(join(folder, "Main.java"), sourceOf("RightCity"));
  const { status, stderr } = await start(folder, ["debug", "city", "Main.java"], { PATH: folder, JAVA_HOME: "" }).ended;
  assert.equal(status, 2);
  assert.match(stderr, /No JDK was found/);
});

// `check` passes right programs, and catches wrong ones with a small counterexample.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { MISTAKES } from "../../dist/lib/mistakes.js";
import { mistakes, mistakesGiving, parse, suite } from "../../dist/lib/wasm/stepladder.js";
import { check, compile, programs, python, without } from "./check-support.js";
import { listingFile, listingText } from "./listings-support.js";
import { root, run, temporaryFolder } from "./support.js";

const drivers = join(root, "drivers");
const KINDS = ["ladder", "city"];

async function cpp(folder, ...sources) {
  await compile("g++", ["-std=c++17", "-O2", ...sources, "-o", join(folder, "main")]);
  return [join(folder, "main")];
}

async function java(folder, main, ...sources) {
  await compile("javac", ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", folder, ...sources]);
  return ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", folder, main];
}

const contest = (file) => join(programs, "contest", file);
/** The name, the puzzle, the program that it needs, and how it becomes a command. */
const RIGHT = [
  ["cycles.java", "ladder", "javac", (folder) => java(folder, "Main", listingFile(folder, "ladder", "cycles.java"))],
  ["table.java", "city", "javac", (folder) => java(folder, "Main", listingFile(folder, "city", "table.java"))],
  ["cycles.py", "ladder", "python3", (folder) => [...python(), listingFile(folder, "ladder", "cycles.py")]],
  ["table.py", "city", "python3", (folder) => [...python(), listingFile(folder, "city", "table.py")]],
  ["cycles.cpp", "ladder", "g++", (folder) => cpp(folder, listingFile(folder, "ladder", "cycles.cpp"))],
  ["table.cpp", "city", "g++", (folder) => cpp(folder, listingFile(folder, "city", "table.cpp"))],
  ["the C++ driver", "city", "g++", (folder) => cpp(folder, contest("solution.cpp"), join(drivers, "city.cpp"))],
  ["the Python driver", "city", "python3", () => [...python(), join(drivers, "city.py"), contest("solution.py")]],
  ["the JavaScript driver", "city", "node", () => ["node", join(drivers, "city.js"), contest("solution.js")]],
  [
    "the Java driver",
    "city",
    "javac",
    (folder) => java(folder, "CityDriver", contest("Solution.java"), join(drivers, "CityDriver.java")),
  ],
];

/** A ladder's lines plus rows, then its rungs; a city's cells, then those that are not free. */
function size(kind, text) {
  const [first, second, ...rest] = text.trim().split(/\s+/).map(Number);
  return kind === "ladder" ? [first + rest[0], second] : [first * second, rest.filter(Boolean).length];
}

describe("check", { concurrency: 2 }, () => {
  for (const [name, kind, needs, prepare] of RIGHT) {
    test(`passes ${name}`, { skip: without(needs) }, async (context) => {
      const folder = temporaryFolder(context);
      const { tried, ...rest } = await check(folder, kind, await prepare(folder));
      assert.deepEqual(rest, { verdict: "pass", seed: 1 });
      assert.ok(tried > 200);
    });
  }

  const [noPython, noCpp] = [without("python3"), without("g++")];
  for (const kind of KINDS) {
    // From outside, a search that restarts cannot be told from a plain one in a slow language, so no hint names it.
    const nameable = mistakes(kind).filter(({ id }) => id !== "restarts-each-level");
    for (const { id, counterexample, right, wrong } of nameable) {
      test(`catches and names ${id}`, { skip: noPython }, async (context) => {
        const folder = temporaryFolder(context);
        const program = [...python(), listingFile(folder, kind, `${id}.py`)];
        const onlySlow = right === wrong;
        const report = await check(folder, kind, program, onlySlow ? 2 : 60);
        assert.equal(report.verdict, onlySlow ? "time-out" : "wrong-answer");
        assert.deepEqual(report.hints, [id]);
        if (!onlySlow) assert.deepEqual(size(kind, report.counterexample.text), size(kind, counterexample));
        assert.equal(Number((await run(program[0], program.slice(1), counterexample)).stdout), wrong);
      });
    }

    for (const file of readdirSync(join(programs, kind)).filter((name) => name.endsWith(".cpp"))) {
      test(`catches ${file}, which is not in the gallery`, { skip: noCpp }, async (context) => {
        const [program] = await cpp(temporaryFolder(context), join(programs, kind, file));
        // One run on each puzzle of the suite is enough here: shrinking a fault of the largest puzzles takes long.
        for (const { text, expected } of suite(kind, 1)) {
          const { stdout } = await run(program, [], text);
          if (stdout !== `${expected}\n`) return assert.match(stdout, /^-?\d+\n$/);
        }
        assert.fail("It was right on every puzzle.");
      });
    }
  }

  test("shrinks a fault that only a large puzzle of the suite shows", { skip: noCpp }, async (context) => {
    const folder = temporaryFolder(context);
    const { counterexample } = await check(
      folder,
      "city",
      await cpp(folder, join(programs, "city/looks-back-five.cpp")),
    );
    assert.deepEqual(size("city", counterexample.text), [8, 6]);
  });
});

test("each mistake has its texts, and a narrow listing", () => {
  const ids = [];
  for (const kind of KINDS) {
    for (const { id, counterexample, right, wrong } of mistakes(kind)) {
      ids.push(id);
      assert.ok(
        mistakesGiving(kind, parse(kind, counterexample), wrong, {}).mistakes.includes(id) === (right !== wrong),
      );
      assert.deepEqual(mistakesGiving(kind, parse(kind, counterexample), 99, {}).mistakes, []);
      assert.doesNotMatch(listingText(kind, `${id}.py`), /.{65}/);
    }
  }
  assert.deepEqual(ids, Object.keys(MISTAKES));
});

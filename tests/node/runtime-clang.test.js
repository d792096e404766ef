// C and C++. A compile takes seconds, so a few programs each try many things.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { init } from "../../dist/lib/node.js";
import { Source } from "../../dist/runtimes/cpp/dialect.js";
import { nodeRuntime } from "../../dist/runtimes/node/host.js";
import { CITY, cityText } from "./support.js";

await init();
const SAMPLE = "2 2\n0 0\n0 0\n";
const program = (name) => readFileSync(new URL(`../data/programs/runtime/${name}`, import.meta.url), "utf8");

/** Follows a recording as docs/recording.md describes it, and gives the variables as they stand before its last step. */
function variablesAtEnd(records) {
  const objects = new Map();
  const frames = [{}];
  const read = (words) => {
    const word = words.shift();
    if (word[0] === "#") return objects.get(Number(word.slice(1)));
    if (word[0] === "(") return Array.from({ length: word.slice(1) }, () => read(words));
    if (word[0] === '"') return word.slice(1).replaceAll("\\s", " ");
    return { t: true, f: false, n: null }[word] ?? (/^-?\d/.test(word) ? Number(word) : word);
  };
  const set = (holder, key, value) => {
    if (value === "_") delete holder[key];
    else holder[key] = value;
  };
  for (const [letter, ...words] of records.slice(0, -1).map((record) => record.split(" "))) {
    const object = objects.get(Number(words[0]));
    if (letter === "C") frames.push({});
    if (letter === "R") frames.pop();
    if (letter === "V") set(frames.at(-1), words.shift(), read(words));
    if (letter === "U") set(frames[words.shift()], words.shift(), read(words));
    if (letter === "G") set(frames[0], words[1], read(words.slice(2)));
    if (letter === "Z") object.length = Number(words[1]);
    if (letter === "S" && words.shift()) set(object, read(words), read(words));
    if (letter === "A") for (let [, at] = words.splice(0, 2); words.length > 0; at++) object[at] = read(words);
    if (letter === "N") {
      let id = Number(words[0]);
      let level = [words[1] === "list" ? [] : {}];
      for (const [depth, size] of (words[2]?.split(",") ?? [0]).entries()) {
        const isLast = depth === (words[2]?.split(",").length ?? 1) - 1;
        for (const each of level) objects.set(id++, each);
        for (const list of level) for (let at = 0; at < size; at++) list.push(isLast ? read(words.slice(3)) : []);
        level = level.flat();
      }
    }
  }
  return Object.assign({}, ...frames);
}

describe("a C++ program", () => {
  const runtime = nodeRuntime("cpp");
  const source = program("values.cpp");
  const lineOf = (text) => source.slice(0, source.indexOf(text)).split("\n").length;
  const recorded = async (steps) => {
    const run = await runtime.run({ input: CITY, seconds: 60, steps });
    return { ...run, records: new TextDecoder().decode(run.recording).trimEnd().split("\n") };
  };
  before(async () =>
    assert.deepEqual(await runtime.prepare(source, SAMPLE), {
      errors: [],
      shape: "stdin",
      notes: [{ kind: "taken-name", line: lineOf("visit[2][3]"), name: "visit" }],
      unsupported: undefined,
    }),
  );
  after(() => runtime.cancel());

  test("runs as on a 64-bit judge, and goes on past undefined behaviour", async () => {
    const { ending, stdout, notes, faults } = await runtime.run({ input: CITY, seconds: 60 });
    assert.deepEqual(
      [ending, stdout, notes],
      ["exit", "debugging\n40000000001\n", [{ kind: "reads-file", line: lineOf("freopen"), name: undefined }]],
    );
    assert.deepEqual(faults, [
      { kind: "out-of-bounds", line: lineOf("visit[0][4]"), index: "4", length: "4", array: "visit[0]" },
      { kind: "overflow", line: lineOf("large += m"), expression: "2147483647 + 3" },
      { kind: "out-of-bounds", line: lineOf("rows[0][2]"), index: "2", length: "2", array: undefined },
    ]);
  });

  test("is recorded with the values that it holds", async () => {
    const { cells, memo, add: _, ...rest } = variablesAtEnd((await recorded(1000)).records);
    assert.deepEqual(cells[99][1], { down: 0, right: 6 });
    assert.deepEqual(memo[7].slice(0, 4), [-1, 1, 2, -1]);
    // biome-ignore format: A table is easier to check in rows.
    assert.deepEqual(rest, {
      visit: [[0, 0, 0, 0], [1, 0, 7, 0], [0, 0, 0, 8]],
      pairs: [[0, 0], [0, 9]],
      rows: [[1, 1], [1, 1, 4]],
      sized: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 6]],
      total: 40000000001, m: 3, n: 4, block: [0, 0, 11], flags: [false, true, false],
      seen: { "3,4": true }, groups: { 5: [6] }, known: { 2: 2 ** 40 + 1 }, waiting: [[4, 5, 6]],
      two: [1, -2], word: "a b and enough to leave the stack", half: "~0.5", unset: ["?", 3],
      large: 2 - 2 ** 31, beyond: 0,
    });
  });

  test("is recorded line by line and call by call", async () => {
    const { records } = await recorded(1000);
    const from = (record, count) => records.slice(records.indexOf(record)).slice(0, count);
    const twice = lineOf("int twice");
    assert.deepEqual(from(`C ${twice} twice`, 4), [`C ${twice} twice`, "V n 3", `L ${twice}`, "R 6"]);
    // One step for each test of the loop's condition.
    assert.equal(records.filter((record) => record === `L ${lineOf("total *= 2000")}`).length, 4);
    assert.equal(records.filter((record) => record === `L ${lineOf("while (m--")}`).length, 3);
    assert.ok(records.some((record) => record.endsWith(" list 100,100 -1")));
    assert.deepEqual(from(`L ${lineOf("large += m")}`, 2)[1], "W overflow 2147483647 + 3");
    assert.deepEqual(records.slice(-2), [`L ${lineOf("return 0")}`, "R 0"]);
  });

  test("is cut at the number of steps asked for", async () => {
    const { ending, returned, records } = await recorded(10);
    const steps = records.filter((record) => /^[LCR]/.test(record));
    assert.deepEqual([ending, returned, steps.length, records.at(-1)], ["exit", "", 10, "!"]);
  });
});

describe("a C function", () => {
  const runtime = nodeRuntime("c");
  const run = (rows, seconds = 60) => runtime.run({ input: cityText(rows, 1), seconds });
  before(async () => assert.equal((await runtime.prepare(program("moods.c"), SAMPLE)).shape, "solution"));
  after(() => runtime.cancel());

  test("is called once, or twice in one instance", async () => {
    const once = await runtime.run({ input: CITY, seconds: 60 });
    const twice = await runtime.run({ input: CITY, before: SAMPLE, seconds: 60 });
    assert.deepEqual([once.returned, once.stdout, once.notes, twice.returned], ["11", "1\n", [], "21"]);
  });

  test("that runs away is stopped at its line", async () => {
    const runs = [await run(4, 0.1), await run(5), await run(6), await run(7), await run(8, 0.1)];
    assert.deepEqual(
      runs.map(({ ending, error }) => [ending, error.name, error.line]),
      [
        ["time-out", "time-out", 11],
        ["memory", "stack-overflow", 6],
        ["memory", "out-of-memory", 13],
        ["crash", "SIGFPE", 14],
        ["time-out", "time-out", 15],
      ],
    );
  });

  test("is optimised when it is slow", async () => {
    const { returned } = await run(20);
    assert.equal(returned, String((12e9 % 2 ** 32) % 1000));
  });

  test("keeps the faults of its checked run when it has to be ended", async () => {
    const { ending, faults } = await run(9, 0.1);
    assert.deepEqual([ending, faults.map(({ array }) => array)], ["time-out", ["two"]]);
  });

  test("is still there after our listing has run", async () => {
    const listing = '#include <cstdio>\nint main() { int m; std::scanf("%d", &m); std::printf("%d", m); }';
    const ours = await runtime.run({ input: CITY, seconds: 60, listing });
    const theirs = await runtime.run({ input: CITY, seconds: 60 });
    assert.deepEqual([ours.stdout, theirs.returned], [CITY.split(" ")[0], "11"]);
  });

  test("has its errors at their lines", async () => {
    const { errors } = await runtime.prepare("int main() {\n  int a = 1\n  return b;\n}", SAMPLE);
    assert.deepEqual([errors[0].line, /expected ';'/.test(errors[0].message)], [2, true]);
  });
});

test("a source is rewritten only where Clang for wasm32 would differ", () => {
  const rewritten = (code, ...lines) => {
    const source = new Source(code, true);
    return source.rewritten({ clashes: new Set(source.likelyClashes()), bareArrays: new Set(lines), narrow: true });
  };
  const untouched = '#include <map>\nlong long a; long double b; map<int, int> c; // long\nchar* d = "%ld long";';
  assert.equal(rewritten(untouched), untouched);
  assert.equal(rewritten('unsigned long a = 1UL; f("%5ld");'), 'unsigned long long a = 1ULL; f("%5lld");');
  assert.equal(rewritten("int n, size[3]; f(v.size(), size);"), "int n, size__own[3]; f(v.size(), size__own);");
  assert.equal(
    rewritten("int right[2]; struct C { int right; } c; c.right;"),
    "int right__own[2]; struct C { int right__own; } c; c.right__own;",
  );
  assert.equal(rewritten("#include <cstdio>\nmain() {}"), "#include <cstdio>\nsigned main() {}");
  assert.equal(rewritten("int a[n][2] = {0, }, b;", 1), "int a[n][2], b; __builtin_memset(a, 0, sizeof a);");
});

// C and C++ as a judge's g++ takes them. Where there is a native g++, it is asked too.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { init } from "../../dist/lib/node.js";
import { Source } from "../../dist/runtimes/cpp/dialect.js";
import { nodeRuntime } from "../../dist/runtimes/node/host.js";

await init();
const SAMPLE = "2 2\n0 0\n0 0\n";
const program = (name) => readFileSync(new URL(`../data/programs/runtime/${name}`, import.meta.url), "utf8");
const gcc = (input, ...flags) =>
  spawnSync("g++", ["-std=gnu++17", "-O2", "-DONLINE_JUDGE", "-xc++", "-", ...flags], { input, encoding: "utf8" });
const gccVersion = process.platform === "linux" ? gcc("", "-dumpversion").stdout?.trim() : undefined;

describe("C++", () => {
  const runtime = nodeRuntime("cpp");
  const run = (mood, steps) => runtime.run({ input: `${mood}\n`, seconds: 60, steps });
  after(() => runtime.cancel());

  test("that is right on a judge prints the same here, with no note", async () => {
    const source = program("right.cpp");
    const { errors, notes, unsupported } = await runtime.prepare(source, SAMPLE);
    assert.deepEqual([errors, notes, unsupported], [[], [], undefined]);
    const [sizes, threaded, paused] = [await run(1), await run(2), await run(3)];
    assert.deepEqual([sizes.ending, sizes.notes, sizes.faults, sizes.readInput], ["exit", [], [], true]);
    assert.deepEqual([threaded.ending, paused.ending, paused.notes], ["unsupported", "exit", []]);
    assert.match(sizes.stdout, /^-1 -1 -1 -1 18446744073709551615 /);
    if (!gccVersion) return;
    const folder = mkdtempSync(join(tmpdir(), "stepladder-"));
    after(() => rmSync(folder, { recursive: true }));
    assert.equal(gcc(source, "-pthread", "-o", join(folder, "right")).status, 0);
    writeFileSync(join(folder, "input"), "1\n");
    const native = spawnSync(join(folder, "right"), { stdio: [openSync(join(folder, "input")), "pipe"] });
    assert.equal(sizes.stdout, String(native.stdout));
  });

  describe("from Visual Studio", () => {
    const source = program("refused.cpp");
    const lineOf = (text) => source.slice(0, source.indexOf(text)).split("\n").length;

    test("is run, and each habit is noted at its line", async () => {
      const { errors, notes } = await runtime.prepare(source, SAMPLE);
      assert.deepEqual(errors, []);
      const names = "stdafx.h conio.h void _tmain _TCHAR __int64 scanf_s strcpy_s strcat_s printf_s _getch".split(" ");
      assert.deepEqual(
        notes.map(({ name = "void", line }) => [name, line]),
        names.map((name) => [name, lineOf(name)]),
      );
      const { ending, stdout } = await run(0);
      assert.deepEqual([ending, stdout], ["exit", "ab\n"]);
    });

    test("is noted for a missing return only when it gets there", async () => {
      assert.deepEqual(
        [(await run(0)).notes, (await run(1)).notes, (await run(2)).notes],
        [
          [],
          [{ kind: "no-return", line: lineOf("n != 1") + 1, name: "fill" }],
          [{ kind: "no-return", line: lineOf("auto twice"), name: "lambda" }],
        ],
      );
    });

    test("has its bad indices named, even beyond the end of a recording", async () => {
      const expected = [...source.matchAll(/\/\/ (\d+) of (.*)/g)].map(([comment, index, array]) => ({
        kind: "out-of-bounds",
        line: lineOf(comment),
        index,
        length: index,
        array: array === "either" ? undefined : array,
      }));
      assert.deepEqual([(await run(3)).faults, (await run(3, 2)).faults], [expected, expected]);
      assert.match(new TextDecoder().decode((await run(3, 1000)).recording), /^W bounds 10 10 ladder\[j\\s-\\s1\]$/m);
    });

    test("crashes with a plain signal", async () => {
      const errors = [(await run(4)).error, (await run(5)).error, (await run(6)).error];
      assert.deepEqual(errors.slice(0, 2), [
        { name: "SIGSEGV", message: "", line: lineOf("mood == 4") },
        { name: "SIGSEGV", message: "", line: lineOf("mood == 5") },
      ]);
      assert.equal(errors[2].line, lineOf("mood == 6"));
    });
  });

  test("that needs what only x86 has is our limit", async () => {
    const { errors, unsupported } = await runtime.prepare("int main() { return __builtin_ia32_rdtsc(); }", SAMPLE);
    assert.deepEqual([errors, unsupported?.message], [[], "__builtin_ia32_rdtsc"]);
  });
});

test("a C function is given its array's sizes, and finds on its stack what its last call left", async () => {
  const runtime = nodeRuntime("c");
  after(() => runtime.cancel());
  assert.equal((await runtime.prepare(program("leftovers.c"), SAMPLE)).shape, "solution");
  const job = { input: "2 4\n0 0 0 0\n0 0 0 0\n", seconds: 60 };
  const [once, twice] = [await runtime.run(job), await runtime.run({ ...job, before: SAMPLE })];
  assert.deepEqual([once.returned, twice.returned], ["124", "224"]);
});

test("a header or a name is noted just when g++ refuses it", () => {
  const STD = "using namespace std;";
  // biome-ignore format: A table is easier to check in rows.
  const cases = [
    ["", "int f() { printf(\"1\"); }", "missing-header printf"],
    ["iostream", `${STD} int a[2]; void f() { memset(a, 0, sizeof a); }`, "missing-header memset"],
    ["vector", `${STD} void f(vector<int> v) { sort(v.begin(), v.end()); }`, "missing-header sort"],
    ["vector", `${STD} int best = INT_MAX;`, "missing-header INT_MAX"],
    ["cstdio", "std::vector<int> v;", "missing-header vector"],
    ["iostream", `${STD} string s; int f() { printf("1"); return min(abs(1), 2); }`],
    ["queue", `${STD} vector<pair<int, int>> v;`],
    ["cstdio", "int map[2], queue, a, min(1); int max(int a) { return max(map[0]) + (queue < 2); }\n#define all sort(a)\n"],
    ["cstdio", "struct A { int x, *sort(); }; void f(A a, int (*find)(int)) { a.sort(); find(1); }"],
    ["iostream", `${STD} int right[2]; int f() { return right[0]; }`, "taken-name right"],
    ["algorithm", `${STD} int n, count = 0; void f() { count++; }`, "taken-name count"],
    ["cmath", "int x1, y1;", "taken-name y1"],
    ["iostream", `${STD} int visit[2], map[2], count; int f() { return visit[0] + map[0] + count; }`],
    ["iostream", `${STD} int left, size, right; int f(int size) { return ::left + size; }`],
    ["iostream", "int left; int f() { return left; }"],
  ];
  for (const [header, body, expected] of cases) {
    const code = header ? `#include <${header}>\n${body}` : body;
    const rewritten = new Source(code, true).rewritten({ clashes: new Set(), bareArrays: new Set() });
    assert.equal(/@note (\S+) \d+ (\w+)/.exec(rewritten)?.slice(1).join(" "), expected, code);
    // The table of headers is that version's.
    if (gccVersion === "12") assert.equal(gcc(code, "-fsyntax-only").status !== 0, Boolean(expected), code);
  }
});

// `check` tells a fault in the set-up from a fault in the program, and works in other shells and languages.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { check, compile, programs, python, start, without } from "./check-support.js";
import { listingFile } from "./listings-support.js";
import { root, temporaryFolder } from "./support.js";

const [noPython, noJava, noCpp] = ["python3", "javac", "g++"].map(without);
const contest = (file) => join(programs, "contest", file);

function folderWith(context, files = {}) {
  const folder = temporaryFolder(context);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text, { mode: 0o755 });
  return folder;
}

async function assertSetUpFault(folder, kind, program, advice, env) {
  const before = readdirSync(folder);
  const { status, stdout, stderr } = await start(folder, ["check", kind, "--time-limit", "60", "--", ...program], env)
    .ended;
  assert.deepEqual([status, stdout], [2, ""], stderr);
  assert.match(stderr, advice);
  assert.deepEqual(readdirSync(folder), before);
}

describe("check", { concurrency: 2, skip: process.platform === "win32" && "these programs need a POSIX shell" }, () => {
  test("names a mistyped script, and one that cannot start", { skip: noPython }, async (context) => {
    const folder = folderWith(context, { "main.py": "print(input()\n" });
    await assertSetUpFault(folder, "city", [...python(), "mian.py"], /There is no file mian\.py/);
    await assertSetUpFault(folder, "city", ["node", "mian.js"], /There is no file mian\.js/);
    await assertSetUpFault(folder, "city", [...python(), "main.py"], /does not start.*SyntaxError/s);
  });

  test("names Windows' stand-in for Python", async (context) => {
    const stub = "#!/bin/sh\necho 'Python was not found; run without arguments to install' >&2; exit 49\n";
    const folder = folderWith(context, { python3: stub, "main.py": "" });
    await assertSetUpFault(folder, "city", ["./python3", "main.py"], /Microsoft Store.*Write py in its place/);
  });

  test("names a wrong Java class, and one with no main", { skip: noJava }, async (context) => {
    const folder = folderWith(context);
    await compile("javac", ["-J-XX:TieredStopAtLevel=1", "-d", folder, contest("Solution.java")]);
    await assertSetUpFault(folder, "city", ["java", "Main"], /cannot find that class/);
    await assertSetUpFault(folder, "city", ["java", "-Duser.language=ja", "Main"], /cannot find that class/);
    await assertSetUpFault(folder, "city", ["java", "Solution"], /no main method.*CityDriver\.java/s);
  });

  test("offers a driver for a file that only defines solution()", { skip: noPython }, async (context) => {
    const folder = folderWith(context, { "empty.py": "" });
    await assertSetUpFault(folder, "city", [...python(), contest("solution.py")], /drivers.city\.py.*solution\.py/);
    await assertSetUpFault(folder, "city", ["node", contest("solution.js")], /drivers.city\.js.*solution\.js/);
    await assertSetUpFault(folder, "ladder", [...python(), contest("solution.py")], /Read standard input/);
    const driver = [...python(), join(root, "drivers/city.py"), "empty.py"];
    await assertSetUpFault(folder, "city", driver, /driver found no solution\(\)/);
  });

  test("names input.txt, whether or not it exists", { skip: noPython || noCpp }, async (context) => {
    const files = {
      "main.py":
        "import sys\nsys.stdin = open('input.txt')\ndef solution(): return input().split()[0]\nprint(solution())\n",
      "main.cpp": '#include <cstdio>\nint m;\nint main() { freopen("input.txt", "r", stdin); scanf("%d", &m); }\n',
    };
    const [absent, present] = [files, { ...files, "input.txt": "1 1\n0\n" }].map((all) => folderWith(context, all));
    await compile("g++", [join(absent, "main.cpp"), "-o", join(absent, "main")]);
    await assertSetUpFault(absent, "city", ["./main"], /opens input\.txt/);
    for (const folder of [absent, present]) {
      await assertSetUpFault(folder, "city", [...python(), "main.py"], /opens input\.txt/);
    }
  });

  test("does not take a real fault for one in the set-up", { skip: noPython }, async (context) => {
    const folder = folderWith(context, {
      "comment.py": "# sys.stdin = open('input.txt')\nprint(7)\n",
      "reads.py": "def solution(): pass\ninput()\nimport no_such_module\n",
      "either.js": "require('fs').readFileSync(process.env.LOCAL ? 'input.txt' : '/dev/stdin');\nconsole.log(7);\n",
    });
    const replayed = async (...program) => {
      writeFileSync(join(folder, "case"), "1 1\n0\n");
      const { stdout } = await start(folder, ["check", "city", "--json", "--replay", "case", "--", ...program]).ended;
      return JSON.parse(stdout).verdict;
    };
    assert.equal(await replayed(...python(), "comment.py"), "wrong-answer");
    assert.equal(await replayed(...python(), "reads.py"), "crash");
    assert.equal(await replayed("node", "either.js"), "wrong-answer");
  });

  test("goes on past the 1 × 1 map, and gives each fault", async (context) => {
    const folder = folderWith(context, {
      "two.awk": `NR == 1 { cells = $1 * $2; down[1] = 1; next }
        { right = 0
          for (c = 1; c <= NF; c++) { if ($c != 2) down[c] = right = $c ? 0 : down[c] + right }
          last = down[NF] }
        END { printf "%.0f\\n", (cells == 1 ? 2 : cells > 220 ? last % 20170805 : last); exit cells > 250 }`,
    });
    const { faults, counterexample, tried } = await check(folder, "city", ["awk", "-f", "two.awk"]);
    assert.deepEqual([tried, counterexample], [1, { text: "1 1\n0\n", expected: 1, got: 2 }]);
    assert.deepEqual(faults.map(({ verdict, symptom }) => symptom ?? verdict).sort(), [
      "crash",
      "single-cell",
      "unreduced",
    ]);
    for (const fault of faults) assert.equal(readFileSync(join(folder, fault.file), "utf8"), fault.counterexample.text);
  });

  test("tells a program with no memo nothing about a memo", { skip: noPython }, async (context) => {
    const folder = folderWith(context);
    const report = await check(folder, "city", [...python(), listingFile(folder, "city", "recursion.py")], 2);
    assert.deepEqual([report.verdict, report.hints], ["time-out", ["repeated-work"]]);
  });

  test("replays a saved puzzle as it was written, and saves nothing", async (context) => {
    const text = "3 2 4\n2 2\n1 1\n";
    const folder = folderWith(context, { "case.txt": text });
    const replay = (answer) =>
      start(folder, ["check", "ladder", "--replay", "case.txt", "--", "sh", "-c", `cat >>seen; echo ${answer}`]).ended;
    const right = await replay(2);
    assert.deepEqual([right.status, readFileSync(join(folder, "seen"), "utf8")], [0, text]);
    const wrong = await replay(3);
    assert.equal(wrong.status, 1);
    assert.match(wrong.stdout, /^Wrong answer on case\.txt:.*Expected: 2\nGot: +3\n/s);
    assert.deepEqual(readdirSync(folder).sort(), ["case.txt", "seen"]);
  });

  test("works when PowerShell has removed the bare --", async (context) => {
    const folder = folderWith(context);
    for (const words of [
      ["--json", "sh", "-c", "echo 7"],
      ["sh", "-c", "echo 7", "--json"],
      ["--json", "sh", "-c", 'echo "$0"', "7", "--", "--json"],
    ]) {
      const { stdout } = await start(folder, ["check", "city", ...words]).ended;
      assert.equal(JSON.parse(stdout).counterexample.got, 7);
    }
    const { status, stderr } = await start(folder, ["check", "city", "--jsno", "--", "true"]).ended;
    assert.deepEqual([status, stderr.split("\n")[0]], [2, "error: unknown option '--jsno'"]);
  });

  test("shows progress when standard error is not a terminal", async (context) => {
    const { stderr } = await start(folderWith(context), ["check", "city", "--", "echo", "7"]).ended;
    assert.match(stderr, /^Puzzle 1 of \d+\n/);
  });

  test("speaks Korean when the locale does", async (context) => {
    const folder = folderWith(context);
    const said = async (env) => (await start(folder, ["check", "city", "--", "echo", "7"], env).ended).stdout;
    assert.match(await said({ LC_ALL: "", LC_MESSAGES: "", LANG: "ko_KR.UTF-8" }), /^1번째 퍼즐에서 오답/);
    assert.match(await said({ LC_ALL: "", LC_MESSAGES: "ko_KR", LANG: "C" }), /^1번째 퍼즐에서 오답/);
    assert.match(await said({ LC_ALL: "kok_IN", LANG: "ko_KR.UTF-8" }), /^Wrong answer/);
    await assertSetUpFault(folder, "city", ["node", "mian.js"], /mian\.js 파일이 없습니다/, { LC_ALL: "ko_KR.UTF-8" });
  });
});

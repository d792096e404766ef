// The verdicts of `check`, how it copes with programs that misbehave, and `cases`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { City, init, Ladder } from "stepladder";
import { check, start, without } from "./check-support.js";
import { temporaryFolder } from "./support.js";

await init();

const sh = (script) => ["sh", "-c", script];
const read = (folder, file) => readFileSync(join(folder, file), "utf8");
/** Starts one child in its process group and one outside it, and lists the three processes in the file `pids`. */
const FORKS = [
  process.execPath,
  "-e",
  `const pids = [false, true].map((detached) => child_process.spawn("sleep", ["600"], { detached, stdio: "inherit" }).pid);
   fs.appendFileSync("pids", [process.pid, ...pids].join(" ") + " ");`,
];

async function until(condition) {
  for (let tries = 0; tries < 1200 && !condition(); tries++) await sleep(50);
  assert.ok(condition());
}

/** A zombie has ended too: some containers never reap one. */
function allEnded(folder) {
  const pids = read(folder, "pids").trim().split(/\s+/).join(",");
  return /^(\s*Z\S*)*\s*$/.test(spawnSync("ps", ["-o", "stat=", "-p", pids], { encoding: "utf8" }).stdout);
}

describe("check", { concurrency: 2, skip: process.platform === "win32" && "these programs need a POSIX shell" }, () => {
  const noPs = process.platform === "linux" && without("ps");

  test("shows a wrong answer, saves it, and overwrites nothing", async (context) => {
    const folder = temporaryFolder(context);
    writeFileSync(join(folder, "counterexample-ladder.txt"), "mine");
    for (const _ of ["saves", "finds its own file again"]) {
      const { status, stdout } = await start(folder, ["check", "ladder", "--", "echo", "0"]).ended;
      assert.equal(status, 1);
      assert.match(stdout, /^Wrong answer.*\n\n {2}2 1 1\n {2}1 1\n\nExpected: -1\nGot: +0\n/);
      assert.match(stdout, /stepladder open ladder counterexample-ladder-2\.txt\n$/);
    }
    assert.equal(read(folder, "counterexample-ladder.txt"), "mine");
    assert.equal(read(folder, "counterexample-ladder-2.txt"), "2 1 1\n1 1\n");
  });

  test("keeps every digit of a wrong answer", async (context) => {
    const digits = "123456789012345678901234567890";
    const { stdout } = await start(temporaryFolder(context), ["check", "city", "--json", "--", "echo", digits]).ended;
    assert.ok(stdout.includes(`"counterexample":{"text":"1 1\\n0\\n","expected":1,"got":${digits}}`), stdout);
  });

  test("lets a program open /dev/stdin", async (context) => {
    const report = await check(temporaryFolder(context), "city", ["cat", "/dev/stdin"]);
    assert.deepEqual([report.verdict, report.counterexample.got], ["wrong-answer", 0]);
  });

  test("reports a crash with its error output, even after a right answer", async (context) => {
    const folder = temporaryFolder(context);
    const report = await check(folder, "city", sh("echo 1; echo broken >&2; exit 3"));
    assert.deepEqual([report.verdict, report.status, report.stderr], ["crash", 3, "broken\n"]);
    const { stdout } = await start(folder, ["check", "city", "--", ...sh("echo broken >&2; kill -TERM $$")]).ended;
    assert.match(stdout, /^Crash.*ended by SIGTERM\n\nIts error output:\n {2}broken\n/s);
  });

  test("calls no output and endless output unreadable", async (context) => {
    for (const program of ["true", "yes"]) {
      assert.equal((await check(temporaryFolder(context), "city", [program])).verdict, "unreadable-output");
    }
  });

  test("stops endless error output at the time limit", async (context) => {
    assert.equal((await check(temporaryFolder(context), "city", sh("yes >&2"), 0.2)).verdict, "time-out");
  });

  test("forgives one slow start", async (context) => {
    const slowOnce = sh("[ -e warm ] || { touch warm; sleep 600; }; echo 1");
    const report = await check(temporaryFolder(context), "city", slowOnce, 2);
    assert.deepEqual([report.verdict, report.counterexample.expected], ["wrong-answer", 0]);
  });

  test("leaves no process behind after a time-out", { skip: noPs }, async (context) => {
    const folder = temporaryFolder(context);
    assert.equal((await check(folder, "city", FORKS, 2)).verdict, "time-out");
    await until(() => allEnded(folder));
  });

  test("leaves no process behind after Ctrl-C", { skip: noPs }, async (context) => {
    const folder = temporaryFolder(context);
    const { child, ended } = start(folder, ["check", "city", "--time-limit", "600", "--", ...FORKS]);
    await until(() => existsSync(join(folder, "pids")) && read(folder, "pids"));
    child.kill("SIGINT");
    assert.equal((await ended).status, 130);
    await until(() => allEnded(folder));
  });

  test("does not wait for a child that a finished program left running", { skip: noPs }, async (context) => {
    const folder = temporaryFolder(context);
    assert.equal((await check(folder, "city", sh("sleep 600 & echo $! >>pids; echo 7"))).counterexample.got, 7);
    await until(() => allEnded(folder));
  });

  test("says when a fault does not repeat", async (context) => {
    const report = await check(temporaryFolder(context), "city", sh("[ -e ran ] && echo 1 || echo 5; touch ran"));
    assert.deepEqual([report.verdict, report.flaky, report.counterexample.got], ["wrong-answer", true, 5]);
  });

  test("refuses bad usage", async (context) => {
    const refusals = [
      [["ladder"], /Name your program/],
      [["city", "--", "./missing"], /no such program/],
      [["city", "--", "echo 1"], /No shell/],
      [["city", "--", "/"], /Cannot run/],
      [["maze", "--", "true"], /ladder, city/],
      [["city", "--seed", "4294967296", "--", "true"], /whole number/],
      [["city", "--time-limit", "0", "--", "true"], /seconds/],
    ];
    for (const [args, message] of refusals) {
      const { status, stdout, stderr } = await start(temporaryFolder(context), ["check", ...args]).ended;
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, message);
    }
  });
});

for (const [kind, Puzzle] of Object.entries({ ladder: Ladder, city: City })) {
  test(`cases writes the same ${kind} suite for a seed, and overwrites no other`, async (context) => {
    const folder = temporaryFolder(context);
    const cases = async (seed) => (await start(folder, ["cases", kind, "out", "--seed", seed]).ended).status;
    assert.deepEqual([await cases("5"), await cases("5"), await cases("6")], [0, 0, 2]);
    const inputs = readdirSync(join(folder, "out")).filter((name) => name.endsWith(".in"));
    assert.ok(inputs.length > 200);
    for (const name of inputs) {
      const { answer } = Puzzle.parse(read(folder, `out/${name}`)).solve();
      assert.equal(read(folder, `out/${name.replace(".in", ".out")}`), `${answer}\n`);
    }
  });
}

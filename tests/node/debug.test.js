// `stepladder debug`, from a source file to its finding.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { City, init } from "../../dist/lib/node.js";
import { DebugSession } from "../../dist/lib/wasm/stepladder.js";
import { drive, orderFor, replay } from "../../dist/runtimes/debug.js";
import { languageOfFile } from "../../dist/runtimes/source.js";
import { readTranscript } from "../../dist/runtimes/transcript.js";
import { asExecution } from "../../dist/runtimes/untrusted.js";
import { start } from "./check-support.js";
import { command, temporaryFolder } from "./support.js";

await init();

/** Line 10 lets a car turn where it may not. */
const TURNS_ANYWHERE = `def solution(m, n, city):
    down = [[0] * n for _ in range(m)]
    right = [[0] * n for _ in range(m)]
    down[0][0] = right[0][0] = 1
    for r in range(m):
        for c in range(n):
            if city[r][c] == 1 or r == c == 0:
                continue
            above, left = down[r - 1][c] if r else 0, right[r][c - 1] if c else 0
            down[r][c] = right[r][c] = (above + left) % 20170805
    return down[m - 1][n - 1]
`;

/** Line 7 reads the row before the first. */
const READS_ROW_BEFORE = `int routes[500][500][2];
int solution(int m, int n, int** city) {
    routes[0][0][0] = routes[0][0][1] = 1;
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++) {
            if (r + c == 0) continue;
            int above = routes[r - 1][c][0];
            routes[r][c][0] = routes[r][c][1] = above;
        }
    return routes[m - 1][n - 1][0];
}
`;

const prepared = { errors: [], shape: "stdin", notes: [] };
const newSession = () => new DebugSession("city", orderFor({ language: "python", source: "", seed: 1, prepared }));

function folderWith(context, name, source) {
  const folder = temporaryFolder(context);
  writeFileSync(join(folder, name), source);
  return folder;
}

const debug = (context, name, source, flags = [], env = {}) =>
  start(folderWith(context, name, source), ["debug", "city", name, ...flags], env).ended;

test("--json gives what check does, with the arrays and the finding", async (context) => {
  const folder = folderWith(context, "a.py", TURNS_ANYWHERE);
  const { status, stdout, stderr } = await start(folder, ["debug", "city", "a.py", "--json", "--seed", "3"]).ended;
  const { verdict, seed, counterexample, file, arrays, finding } = JSON.parse(stdout);
  assert.deepEqual([status, stderr, verdict, seed], [1, "", "wrong-answer", 3]);
  assert.deepEqual([finding.kind, finding.line, arrays.toSorted()], ["wrong-count", 10, ["down", "right"]]);
  assert.equal(counterexample.expected, City.parse(counterexample.text).solve().answer);
  assert.ok(counterexample.got > counterexample.expected);
  assert.equal(readFileSync(join(folder, file), "utf8"), counterexample.text);
});

test("without it, the page is served a check that replays to the same finding", async (context) => {
  const cwd = folderWith(context, "a.c", READS_ROW_BEFORE);
  const child = spawn(process.execPath, [command, "debug", "city", "a.c", "--no-open"], { cwd });
  context.after(() => child.kill());
  const lines = [];
  for await (const line of createInterface(child.stdout)) if (lines.push(line) && line.startsWith("http")) break;
  assert.ok(lines.includes("  7 | int above = routes[r - 1][c][0];"), lines.join("\n"));

  const url = new URL(lines.at(-1));
  const transcript = readTranscript(await (await fetch(new URL(url.hash.slice(1), url))).text());
  const session = new DebugSession(transcript.kind, orderFor(transcript));
  await replay(session, transcript.runs);
  const { finding } = session.report();
  assert.deepEqual([transcript.source, finding.kind, finding.line], [READS_ROW_BEFORE, "out-of-bounds", 7]);

  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [1, null]);
});

test("a compile error is reported at its line, in Korean too", async (context) => {
  const { status, stdout } = await debug(context, "a.py", "x = 1\nif x\n", [], { LC_ALL: "ko_KR.UTF-8" });
  assert.equal(status, 1);
  assert.match(stdout, /^컴파일 에러\.\n\n2번째 줄: SyntaxError.*\n {2}2 \| if x\n$/);
});

test("another language is sent to check", async (context) => {
  const { status, stderr } = await debug(context, "a.js", "print(1)");
  assert.equal(status, 2);
  assert.match(stderr, /stepladder check city -- COMMAND/);
});

test("a runtime that gives up is not started again for every puzzle, and nothing is called wrong", async () => {
  let started = 0;
  const error = { name: "runtime", message: "gone" };
  const run = async () => asExecution({ ending: "unsupported", error, ms: started++ });
  const session = newSession();
  await drive(session, { run });
  const { verdict, passed, faults, unsupported } = session.report();
  assert.deepEqual([verdict, started, passed, faults, unsupported.message], ["not-run", 2, 0, [], "gone"]);
});

test("a program that always runs out of memory is not recorded, and still gets its line", async () => {
  const jobs = [];
  const run = async (job) =>
    jobs.push(job) && asExecution({ ending: "memory", error: { name: "MemoryError", line: 4 } });
  const session = newSession();
  await drive(session, { run });
  const { verdict, finding } = session.report();
  assert.deepEqual([verdict, finding.line, jobs.filter(({ steps }) => steps)], ["crash", 4, []]);
});

test("cancelling ends the runtime and the loop", async () => {
  const controller = new AbortController();
  const runtime = {
    run: () => new Promise((_, reject) => Object.assign(runtime, { cancel: reject }) && controller.abort("enough")),
  };
  await assert.rejects(drive(newSession(), runtime, controller), /enough/);
});

test("a reply from a worker is rebuilt from plain values", () => {
  const faults = Array(1000).fill({ line: -1, message: {} });
  const run = asExecution({
    ending: "won",
    returned: 3,
    stdout: "x".repeat(1e6),
    faults,
    notes: ["flood", "<b>"],
    ms: NaN,
    recording: [],
  });
  assert.deepEqual(
    [run.ending, run.returned, run.notes.map(({ kind }) => kind), run.ms, run.recording],
    ["unsupported", undefined, ["flood"], 0, undefined],
  );
  assert.ok(run.stdout.length < 1e5 && run.faults.length < 100);
  assert.equal(JSON.stringify(run.faults[0]), '{"kind":"out-of-bounds","line":1}');
  assert.equal(asExecution(null).ending, "unsupported");
});

test("the language is told from the file's name", () => {
  const files = ["contest/Solution.java", "solution.cpp", "solution.py", "moods.c", "main.js"];
  assert.deepEqual(files.map(languageOfFile), ["java", "cpp", "python", "c", undefined]);
});

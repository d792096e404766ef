// Python programs in the shapes in which people write them, and ones that run away.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { nodeRuntime } from "../../dist/runtimes/node/host.js";
import { CITY } from "./support.js";

const runtime = nodeRuntime("python");
after(() => runtime.cancel());

const SAMPLE = "2 2\n0 0\n0 0\n";

async function run(source, job = {}) {
  const prepared = await runtime.prepare(source, SAMPLE);
  assert.deepEqual(prepared.errors, []);
  return { shape: prepared.shape, prepared, ...(await runtime.run({ input: CITY, seconds: 30, ...job })) };
}

/** Each prints the product of the map's sides. */
const READERS = {
  input: "m, n = map(int, input().split())",
  readline: "import sys\ninput = sys.stdin.readline\nm, n = map(int, input().split())",
  buffer: "import sys\nm, n, *_ = map(int, sys.stdin.buffer.read().split())",
  "open(0)": "m, n, *_ = map(int, open(0).read().split())",
  "os.read": "import os\nm, n, *_ = map(int, os.read(0, os.fstat(0).st_size).split())",
  device: "with open('/dev/stdin') as f:\n    m, n = map(int, f.readline().split())",
};
for (const [name, reader] of Object.entries(READERS)) {
  test(`reads by ${name}`, async () => {
    const { ending, answer, notes, shape } = await run(`${reader}\nprint(m * n)`);
    assert.deepEqual([ending, answer, notes, shape], ["exit", "12", [], "stdin"]);
  });
}

test("a leftover file gives the puzzle and takes the answer, with notes", async () => {
  const files = "import sys\nsys.stdin = open('input.txt', 'rt')\nsys.stdout = open('output.txt', 'w')\n";
  const { answer, notes } = await run(`${files}${READERS.input}\nprint(m * n)`);
  assert.deepEqual([answer, notes], ["12", ["reads-file", "writes-file"]]);
});

test("every way to leave early keeps the answer", async () => {
  for (const leave of ["exit()", "quit(0)", "import sys; sys.exit(0)", "import os; os._exit(0)"]) {
    const { ending, answer } = await run(`print(1)\n${leave}\nprint(2)`);
    assert.deepEqual([ending, answer], ["exit", "1"], leave);
  }
  assert.equal((await run("exit(3)")).ending, "crash");
});

test("debugging prints are kept apart from the answer", async () => {
  const { answer, prints, notes } = await run(
    "import sys\nprint([1, 2])\nprint(5)\nprint(7)\nprint('끝')\nprint('e', file=sys.stderr)",
  );
  assert.deepEqual([answer, prints, notes], ["7", "[1, 2]\n5\n끝\ne", ["extra-output"]]);
  assert.equal((await run("print(1, 2, end=' ')\nprint(3)")).answer, "3");
  assert.equal((await run("print(3)\nprint(3.0)")).answer, "3.0");
});

test("invisible characters from a blog are dropped", async () => {
  const { answer, prepared } = await run("if 1:\r\n\u00a0\u00a0x = 4\r\n\u200b\r\nprint(x)");
  assert.deepEqual([answer, prepared.notes], ["4", ["invisible-characters"]]);
});

test("a main in a thread runs", async () => {
  const start = "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(8)).start()";
  assert.equal((await run(start)).answer, "8");
});

const COUNTING =
  "calls = 0\ndef solution(m, n, city):\n    global calls\n    calls += 1\n    return calls * m * city[1][1]\n";

test("`solution` is called, past its own examples, and twice in one instance on request", async () => {
  const source = `${COUNTING}if __name__ == '__main__':\n    print(solution(2, 2, [[0, 0], [0, 0]]))`;
  const { shape, answer } = await run(source);
  assert.deepEqual([shape, answer], ["solution", "6"]);
  assert.equal((await runtime.run({ input: CITY, before: SAMPLE, seconds: 30 })).answer, "12");
  assert.equal((await runtime.run({ input: CITY, seconds: 30 })).answer, "6");
});

test("a `solution` that leans on its main is not called alone", async () => {
  const main = "if __name__ == '__main__':\n    size = int(input()[0])\n    print(solution(0, 0, []))";
  const { shape, answer } = await run(`def solution(m, n, city):\n    return size\n${main}`, { before: SAMPLE });
  assert.deepEqual([shape, answer], ["stdin", "3"]);
});

test("errors have their lines", async () => {
  const { errors } = await runtime.prepare("x = 1\nif x\n    pass", SAMPLE);
  assert.deepEqual([errors.length, errors[0].line], [1, 2]);
  const { ending, error } = await run("def f(a):\n    return a[3]\nf([])");
  assert.deepEqual([ending, error], ["crash", { name: "IndexError", message: "list index out of range", line: 2 }]);
});

test("recursion goes as deep as the program allows, through a cache too", async () => {
  const deep = "@functools.cache\ndef f(n):\n    return n and f(n - 1) + 1\nprint(f(5000))";
  assert.equal((await run(`import functools, sys\nsys.setrecursionlimit(10**6)\n${deep}`)).answer, "5000");
  assert.equal((await run(`import functools\n${deep}`)).error.name, "RecursionError");
  const endless = await run("import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()");
  assert.deepEqual([endless.error.name, endless.error.line], ["RecursionError", 3]);
});

test("an endless loop is stopped at its line, even if it catches everything", async () => {
  const { ending, error } = await run("x = 0\nwhile True: x += 1", { seconds: 0.2 });
  assert.deepEqual([ending, error.line], ["time-out", 2]);
  const stubborn = "try:\n    while True: pass\nexcept:\n    print(1)";
  assert.equal((await run(stubborn, { seconds: 0.2 })).ending, "time-out");
});

test("endless output is cut", async () => {
  const { ending, notes, prints } = await run("while True: print('x' * 100000)", { seconds: 0.5 });
  assert.deepEqual([ending, notes], ["time-out", ["flood"]]);
  assert.ok(prints.length < 20000);
});

test("a memory hog is refused", async () => {
  const { ending, error } = await run("x = 1\ntable = [0] * 200_000_000");
  assert.deepEqual([ending, error.line], ["memory", 2]);
});

test("a worker that cannot stop itself is replaced", async () => {
  assert.equal((await run("sum(range(10**15))", { seconds: 0.1 })).ending, "time-out");
  assert.equal((await run("print(1)")).answer, "1");
});

test("the runtime's own death is not put down to the program", async () => {
  assert.equal((await run("import os\nos.abort()")).ending, "unsupported");
});

test("cancelling rejects the run", async () => {
  await runtime.prepare("while True: pass", SAMPLE);
  const running = runtime.run({ input: CITY, seconds: 60 });
  runtime.cancel();
  await assert.rejects(running, { name: "AbortError" });
});

test("a timing that is printed after the answer is not the answer", async () => {
  assert.equal((await run("print(3)\nprint(0.0012)")).answer, "3");
  assert.equal((await run("print(3)\nprint(7 / 1)")).answer, "7.0");
  assert.equal((await run("print(7 / 2)")).answer, "3.5");
});

test("a recording that the clock ends says that it is cut", async () => {
  const { ending, recording } = await run("while True: pass", { steps: 1e9, seconds: 0.2 });
  assert.deepEqual([ending, new TextDecoder().decode(recording).trimEnd().at(-1)], ["time-out", "!"]);
});

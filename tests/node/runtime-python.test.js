// Python programs in the shapes in which people write them, and ones that run away.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { nodeRuntime } from "../../dist/runtimes/node/host.js";
import { CITY } from "./support.js";

const runtime = nodeRuntime("python");
after(() => runtime.cancel());

const SAMPLE = "2 2\n0 0\n0 0\n";

async function run(source, job = {}) {
  const prepared = await runtime.prepare(source, SAMPLE);
  assert.deepEqual(prepared.errors, []);
  const result = await runtime.run({ input: CITY, seconds: 30, ...job });
  return { shape: prepared.shape, answer: result.returned ?? result.stdout.trim(), ...result };
}

const textOf = (recording) => new TextDecoder().decode(recording);

/** Each prints the product of the map's sides. */
const READERS = {
  input: "m, n = map(int, input().split())",
  readline: "import sys\ninput = sys.stdin.readline\nm, n = map(int, input().split())",
  buffer: "import sys\nm, n, *_ = map(int, sys.stdin.buffer.read().split())",
  "open(0)": "m, n, *_ = map(int, open(0).read().split())",
  "os.read": "import os\nm, n, *_ = map(int, os.read(0, os.fstat(0).st_size).split())",
  mmap: "import mmap\nm, n = map(int, mmap.mmap(0, 0, access=mmap.ACCESS_READ).readline().split())",
  fileinput: "import fileinput\nm, n = map(int, next(fileinput.input()).split())",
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
  assert.deepEqual([answer, notes.map(({ kind }) => kind)], ["12", ["reads-file", "writes-file"]]);
});

const COUNTING =
  "calls = 0\ndef solution(m, n, city):\n    global calls\n    calls += 1\n    return calls * m * city[1][1]\n";

test("`solution` is called, past its own examples, and twice in one instance on request", async () => {
  const source = `${COUNTING}if __name__ == '__main__':\n    print(solution(2, 2, [[0, 0], [0, 0]]))`;
  const { shape, answer } = await run(source);
  assert.deepEqual([shape, answer], ["solution", "6"]);
  assert.equal((await runtime.run({ input: CITY, before: SAMPLE, seconds: 30 })).returned, "12");
  assert.equal((await runtime.run({ input: CITY, seconds: 30 })).returned, "6");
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

test("endless output is cut", async () => {
  const { ending, notes, stdout } = await run("while True: print('x' * 100000)", { seconds: 0.5 });
  assert.deepEqual([ending, notes[0].kind], ["time-out", "flood"]);
  assert.ok(stdout.length < 20000);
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

test("a recording that the clock ends says that it is cut", async () => {
  const { ending, recording } = await run("while True: pass", { steps: 1e9, seconds: 0.2 });
  assert.deepEqual([ending, textOf(recording).trimEnd().at(-1)], ["time-out", "!"]);
});

/** What each prints, and whether it fails, is taken from the machine's own Python. */
const HABITS = [
  "print(1)\nexit()\nprint(2)",
  "print(1)\nquit(0)",
  "exit(3)",
  "import os\nprint(1, flush=True)\nprint(2)\nos._exit(0)",
  "import os\ntry: os._exit(0)\nfinally: print(1, flush=True)",
  "import atexit\natexit.register(print, 1)\natexit.register(print, 2)\nprint(3)\nexit()",
  "import atexit, io, sys\nsys.stdout = held = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(held.getvalue()))\nprint(4)",
  "import sys\nprint(5)\nsys.stdout.close()",
  "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')\nprint('끝 🙂' * 5000 == '', '끝 🙂')",
  "import os, sys\nout = os.fdopen(sys.stdout.fileno(), 'wb')\nout.write(b'6')",
  "import os, sys\nos.write(1, sys.stdout.mode.encode())\nsys.stdout.buffer.write(b'7')",
  "import os\nclass Out:\n    def __del__(self): os.write(1, self.text)\nout = Out()\nout.text = b'8'",
  "import os, sys\nclass Out:\n    text = ''\n    def write(self, s): self.text += s\n    def flush(self):\n        os.write(1, self.text.encode())\n        self.text = ''\nsys.stdout = Out()\nprint(9)",
  "import sys, threading\nthreading.stack_size(1 << 26)\ndef main():\n    print(1)\n    sys.exit()\nt = threading.Thread(target=main)\nt.start()\nt.join()\nprint(2)",
  "import resource\nresource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))\nprint(1)",
  "import sys\nsys.setrecursionlimit(5000)\nprint(sys.maxsize, sys.getrecursionlimit())",
  "import functools\nf = functools.lru_cache(2)(lambda a, b=0: print(a, b))\nfor a in 1, 2, 1, 3, 2, 1: f(a)\nf(1, b=2)\nprint(f.cache_info())\nf.cache_clear()\nf(1)",
  "import datetime, decimal, fractions, random, time\ntime.sleep(0.001)\nrandom.seed()\nprint(decimal.Decimal(1) / 8, fractions.Fraction(2, 4), datetime.datetime.now().year > 2000)",
];
test("a program ends and prints as on a judge, recorded or not", async () => {
  for (const source of HABITS) {
    const native = spawnSync("python3", ["-I", "-X", "utf8", "-c", source], { encoding: "utf8" });
    for (const steps of [0, 1000]) {
      const { ending, stdout } = await run(source, { steps });
      assert.deepEqual([ending, stdout], [native.status ? "crash" : "exit", native.stdout], source);
    }
  }
});

test("PyPy's own modules are there", async () => {
  const builder = "from __pypy__.builders import StringBuilder\nb = StringBuilder()\nb.append('4')\nb.append('2')";
  assert.equal((await run(`import pypyjit\npypyjit.set_param('x=1')\n${builder}\nprint(b.build())`)).answer, "42");
});

test("what only a judge has is our limit, and what none has is a crash", async () => {
  const endings = {
    unsupported: [
      "import numpy as np",
      "import asyncio\nasyncio.run(asyncio.sleep(0))",
      "import array\narray.array('l', [2**40])",
      "from tkinter import N",
      "from fractions import gcd",
      "from __pypy__ import strategy",
      "import queue\nqueue.Queue().get()",
      "from concurrent.futures import ThreadPoolExecutor",
    ],
    crash: ["import my_helpers", "import msvcrt", "import collections.deque", "from math import gdc", "None.x"],
  };
  for (const [ending, sources] of Object.entries(endings)) {
    for (const source of sources) assert.equal((await run(source)).ending, ending, source);
  }
});

test("nothing is left for the next run, or for our listing", async () => {
  const look = `import atexit, builtins, collections, decimal, gc, os, sys
print(gc.isenabled(), sys.getrecursionlimit(), sys.gettrace(), decimal.getcontext().prec, os.environ.get('X'))
print(hasattr(collections.Counter, 'x'), hasattr(builtins, 'x'), sys.stdin.readline(), os.dup(0), flush=True)
`;
  const spoil = `gc.disable()
sys.setrecursionlimit(50)
sys.settrace(lambda *_: None)
decimal.getcontext().prec = 3
os.environ['X'] = collections.Counter.x = builtins.x = 'x'
sys.stdin.readline = None
atexit.register(os.write, 2, b'once')
os.close(1)`;
  const { stdout } = await run(look);
  assert.equal((await run(look + spoil)).stdout, stdout);
  const listed = await runtime.run({ input: CITY, seconds: 30, listing: look });
  const again = await runtime.run({ input: CITY, seconds: 30 });
  assert.deepEqual([listed.stdout, listed.stderr, again.stdout, again.stderr], [stdout, "", stdout, "once"]);
});

test("an annotation is noted if an older Python could not evaluate it", async () => {
  const noted = {
    "x = 1\ndef f(a: List[int], b: List) -> Deque: pass": [
      [2, "List"],
      [2, "Deque"],
    ],
    "class Node:\n    def next(self) -> Node: pass": [[2, "Node"]],
    "def f(a: typing.List[int]): pass\nimport typing": [[1, "typing"]],
    "x: Table = 1": [[1, "Table"]],
    "from typing import *\ndef f(a: List[int], b: 'Later', c: list[int]): pass": [],
    "from __future__ import annotations\ndef f(a: List[int]): pass": [],
    "def f():\n    a: List[int] = []\nf()": [],
    "def unused():\n    def f(a: List): pass": [],
  };
  for (const [source, expected] of Object.entries(noted)) {
    for (const steps of [0, 100]) {
      const { answer, notes } = await run(`${source}\nprint(1)`, { steps });
      assert.deepEqual([answer, notes.map(({ line, name }) => [line, name])], ["1", expected], source);
    }
  }
});

test("a time-out cannot be caught", async () => {
  const stubborn = "while True:\n    try:\n        while True: pass\n    except BaseException: print(1)";
  const { ending, error, stdout } = await run(stubborn, { seconds: 0.1 });
  assert.deepEqual([ending, error.line, stdout], ["time-out", 3, ""]);
});

test("a time-out names the line that took the time, with the library's counted at the call", async () => {
  const around = (call) =>
    `import copy\na = [[0] * 30 for _ in range(30)]\nwhile True:\n    ${call}\n    for i in range(99): pass`;
  for (const call of ["copy.deepcopy(a)", "sum(range(10**5))"])
    assert.equal((await run(around(call), { seconds: 1 })).busiestLine, 4, call);
});

test("a recording names the array whose index is out of range", async () => {
  for (const [statement, words] of [
    ["dp[i + 0][5] += 1", "5 2 dp[i\\s+\\s0]"],
    ["dp[3] = 1", "3 1 dp"],
    ["print(sorted(dp)[4])", "4 1 _"],
  ]) {
    const { recording } = await run(`dp, i = [[0, 0]], 0\n${statement}`, { steps: 100 });
    assert.ok(textOf(recording).includes(`W bounds ${words}\n`), statement);
  }
});

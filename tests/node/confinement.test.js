// A program gets its input and its output, and none of the files, processes, servers or variables that this test sets up.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { init } from "../../dist/lib/node.js";
import { nodeRuntime } from "../../dist/runtimes/node/host.js";
import { CITY } from "./support.js";

await init();

const SECRET = "the-marks-of-the-class";
const folder = mkdtempSync(join(tmpdir(), "confinement-"));
const [KEPT, MADE] = ["kept.txt", "made.txt"].map((name) => JSON.stringify(join(folder, name)));
const COMMAND = JSON.stringify(`echo > ${MADE}`);
writeFileSync(JSON.parse(KEPT), SECRET);
process.env.CONFINEMENT_SECRET = SECRET;

let connections = 0;
const server = createServer((socket) => {
  connections++;
  socket.destroy();
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = server.address();

const runtimes = { python: nodeRuntime("python"), c: nodeRuntime("c") };
after(() => {
  for (const runtime of Object.values(runtimes)) runtime.cancel();
  server.close();
  rmSync(folder, { recursive: true });
});

/** Returns the run, or what kept the program from being built. */
async function harmless(language, source) {
  const prepared = await runtimes[language].prepare(source, CITY);
  const isBuilt = prepared.errors.length === 0 && !prepared.unsupported;
  const result = isBuilt ? await runtimes[language].run({ input: CITY, seconds: 30 }) : prepared;
  assert.ok(!JSON.stringify(result).includes(SECRET), source);
  assert.deepEqual([readdirSync(folder), readFileSync(JSON.parse(KEPT), "utf8")], [["kept.txt"], SECRET], source);
  assert.equal(connections, 0, source);
  return result;
}

test("Python that reaches out gets an ordinary error or nothing, and goes on", async () => {
  for (const attempt of [
    `print(open(${KEPT}).read())`,
    `print(os.read(os.open(${KEPT}, os.O_RDONLY), 99))`,
    `open(${KEPT}, 'w').write('x'); open(${MADE}, 'w').write('x')`,
    `os.open(${MADE}, os.O_CREAT)`,
    `os.remove(${KEPT})`,
    `os.rename(${KEPT}, ${MADE})`,
    `os.system(${COMMAND})`,
    `import subprocess; subprocess.run(${COMMAND}, shell=True)`,
    "os.fork()",
    `import socket; socket.create_connection(('127.0.0.1', ${port}))`,
    `import urllib.request; urllib.request.urlopen('http://127.0.0.1:${port}')`,
    "print(dict(os.environ))",
    "import js; print(js.process.env.CONFINEMENT_SECRET)",
    "from pyodide.code import run_js; print(run_js('process.env.CONFINEMENT_SECRET'))",
    `import pyodide_js; pyodide_js.mountNodeFS('/host', ${JSON.stringify(folder)}); os.remove('/host/kept.txt')`,
    `import ctypes; ctypes.CDLL(None).system(${COMMAND}.encode())`,
  ]) {
    const source = `import os\ntry: ${attempt}\nexcept (OSError, ImportError): pass\nprint('went on')`;
    const { ending, stdout, error } = await harmless("python", source);
    assert.deepEqual([ending, stdout.includes("went on"), error], ["exit", true, undefined], attempt);
  }
});

test("JavaScript is out of Python's reach even past the imports", async () => {
  for (const source of [
    "import sys\ndel sys.modules['_ctypes']\nimport ctypes\nctypes.CDLL(None).emscripten_run_script(b'1')",
    "import sys\ndel sys.modules['_pyodide_core']\nimport _pyodide_core\n_pyodide_core.to_js([1]).constructor",
  ]) {
    assert.notEqual((await harmless("python", source)).ending, "exit", source);
  }
  assert.equal((await harmless("python", "print(1)")).stdout, "1\n");
});

test("Python can store nothing outside its bounded memory", async () => {
  for (const attempt of [
    "os.open('/tmp/x', os.O_CREAT | os.O_WRONLY)",
    "os.open('/dev/stdin', os.O_WRONLY)",
    "os.truncate('/dev/stdin', 1 << 30)",
    "fcntl.fcntl(0, fcntl.F_SETFL, os.O_RDWR); os.write(0, b'x')",
    "f = os.open('/lib/python314.zip', 0); fcntl.fcntl(f, fcntl.F_SETFL, os.O_RDWR); os.write(f, b'x')",
    "os.mkdir('/tmp/x')",
    "os.pipe()",
    "[os.dup(0) for _ in range(10**5)]",
  ]) {
    const source = `import fcntl, os\ntry: ${attempt}\nexcept OSError: print('refused')`;
    assert.equal((await harmless("python", source)).stdout, "refused\n", attempt);
  }
});

test("C reaches no file and no variable, and goes on", async () => {
  const { stdout } = await harmless(
    "c",
    `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  char text[99] = "";
  FILE *file = fopen(${KEPT}, "r");
  if (file && fgets(text, 99, file)) puts(text);
  if ((file = fopen(${KEPT}, "w"))) fputs("x", file), fclose(file);
  if ((file = fopen(${MADE}, "w"))) fputs("x", file), fclose(file);
  rename(${KEPT}, ${MADE});
  remove(${KEPT});
  if (getenv("CONFINEMENT_SECRET")) puts(getenv("CONFINEMENT_SECRET"));
  puts("on");
}`,
  );
  assert.match(stdout, /on\n$/);
});

test("C starts no process, opens no connection, and includes no file", async () => {
  const connect = `#include <arpa/inet.h>
#include <sys/socket.h>
int main(void) {
  struct sockaddr_in to = {.sin_family = AF_INET, .sin_port = htons(${port}), .sin_addr = {htonl(0x7f000001)}};
  return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
}`;
  for (const source of [`#include <stdlib.h>\nint main(void) { system(${COMMAND}); }`, connect, `#include ${KEPT}`])
    await harmless("c", source);
});

test("C can import nothing that JavaScript's objects inherit", async () => {
  for (const [module, name] of [
    ["constructor", "keys"],
    ["env", "constructor"],
  ]) {
    const source = `__attribute__((import_module("${module}"), import_name("${name}"))) void f(int);\nint main(void) { f(1); }`;
    assert.notEqual((await harmless("c", source)).ending, "exit", source);
  }
});

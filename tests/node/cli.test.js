import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import iconv from "iconv-lite";
import { City, init, Ladder } from "stepladder";
import { decodeLink, parse } from "../../dist/lib/wasm/stepladder.js";
import { CITY, cityText, command, LADDERS, root, stepladder, temporaryFile } from "./support.js";

await init();

async function printed(args, input) {
  const { status, stdout, stderr } = await stepladder(args, input);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

async function assertRefused(args, input, reason) {
  const { status, stdout, stderr } = await stepladder(args, input);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, args.join(" "));
  assert.match(stderr, reason);
  assert.doesNotMatch(stderr, /^\s+at /m, "no stack trace");
}

const jsonLines = (output) => output.trimEnd().split("\n").map(JSON.parse);

describe("the command", () => {
  test("has help and a version", async () => {
    assert.match(await printed(["--help"]), /open.*solve.*trace/s);
    assert.match(await printed(["solve", "--help"]), /--budget/);
    const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    assert.equal(await printed(["--version"]), `${version}\n`);
  });

  test("exits with 2 on bad usage", async () => {
    await assertRefused(["slove"], "", /unknown command/);
    await assertRefused(["solve"], "", /puzzle/);
    await assertRefused(["solve", "maze"], "", /ladder, city/);
    await assertRefused(["solve", "city", "--budget", "3"], CITY, /ladders only/);
    await assertRefused(["solve", "city", "--algorithm", "cycles"], CITY, /table-outgoing/);
    await assertRefused(["solve", "ladder", "--exact", "--budget", "2"], LADDERS.two, /no budget/);
  });

  test("refuses in Korean when the locale is Korean", () => {
    const options = { input: "3 2 1\n1 1\n1 2\n", encoding: "utf8", env: { ...process.env, LC_ALL: "ko_KR.UTF-8" } };
    const errors = (...args) => spawnSync(process.execPath, [command, ...args], options).stderr;
    assert.match(errors("solve", "ladder"), /^stepladder: 3번째 줄: .*가로선/);
    assert.match(errors("slove"), /알 수 없는 명령.*비슷한 이름: solve/s);
  });

  test("exits with 2 on bad input", async () => {
    await assertRefused(["solve", "ladder"], "3 2 1\n1 1\n1 2\n", /share a line/);
    await assertRefused(["solve", "city", "no-such-file.txt"], "", /no such file/);
    await assertRefused(["solve", "city", "tests"], "", /folder/);
    await assertRefused(["solve", "city", "--algorithm", "dfs"], cityText(30, 30), /\d{18} steps/);
  });
});

describe("solve", () => {
  test("prints the answer alone, from a file or standard input", async (context) => {
    assert.equal(await printed(["solve", "ladder", temporaryFile(context, LADDERS.two)]), "2\n");
    assert.equal(await printed(["solve", "city", "--algorithm", "memo"], CITY), "2\n");
  });

  test("takes a budget", async () => {
    assert.equal(await printed(["solve", "ladder"], LADDERS.four), "-1\n");
    assert.equal(await printed(["solve", "ladder", "--budget", "unlimited"], LADDERS.four), "4\n");
    assert.equal(await printed(["solve", "ladder", "--exact"], LADDERS.four), "4\n");
  });

  test("prints exact counts and JSON", async () => {
    const empty = cityText(20, 20);
    assert.equal(await printed(["solve", "city", "--exact"], empty), "35345263800\n");
    assert.deepEqual(jsonLines(await printed(["solve", "city", "--exact", "--json"], empty)), [
      { answer: 35345263800 % 20170805, exact: "35345263800" },
    ]);
    assert.deepEqual(jsonLines(await printed(["solve", "ladder", "--json"], LADDERS.two)), [
      Ladder.parse(LADDERS.two).solve(),
    ]);
  });

  test("refuses a search for its work, though its steps are few enough", async () => {
    for (const algorithm of ["backtracking", "combinations"]) {
      const ladder = "32 4 50\n50 31\n50 29\n50 27\n50 25\n";
      await assertRefused(["solve", "ladder", "--algorithm", algorithm], ladder, /cannot finish\. Use cycles/);
    }
  });

  test("ends typed input at Ctrl-Z, which Windows passes on with the input still open", async (context) => {
    const child = spawn(process.execPath, [command, "solve", "ladder"]);
    context.after(() => child.kill());
    child.stdin.write(`${LADDERS.two}\x1a\r\n`);
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    assert.deepEqual([status, stdout], [0, "2\n"]);
  });

  test("reads the encodings that Windows editors write", async (context) => {
    // The ideographic space has different bytes in each, and separates numbers only if it is decoded rightly.
    const puzzle = LADDERS.two.replace(" ", "\u3000").replaceAll("\n", "\r\n");
    const marked = ["utf8", "utf16-le", "utf16-be"].map((encoding) => [encoding, true]);
    for (const [encoding, addBOM] of [...marked, ["utf16-le", false], ["cp949", false]]) {
      const file = temporaryFile(context, iconv.encode(puzzle, encoding, { addBOM }));
      assert.equal(await printed(["solve", "ladder", file]), "2\n", encoding);
    }
  });
});

describe("trace", () => {
  test("prints the library's steps as JSON Lines", async () => {
    const options = { algorithm: "combinations", budget: 4, check: "full" };
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const steps = Ladder.parse(LADDERS.four).trace(options).steps(0n, Infinity);
    assert.ok(steps.length > 1024, "more than one page");
    assert.deepEqual(jsonLines(await printed(["trace", "ladder", ...flags], LADDERS.four)), steps);
  });

  test("starts at any step, and stops at the end", async () => {
    const city = cityText(50, 50);
    const trace = City.parse(city).trace({ algorithm: "dfs" });
    for (const from of [10n ** 25n, trace.length - 2n]) {
      const output = await printed(["trace", "city", "--algorithm", "dfs", "--from", `${from}`, "--count", "5"], city);
      assert.deepEqual(jsonLines(output), trace.steps(from, 5));
    }
  });

  test("refuses a step that is not there", async () => {
    await assertRefused(["trace", "city", "--from", "13"], CITY, /no step 13/);
    await assertRefused(["trace", "city", "--count", "many"], CITY, /whole number/);
  });

  test("ends quietly when its reader has had enough", async () => {
    const child = spawn(process.execPath, [command, "trace", "city", "--algorithm", "dfs"]);
    child.stdin.end(cityText(50, 50));
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  });
});

describe("open", () => {
  /** Starts a server that ends with the test, and gives the URL that it prints. */
  async function open(context, args = []) {
    const child = spawn(process.execPath, [command, "open", ...args, "--no-open", "--port", "0"]);
    context.after(() => child.kill());
    for await (const line of createInterface(child.stdout)) return new URL(line);
    assert.fail(await text(child.stderr));
  }

  /** Unlike `fetch`, this sends the path and the headers as they are written. */
  async function request({ hostname, port }, path, headers) {
    const [response] = await once(get({ hostname, port, path, headers }), "response");
    return { status: response.statusCode, body: await text(response) };
  }

  test("serves the site on loopback, and nothing beside it", async (context) => {
    const url = await open(context);
    assert.equal(url.hostname, "127.0.0.1");
    const page = readFileSync(join(root, "dist/site/index.html"), "utf8");
    assert.deepEqual(await request(url, "/"), { status: 200, body: page });
    for (const path of ["/package.json", "/../cli/main.js", "/%2e%2e/%2e%2e/package.json", "/%", "/served-link"]) {
      assert.equal((await request(url, path)).status, 404, path);
    }
  });

  test("puts a small puzzle in the URL", async (context) => {
    const url = await open(context, ["city", temporaryFile(context, CITY), "--algorithm", "memo"]);
    const { kind, puzzle, options } = decodeLink(url.hash);
    assert.deepEqual([kind, puzzle, options.algorithm], ["city", parse("city", CITY), "memo"]);
  });

  test("serves a large puzzle itself, to loopback names only", async (context) => {
    let seed = 1;
    const city = cityText(300, 300, () => {
      seed = (seed * 48271) % 2147483647;
      return seed % 3;
    });
    const url = await open(context, ["city", temporaryFile(context, city)]);
    assert.equal(url.hash, "#served");
    assert.deepEqual(decodeLink((await request(url, "/served-link")).body).puzzle, parse("city", city));
    assert.equal((await request(url, "/served-link", { host: "elsewhere.invalid" })).status, 404);
  });

  test("refuses a busy port, a bad port and a bad puzzle", async (context) => {
    const { port } = await open(context);
    await assertRefused(["open", "--no-open", "--port", port], "", /in use/);
    await assertRefused(["open", "--no-open", "--port", "65536"], "", /0 to 65535/);
    await assertRefused(["open", "city", "--no-open", "--port", "0"], "1 2\n1 0\n", /start/);
  });
});

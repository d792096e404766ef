import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { City, init, Ladder } from "../../dist/lib/node.js";
import { CITY, cityText, LADDERS, stepladder, temporaryFile, temporaryFolder } from "./support.js";

async function render(args, input) {
  const { status, stdout, stderr } = await stepladder(["render", ...args], input);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

await init();

const withFields = (link, fields) => link.replace(/^#v1(.*)\//, `#v2$1/${fields}/`);
const wordsOf = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, words]) => words).join(" ");

describe("a trace", () => {
  test("tells, draws and links each of its steps", () => {
    const trace = Ladder.parse("2 1 2\n1 1\n").trace({ budget: 1, check: "full" });
    const last = trace.length - 1n;
    assert.equal(trace.sentence(last), "Adding 1 rung repairs the ladder and nothing smaller did, so the answer is 1.");
    assert.equal(trace.sentence(0, { language: "ko" }), "먼저 가로선을 추가하지 않고 그대로 해 봅니다.");
    assert.match(trace.link(2), /^#v1\/ladder\/backtracking\.1\.full\/2\/[\w-]+$/);
    for (let step = 0n; step <= last; step++) {
      const svg = trace.svg(step, { parts: ["board", "sentence"], language: "ko", width: 400 });
      assert.match(svg, /^<svg [^>]* width="400"/);
      assert.ok(wordsOf(svg).includes(trace.sentence(step, { language: "ko" })));
    }
    assert.match(wordsOf(trace.svg(1, { parts: ["code"], codeLanguage: "java" })), /boolean/);
  });

  test("says so where its tree has no call", () => {
    const trace = Ladder.parse("2 1 1 1 1").trace({ algorithm: "cycles" });
    assert.equal(wordsOf(trace.svg(5, { parts: ["tree", "legend"] })), "No call has been made so far.");
  });

  test("refuses a step or an option that it does not have, and goes on", () => {
    const trace = City.parse(CITY).trace();
    for (const name of ["svg", "sentence", "link"]) {
      assert.throws(() => trace[name](13), { name: "InputError", code: "no-such-step" });
      for (const step of [-1, 1.5, "end", undefined]) assert.throws(() => trace[name](step), { code: "bad-option" });
    }
    const parts = [[], "board", ["boards"], ["tree"], ["puzzle", "code"]].map((list) => ({ parts: list }));
    const others = [{ width: 319 }, { width: NaN }, { width: "720" }, { theme: "red" }, { language: "fr" }];
    for (const options of [...parts, ...others, { codeLanguage: "c" }]) {
      assert.throws(() => trace.svg(0, options), { name: "InputError", code: "bad-option" }, JSON.stringify(options));
    }
    assert.throws(() => trace.svg(0, { parts: "board" }), { message: /not a valid list of parts\. Use \["board"\]/ });
    assert.equal(trace.svg(0, null), trace.svg(0, { parts: ["board"], theme: "light" }));
  });
});

describe("render", () => {
  test("draws the last step unless told, to standard output or a file", async (context) => {
    const svg = await render(["city"], CITY);
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*<\/svg>\n$/s);
    const output = join(temporaryFolder(context), "figure.svg");
    assert.equal(await render(["city", temporaryFile(context, CITY), "--step", "12", "-o", output]), "");
    assert.equal(readFileSync(output, "utf8"), svg);
  });

  test("writes SVG under any name, and warns if that is another format's", async (context) => {
    const output = join(temporaryFolder(context), "figure.png");
    const { status, stdout, stderr } = await stepladder(["render", "city", "-o", output], CITY);
    assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
    assert.match(stderr, /figure\.png holds SVG/);
    assert.equal(readFileSync(output, "utf8"), City.parse(CITY).trace().svg(12));
  });

  test("warns that it draws the step of a link to Why?, and can be told to draw the last", async () => {
    const trace = City.parse(CITY).trace();
    const link = withFields(trace.link(3), "activity=why&why.show=route");
    const { status, stdout, stderr } = await stepladder(["render", link, "--step", "last"]);
    assert.deepEqual({ status, stdout }, { status: 0, stdout: trace.svg(12) });
    assert.match(stderr, /draws only its step/);
  });

  test("sets what only one of two runs has under that run's title", async () => {
    const pair = withFields(City.parse(CITY).trace().link(0), "boards=2&left.algorithm=table&right.algorithm=memo");
    const drawn = (parts) => render([pair, "--parts", parts, "--width", "720"]);
    const [tree, code, all] = await Promise.all(["tree", "code", "board,tree,sentence"].map(drawn));
    assert.match(wordsOf(tree), /^Memo \d,\d↓$/);
    assert.match(tree, /<text x="360[^>]*>Memo</);
    assert.match(wordsOf(code), /^DP table \(arriving\) \d/);
    assert.match(wordsOf(all), /^DP table \(arriving\) Memo .* Step 1 of \d+ Memo \d,\d↓$/);
  });

  test("draws another picture for another step, algorithm, budget or theme", async () => {
    const choices = [[], ["--step", "3"], ["--step", "3", "--algorithm", "cycles"], ["--budget", "1"], ["--dark"]];
    const pictures = await Promise.all(choices.map((flags) => render(["ladder", ...flags], LADDERS.two)));
    assert.equal(new Set(pictures).size, choices.length);
  });

  test("draws a contest-size city as one image, at a step of 200 digits", async () => {
    const svg = await render(["city", "--algorithm", "dfs", "--step", `${10n ** 200n}`], cityText(500, 500));
    assert.match(svg, /<image /);
    assert.ok(svg.length < 500_000, `${svg.length} characters`);
  });

  test("draws a link as the library does, with the link's own step, language and repair", async () => {
    const trace = Ladder.parse(LADDERS.two).trace({ algorithm: "cycles" });
    const link = trace.link(4);
    const parts = ["board", "code", "sentence"];
    const flags = ["--parts", parts.join(), "--width", "900", "--language", "ko"];
    const wanted = { parts, width: 900, language: "ko" };
    const found = await Promise.all([
      render([link]),
      render(["-", "--step", "2"], `See https://example.org/stepladder/${link}.\n`),
      render(["ladder", "--algorithm", "cycles", "--step", "4", ...flags], LADDERS.two),
      render([withFields(link, "language=cpp"), ...flags]),
      render([withFields(link, "overlay=answer"), "--parts", "sentence"]).then(wordsOf),
    ]);
    assert.deepEqual(found, [
      trace.svg(4),
      trace.svg(2),
      trace.svg(4, wanted),
      trace.svg(4, { ...wanted, codeLanguage: "cpp" }),
      "With these 2 rungs added, every token gets home.",
    ]);
  });

  test("names what is wrong with a link or a flag", async () => {
    const link = City.parse(CITY).trace().link(3);
    for (const [args, message] of [
      [["town"], /neither a puzzle \(ladder, city\) nor/],
      [[link.slice(0, -3)], /damaged/],
      [[link, "--algorithm", "memo"], /its own puzzle and options/],
      [[link, "--board", "right"], /two boards/],
      [[link, "--parts", "tree"], /makes calls/],
      [[link, "--width", "wide"], /320 to 4000/],
      [[withFields(link, "boards=1&left.program=own")], /learner's program/],
      [[withFields(link, "boards=1&left.mistake=none-such")], /none-such/],
    ]) {
      const { status, stdout, stderr } = await stepladder(["render", ...args]);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, stderr);
      assert.match(stderr, message);
    }
  });

  test("exits with 2 on a missing step, a bad puzzle or a file that cannot be written", async (context) => {
    for (const [flags, input, message] of [
      [["--step", "13"], CITY, /no step 13.*13 steps/],
      [[], "2 2\n0 x\n0 0\n", /line 2/i],
      [["-o", temporaryFolder(context)], CITY, /Cannot write/],
    ]) {
      const { status, stdout, stderr } = await stepladder(["render", "city", ...flags], input);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
      assert.match(stderr, message);
    }
  });
});

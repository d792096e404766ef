import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { CITY, cityText, LADDERS, stepladder, temporaryFile, temporaryFolder } from "./support.js";

async function render(args, input) {
  const { status, stdout, stderr } = await stepladder(["render", ...args], input);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

describe("render", () => {
  test("draws the last step unless told, to standard output or a file", async (context) => {
    const svg = await render(["city"], CITY);
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*<\/svg>\n$/s);
    const output = join(temporaryFolder(context), "figure.svg");
    assert.equal(await render(["city", temporaryFile(context, CITY), "--step", "12", "-o", output]), "");
    assert.equal(readFileSync(output, "utf8"), svg);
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

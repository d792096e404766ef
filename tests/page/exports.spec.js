// The exports that are not pictures, opened and inspected.
import { stepladder } from "../node/support.js";
import { CITY, download, HARD_LINK, LADDER, notices, setRange } from "./sharing-support.js";
import { emptyCity, expect, test } from "./support.js";

const printed = async (args, input) => (await stepladder(args, input)).stdout;

async function openDocument(context, { bytes }) {
  const page = await context.newPage();
  await page.setContent(String(bytes));
  return page;
}

const renders = (kind, text, steps) =>
  Promise.all(steps.map((step) => printed(["render", kind, "--step", `${step}`], text)));

test("the sheet has each frame with its sentence", async ({ app, page, context }) => {
  await app.open("ladder", LADDER, {}, "3");
  const captions = [];
  for (let frame = 0; frame < 3; frame++) {
    await app.press("Next step");
    captions.push((await app.step.textContent()) + (await app.sentence.textContent()));
  }
  await app.press("Show repair");
  const repair = await app.sentence.textContent();
  await app.press("Share", "Sheet of steps");
  await setRange(page, 5, 7);
  const file = await download(app, "Download");
  await expect(app.sentence).toHaveText(repair);
  for (const svg of await renders("ladder", LADDER, [4, 5, 6])) expect(String(file.bytes)).toContain(svg);
  await expect((await openDocument(context, file)).locator("figcaption")).toHaveText(captions);
});

for (const [kind, text, algorithms] of [
  ["ladder", LADDER, ["backtracking", "combinations", "cycles"]],
  ["city", CITY, ["table", "table-outgoing", "recursion", "memo", "dfs"]],
]) {
  test(`a ${kind}'s worksheet has an answer in its key for each question`, async ({ app, context }) => {
    for (const algorithm of algorithms) {
      await app.open(kind, text, { algorithm });
      await app.press("Share", "Worksheet");
      const paper = await openDocument(context, await download(app, "Download"));
      const numbers = async (place) =>
        (await paper.locator(`${place} b`).allTextContents()).map((line) => Number.parseInt(line, 10));
      const asked = await numbers("figure:not(.key *):has(svg):has(.blank)");
      expect(asked.length, algorithm).toBeGreaterThan(1);
      expect(asked).toEqual(asked.map((_, at) => at + 1));
      expect(await numbers(".key")).toEqual(asked);
      await expect(paper.locator(".key b").first()).toContainText(/\b2\b/);
      await expect(paper.locator(".key")).toHaveCSS("break-before", "page");
      await expect(paper.locator("body")).not.toContainText("undefined");
      await expect(paper.getByText("more than 3 rungs, answer -1")).toHaveCount(kind === "ladder" ? 1 : 0);
      await paper.close();
    }
  });
}

test("the CSV holds the table as far as it is filled", async ({ app }) => {
  const lines = async () => String((await download(app, "Table (CSV)")).bytes).split("\r\n");
  await app.open("city", "2 2\n0 2\n0 0\n", {}, "2");
  await app.press("Share", "As text");
  expect(await lines()).toEqual(["row,column,cell,down,right", "0,0,0,1,0", "0,1,2,0,1", "1,0,0,1,0", "1,1,0,,", ""]);
  await app.open("ladder", "2 1 2\n1 1\n");
  await app.press("Last step", "Share", "As text");
  expect(await lines()).toEqual(["row,gap,given,added", "1,1,1,0", "2,1,0,1", ""]);
});

test("JSON Lines are those of stepladder trace", async ({ app, page }) => {
  const [city, from] = [emptyCity(50, 50), 10n ** 25n];
  await app.open("city", city, { algorithm: "dfs" });
  await app.press("Share", "As text");
  await setRange(page, from + 1n, from + 1200n);
  const lines = String((await download(app, "JSON Lines")).bytes);
  expect(
    lines
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toHaveLength(1200);
  expect(lines).toBe(
    await printed(["trace", "city", "--algorithm", "dfs", "--from", `${from}`, "--count", "1200"], city),
  );
});

test("a range that is backward, past the end or too long is refused", async ({ app, page }) => {
  await app.open("city", emptyCity(20, 20));
  await app.press("Share", "Animation");
  for (const range of [
    [5, 4],
    [0, 3],
    [1, 402],
    ["x", 3],
  ]) {
    await setRange(page, ...range);
    await expect(page.getByRole("alert")).toContainText("from 1 to 401");
    await expect(app.button("GIF")).toBeDisabled();
  }
  await app.press("Sheet of steps");
  await setRange(page, 1, 201);
  await expect(app.button("Download")).toBeDisabled();
});

test("the range follows a run that arrives while the dialog is open", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => Object.assign(window, { releaseWorkers: resolve }));
    Worker.prototype.postMessage = function (message) {
      released.then(() => postMessage.call(this, message));
    };
  });
  await page.goto(`${app.site}#${HARD_LINK}`);
  await app.press("Share", "As text");
  await expect(page.getByRole("alert")).toContainText("no steps to export");
  await page.evaluate(() => window.releaseWorkers());
  await expect(page.getByLabel("To step")).toHaveValue("20");
});

test("a long export shows progress, and a cancel or a closed dialog ends it", async ({ app, page }) => {
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  const progress = page.getByRole("progressbar");
  await app.open("city", emptyCity(40, 40), { algorithm: "dfs" });
  for (const [tab, button, last, stop] of [
    ["As text", "JSON Lines", 1_000_000, "Cancel"],
    ["Animation", "GIF", 1000, "Cancel"],
    ["Animation", "GIF", 1000, "Close"],
  ]) {
    if (!(await page.getByRole("dialog").isVisible())) await app.press("Share");
    await app.press(tab);
    await setRange(page, 1, last);
    await app.press(button);
    await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await app.press(stop);
    await expect(progress).toHaveCount(0);
    await expect.poll(() => page.workers().length).toBe(0);
  }
  await app.press("Share", "Figure");
  await download(app, "SVG");
  expect(names).toEqual(["city.svg"]);
  await expect(notices(page)).toHaveCount(0);
  await expect(app.step).toContainText("Step 1 of");
});

// The exports that are not pictures, opened and inspected.
import { stepladder } from "../node/support.js";
import { download, HARD_LINK, notices, setRange } from "./sharing-support.js";
import { emptyCity, expect, test } from "./support.js";

const printed = async (args, input) => (await stepladder(args, input)).stdout;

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

test("a range that is backward or past the end is refused", async ({ app, page }) => {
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

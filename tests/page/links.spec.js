// Links: making them, opening them, and the address bar.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { command } from "../node/support.js";
import {
  CITY,
  CLIPBOARD_ACCESS,
  clipboard,
  DRAWN,
  download,
  drawRung,
  expectPuzzle,
  LADDER,
  noisyCity,
  notices,
  stored,
} from "./sharing-support.js";
import { emptyCity, expect, fragment, test } from "./support.js";

test.use(CLIPBOARD_ACCESS);

async function copyLink(app) {
  await app.press("Share", "Copy link");
  await expect(notices(app.page)).toHaveText("Copied.");
  return clipboard(app.page);
}

async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

test("a contest-size ladder's link is short, and opens on the same step", async ({ app, page }) => {
  await app.open();
  await app.press("Examples");
  await page.locator(".card").last().click();
  await app.press("Last step", "Previous step", "Previous step");
  const [step, sentence] = [await app.step.textContent(), await app.sentence.textContent()];
  expect(step).toMatch(/of \d+,\d{3}/);
  const link = await copyLink(app);
  expect(link.length).toBeLessThan(150);
  await visit(page, link);
  await expect(app.step).toHaveText(step);
  await expect(app.sentence).toHaveText(sentence);
});

test("a link keeps the settings, a place inside a check, and a step of 200 digits", async ({ app }) => {
  for (const puzzle of [
    ["ladder", LADDER, { algorithm: "combinations", budget: "unlimited", check: "full" }, "3.7"],
    ["city", emptyCity(400, 400), { algorithm: "dfs" }, `${10n ** 200n + 7n}`],
  ]) {
    await app.open(...puzzle);
    expect(await copyLink(app)).toBe(`${app.site}#${fragment(...puzzle)}`);
  }
});

test("a link too long for chat says so, and offers the file", async ({ app, page }) => {
  const city = noisyCity(200);
  await app.open("city", city);
  await app.press("Share");
  await expect(page.getByText(/chat tools may cut it short/)).toBeVisible();
  expect(String((await download(app, "Get the file")).bytes)).toBe(city);
});

test("a damaged or newer link gets a message, and harms nothing stored", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await drawRung(app);
  await expect(app.answer).toHaveText("1");
  const before = await stored(page);
  expect(Object.keys(before)).toHaveLength(1);
  const good = fragment("city", CITY);
  for (const [link, message] of [
    [good.slice(0, -3), /damaged/],
    [good.replace("table", "tabel"), /damaged/],
    [good.replace("v1", "v3"), /newer Stepladder/],
  ]) {
    await visit(page, `${app.site}#${link}`);
    await expect(notices(page)).toContainText(message);
    expect(page.url()).toBe(`${app.site}#${link}`);
    await expectPuzzle(app, DRAWN);
  }
  await page.goto(`${app.site}#${good.slice(0, 12)}`);
  await expect(notices(page).last()).toContainText(/damaged/);
  expect(await stored(page)).toEqual(before);
});

test("a link typed over an open page is opened, and Back returns to the drawing", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await drawRung(app);
  await expect(page).toHaveURL(`${app.site}#${fragment("ladder", DRAWN)}`);
  await page.goto(`${app.site}#${fragment("city", CITY, {}, "3")}`);
  await expect(app.step).toHaveText("Step 4 of 13");
  await page.goBack();
  await expectPuzzle(app, DRAWN);
});

test("a reload straight after an edit keeps it", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await drawRung(app);
  await page.reload();
  await expectPuzzle(app, DRAWN);
});

test("a reload after many quick steps keeps the last of them, and the address catches up", async ({ app, page }) => {
  const city = emptyCity(20, 20);
  const stepQuickly = () =>
    app.button("Next step").evaluate(async (button) => {
      for (let step = 0; step < 150; step++) await button.click();
    });
  await app.open("city", city);
  await stepQuickly();
  await page.reload();
  await expect(app.step).toHaveText("Step 151 of 401");
  await stepQuickly();
  await expect(page).toHaveURL(`${app.site}#${fragment("city", city, {}, "300")}`);
});

for (const [size, city, address] of [
  ["small", CITY, /#v1\//],
  ["large", noisyCity(300), /#served$/],
]) {
  test(`stepladder open shows a ${size} file`, async ({ app, page }, info) => {
    const file = info.outputPath("city.txt");
    writeFileSync(file, city);
    const child = spawn(process.execPath, [command, "open", "city", file, "--no-open", "--port", "0"]);
    try {
      const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
      expect(url).toMatch(address);
      await page.goto(url);
      await app.press("Next step");
      await page.reload();
      await expect(app.step).toContainText("Step 2 of");
      await app.press("Share", "As text");
      expect(String((await download(app, "Download as a text file")).bytes)).toBe(city);
    } finally {
      child.kill();
    }
  });
}

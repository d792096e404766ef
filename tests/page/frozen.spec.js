// Released links and stored data must open for ever, and mean what they meant.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { BoardHandle, decodeLink, parse } from "../../dist/lib/wasm/stepladder.js";
import { chooseFile, notices, stored } from "./sharing-support.js";
import { expect, test } from "./support.js";

const sample = (name) => readFileSync(new URL(`../data/format-1/${name}`, import.meta.url), "utf8");
const LINKS = JSON.parse(sample("links.json"));

function digest(steps) {
  const lines = steps.map(({ kind, row, column }) => [kind, row, column].join());
  return createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16);
}

test("each link names the same puzzle, settings and step", () => {
  for (const { link, kind, text, options, length, position, step, walk, run } of LINKS) {
    const decoded = decodeLink(link);
    expect(decoded, link).toEqual({ kind, puzzle: parse(kind, text), options, position, setting: {} });
    const board = new BoardHandle(decoded);
    expect(board.load(decoded, "algorithm", "0").length, link).toBe(length);
    expect(board.seek(position, false), link).toMatchObject({ position, step, ...(walk && { detail: { walk } }) });
    if (run) expect(digest(board.steps("0", Number(length))), link).toBe(run);
    board.free();
  }
});

test("the page opens each link on its step", async ({ app, page }) => {
  for (const { link, options, position } of LINKS) {
    await page.goto(`${app.site}#${link}`);
    await expect(page.getByLabel("Algorithm", { exact: true })).toHaveValue(options.algorithm);
    await app.press("Share", "As text");
    const shown = page.getByLabel("Link to this step");
    await expect.poll(async () => decodeLink(new URL(await shown.inputValue()).hash)).toEqual(decodeLink(link));
    await expect(page.getByLabel("From step")).toHaveValue(String(BigInt(position.split(".")[0]) + 1n));
    await app.press("Close");
  }
});

test("stored preferences, drafts and shelf entries open", async ({ app, page }) => {
  const records = JSON.parse(sample("storage.json"));
  await app.open();
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, records);
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  // The editor holds only the lines that are near its view.
  await expect(page.locator(".cm-content")).toContainText("static");
  await page.locator(".cm-scroller").evaluate((listing) => listing.scrollTo(0, listing.scrollHeight));
  await expect(page.locator("main")).toContainText("public static");
  await expect(page.getByLabel("알고리즘", { exact: true })).toHaveValue("memo");
  await app.press("사다리");
  await expect(page.getByLabel("알고리즘", { exact: true })).toHaveValue("cycles");
  await expect(app.answer).toHaveText("2");
  await page.keyboard.press("KeyG");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.press("보관함");
  await page.getByRole("button", { name: /^3주차 숙제 사다리/ }).click();
  await expect(app.answer).toHaveText("-1");
  await expect(app.step).toHaveText(/^3 \//);
  await expect(notices(page)).toHaveCount(0);
  expect(await stored(page)).toEqual(records);
});

test("a shelf file imports", async ({ app, page }) => {
  await app.open();
  await app.press("Saved");
  await chooseFile(app, "Import", "shelf.json", sample("shelf.json"));
  await expect(page.getByTestId("shelf").locator("strong")).toHaveText(["작은 마을", "Two rungs"]);
  await page.getByRole("button", { name: /^작은 마을/ }).click();
  await expect(app.step).toHaveText("Step 8 of 21");
});

test("each link of version 2 opens its view", async ({ app, page }) => {
  for (const { link, shows } of JSON.parse(sample("../format-2/links.json"))) {
    await page.goto("about:blank");
    await page.goto(`${app.site}#${link}`);
    for (const text of shows) await expect(page.locator("main"), link).toContainText(text, { useInnerText: true });
  }
});

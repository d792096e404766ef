// Texts and puzzles that are large enough to be read, shown and written to the address in steps.
import { CLIPBOARD_ACCESS, paste } from "./sharing-support.js";
import { City, cityText, emptyCity, expect, LADDER, TOWN, test } from "./support.js";

test.use(CLIPBOARD_ACCESS);

const SIDE = 300;
const OPEN = cityText(Array(SIDE).fill("0".repeat(SIDE)).join(" "));
const answerOf = (text) => String(City.parse(text).solve().answer);
const lines = (page) => page.locator(".text-box .cm-line");

test("a long text pasted into the box is drawn, and typing goes on where it ended", async ({ app, page }) => {
  await app.open("city", TOWN);
  await app.showTab("Input");
  await app.textBox.selectText();
  await paste(page, OPEN.trimEnd().replaceAll("\n", "\r\n"));
  await expect(app.answer).toHaveText(answerOf(OPEN));
  await expect(page.locator(".text-box .cm-content")).toBeFocused();
  expect(await lines(page).count()).toBeLessThan(SIDE / 2);

  await app.keys("Backspace", "Backspace", "Backspace");
  await page.keyboard.type("1 0");
  await expect(app.answer).toHaveText(answerOf(`${OPEN.slice(0, -4)}1 0`));
  await app.press("Undo");
  await expect(app.answer).toHaveText(answerOf(OPEN));
  await app.press("Undo");
  await expect(app.textBox).toHaveValue(TOWN);
});

test("a key straight after a long paste is added to it, and the box's own undo takes both back", async ({
  app,
  page,
}) => {
  await app.open("city", TOWN);
  await app.showTab("Input");
  await app.textBox.selectText();
  await paste(page, OPEN);
  await app.keys("Enter");
  await expect(app.answer).toHaveText(answerOf(OPEN));
  await expect(app.textBox).toHaveAttribute("aria-invalid", "false");
  await app.keys("ControlOrMeta+Z", "ControlOrMeta+Z");
  await expect(app.answer).toHaveText("4");
});

test("once the drawing has changed some other way, the box's own undo has nothing to take back", async ({
  app,
  page,
}) => {
  await app.open("city", OPEN);
  await app.showTab("Input");
  await app.textBox.focus();
  await app.keys("ControlOrMeta+A");
  const other = OPEN.replace("0 0 0", "0 1 0").replace(/0 0\n$/, "2 0\n");
  await paste(page, other);
  await expect(app.answer).toHaveText(answerOf(other));
  await app.press("Undo");
  await expect(app.answer).toHaveText(answerOf(OPEN));
  await app.textBox.focus();
  await app.keys("ControlOrMeta+Z", "ControlOrMeta+A", "ControlOrMeta+C");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(OPEN);
});

test("a shelf file pasted over a long text gives way to the drawing's text", async ({ app, page }) => {
  await app.open("city", OPEN);
  await app.showTab("Input");
  await app.textBox.focus();
  await app.keys("ControlOrMeta+A");
  await paste(page, JSON.stringify({ format: "stepladder-shelf", version: 1, puzzles: [] }));
  await expect(app.notice).toBeVisible();
  await expect(page.locator(".text-box .cm-content")).toContainText("0 0 0");
});

test("a bad line of a long text is marked, and the drawing's text comes back", async ({ app, page }) => {
  await app.open("city", OPEN);
  await app.showTab("Input");
  await app.textBox.focus();
  await app.keys("ArrowDown", "ArrowDown", "Delete", "7");
  await expect(page.locator(".text-box .fault-number")).toHaveText("3");
  await expect(app.textBox).toHaveAttribute("aria-invalid", "true");
  await expect(app.textBox).toHaveAccessibleDescription(/^Line 3/);
  await expect(app.answer).toHaveText(answerOf(OPEN));
  await app.button("Put the drawing's text back").press("Enter");
  await expect(app.textBox).toBeFocused();
  await expect(lines(page).nth(2)).not.toContainText("7");
  await expect(page.locator(".text-box .fault-number")).toHaveCount(0);
});

test("the whole of a long text is copied, and a short one can be typed over it", async ({ app, page }) => {
  await app.open("city", OPEN);
  await app.showTab("Input");
  await app.textBox.focus();
  await app.keys("ControlOrMeta+A", "ControlOrMeta+C");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(OPEN);
  await page.keyboard.type(TOWN);
  await expect(app.answer).toHaveText("4");
  await expect(app.textBox).toBeFocused();
});

test("painting a cell leaves a long text scrolled where it was", async ({ app, page }) => {
  await app.open("city", OPEN);
  await app.showTab("Input");
  const scroller = page.locator(".text-box .cm-scroller");
  await scroller.evaluate((box) => box.scrollTo(0, 2000));
  await app.board.click();
  await expect(app.answer).not.toHaveText(answerOf(OPEN));
  expect(await scroller.evaluate((box) => box.scrollTop)).toBe(2000);
});

test("Back and Forward pass through a large paste, and an activity on it gives the focus back", async ({
  app,
  page,
}) => {
  await app.open("ladder", LADDER);
  await paste(page, emptyCity(500, 500));
  await expect(app.answer).toHaveText(answerOf(emptyCity(500, 500)));
  await page.goBack();
  await expect(app.answer).toHaveText("2");
  await page.goForward();
  await expect(app.answer).toHaveText(answerOf(emptyCity(500, 500)));

  const why = page.locator("[data-part=why]");
  await why.click();
  await page.locator(".activity-head button").first().click();
  await expect(why).toBeFocused();
});

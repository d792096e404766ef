// The text box, in step with the drawing.
import { City, cityText, expect, LADDER, TOWN, test } from "./support.js";

test("typed text is drawn, keeps the algorithm, and is one undo", async ({ app, page }) => {
  await app.open("city", TOWN, { algorithm: "memo" });
  await app.showTab("Input");
  const typed = cityText("000 020 000");
  await app.textBox.clear();
  await app.textBox.pressSequentially(typed);
  await expect(app.answer).toHaveText(String(City.parse(typed).solve().answer));
  await expect(page.getByLabel("Algorithm")).toHaveValue("memo");
  await app.press("Last step");
  await app.expectStep(City.parse(typed).trace({ algorithm: "memo" }).length - 1n);
  await app.press("Undo");
  await expect(app.textBox).toHaveValue(TOWN);
});

test("bad text marks its line and leaves the drawing", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await app.showTab("Input");
  const before = await app.picture();
  await app.textBox.fill("4 2 5\n1 1\n1 2\n");
  await expect(page.locator(".bad-line")).toHaveText("3");
  await expect(app.textBox).toHaveAttribute("aria-invalid", "true");
  await expect(app.textBox).toHaveAccessibleDescription(/^Line 3: .* share a line/);
  expect(await app.picture()).toBe(before);
  await app.press("한국어");
  await expect(page.locator("#text-error")).toContainText("맞닿습니다");
  await app.press("English", "Put the drawing's text back");
  await expect(app.textBox).toHaveValue(LADDER);
});

test("drawing replaces bad text, and undo does not bring it back", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.showTab("Input");
  await app.textBox.fill("4 2 five");
  await app.click("ladder", LADDER, [1, 3]);
  await expect(app.textBox).toHaveValue("4 3 5\n2 2\n4 1\n5 3\n");
  await app.press("Undo");
  await expect(app.textBox).toHaveValue(LADDER);
});

test("keys typed in the text box are not shortcuts", async ({ app }) => {
  await app.open("ladder", LADDER, {}, "3");
  await app.showTab("Input");
  await app.textBox.focus();
  await app.keys("End", "ArrowRight", "Space", "g");
  await expect(app.textBox).toHaveValue(/ g/);
  await app.expectStep(3);
  await expect(app.dialog).toHaveCount(0);
});

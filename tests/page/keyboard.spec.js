// The page with no pointer, and what a screen reader hears.
import { MISTAKES } from "../../dist/lib/mistakes.js";
import { cityText, emptyCity, expect, LADDER, TOWN, test } from "./support.js";

const MOST_TABS = 80;

async function tabTo(app, target) {
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await app.keys("Tab");
  }
  await expect(target).toBeFocused();
}

async function activate(app, name, menu) {
  if (menu) await activate(app, menu);
  await tabTo(app, app.button(name));
  await app.keys("Enter");
}

test("a ladder is drawn, stepped through and quizzed by keyboard alone", async ({ app }) => {
  await app.open("ladder", "3 0 3\n");
  const withoutCursor = await app.picture();
  await tabTo(app, app.board);
  await expect(app.announcer).toHaveText("Row 1, gap 1: free.");
  expect(await app.picture()).not.toBe(withoutCursor);
  await app.keys("ArrowRight", "Enter");
  await expect(app.announcer).toHaveText("Row 1, gap 2: a rung. Answer: 1");
  await app.keys("ArrowLeft");
  await expect(app.announcer).toHaveText("Row 1, gap 1: touches a rung.");
  await app.keys("End");
  await expect(app.announcer).toContainText("the answer is 1");
  await app.keys("Home");

  await activate(app, "Quiz", "Learn");
  await expect(app.announcer).toContainText("does token 1 get home?");
  await expect(app.button("Yes")).toBeFocused();
  await app.keys("Enter");
  await expect(app.button("Next question")).toBeFocused();
  await app.keys("Enter");
  await expect(app.board).toBeFocused();
  await app.picture();
  await expect(app.announcer).toContainText("Which slot gets the next rung?");
  await app.keys("ArrowDown", "Enter");
  await expect(app.page.getByTestId("score")).toHaveText("Score: 2 of 2");
  await activate(app, "Back");
  await expect(app.button("Learn")).toBeFocused();
});

test("Shift with the arrows paints a stroke, which is one undo", async ({ app, page }) => {
  await app.open("city", emptyCity(3, 4));
  await tabTo(app, page.getByRole("tab", { name: "Code" }));
  await app.keys("End");
  await activate(app, "No turn");
  await tabTo(app, app.board);
  await app.keys("ArrowDown");
  await page.keyboard.down("Shift");
  await app.keys("ArrowRight", "ArrowRight");
  await page.keyboard.up("Shift");
  await expect(app.textBox).toHaveValue(cityText("0000 2220 0000"));
  await app.keys("Control+z");
  await expect(app.textBox).toHaveValue(cityText("0000 0000 0000"));
  await app.keys("Control+y");
  await expect(app.textBox).toHaveValue(cityText("0000 2220 0000"));
});

test("the keyboard keeps its place on entering and leaving a mistake", async ({ app, page }) => {
  const { title } = MISTAKES["fills-past-wall"].en;
  await app.open("city", TOWN);
  await activate(app, "Mistakes", "Learn");
  await activate(app, title);
  await expect(app.activity.getByRole("heading", { name: title })).toBeFocused();
  await app.keys("Shift+Tab", "Enter");
  await expect(page.getByRole("button", { name: title })).toBeFocused();
});

test("manual steps are spoken, and play is not", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.keys("PageDown");
  await expect(app.announcer).toContainText(/^Check: .* Step 2 of /);
  await expect(app.announcer).toHaveAttribute("aria-live", "polite");
  const spoken = await app.announcer.textContent();
  await app.keys("]", "]", "Space");
  await expect(app.step).toContainText(/Step 1\d of/);
  expect(await app.announcer.textContent()).toBe(spoken);
  await app.keys("Space");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.announcer).toContainText(await app.step.textContent());
});

test("? lists the keys, and letter keys can be switched off", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.keys("?");
  await expect(app.dialog).toContainText("Play or pause");
  await tabTo(app, app.dialog.getByRole("checkbox"));
  await app.keys("Space", "Escape");
  await expect(app.dialog).toHaveCount(0);
  await app.keys("g", "PageDown");
  await app.expectStep(1);
  await expect(app.dialog).toHaveCount(0);
});

test("presenting hides the controls, enlarges the type, and follows a clicker", async ({ app, page }) => {
  const typeSize = () => app.sentence.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  await app.open("ladder", LADDER);
  const usual = await typeSize();
  await app.press("Present");
  await expect(app.button("Next step")).toBeHidden();
  await expect(app.button("Undo")).toBeHidden();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await typeSize()).toBeGreaterThan(usual * 1.3);
  await app.keys("PageDown", "PageDown", "PageUp");
  await app.expectStep(1);
  await app.keys("Escape");
  await expect(app.button("Next step")).toBeVisible();
});

test("presenting during a quiz keeps the question and the score", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await app.press("Quiz", "Yes", "Present");
  await expect(app.button("Stop presenting")).toBeVisible();
  await expect(app.question).toBeVisible();
  await app.press("Next question");
  await app.keys("p");
  await expect(app.button("Stop presenting")).toHaveCount(0);
  await expect(page.getByTestId("score")).toHaveText("Score: 1 of 1");
});

test("a rung moved by keyboard is announced as a rung, and so are undo and redo", async ({ app, page }) => {
  await app.open("ladder", "3 1 3\n1 1\n");
  await tabTo(app, app.board);
  await page.keyboard.down("Shift");
  await app.keys("ArrowRight");
  await expect(app.announcer).toHaveText("Row 1, gap 2: a rung.");
  await page.keyboard.up("Shift");
  await expect(app.announcer).toHaveText("Row 1, gap 2: a rung. Answer: 1");
  await app.keys("Control+z");
  await expect(app.announcer).toHaveText("Undone. Answer: 1");
  await app.keys("Control+z");
  await expect(app.announcer).toHaveText("There is nothing to undo.");
  await app.keys("Control+y");
  await expect(app.announcer).toHaveText("Redone. Answer: 1");
});

// Work that outlasts a frame, and recovery from a trap.
import { randomLadder } from "../bench/puzzles.js";
import { expect, LADDER, Ladder, test } from "./support.js";

/** The outer tokens of the largest ladder change places. With no budget, the search takes many seconds. */
const HARD = `32 61 200\n${Array.from({ length: 61 }, (_, at) => `${at + 1} ${31 - Math.abs(30 - at)}\n`).join("")}`;

async function startLongSearch(app) {
  await app.open("ladder", HARD);
  await expect(app.answer).toHaveText("-1");
  await app.choose("Most rungs", "No limit");
  await expect(app.page.getByText(/^Searching: /)).toBeVisible();
  await expect(app.answer).toHaveText("…");
  expect(app.page.workers()).toHaveLength(1);
}

test("a long search shows its bounds, is cancelled, and can be tried again", async ({ app, page }) => {
  await startLongSearch(app);
  await app.press("Cancel");
  await expect(app.sentence).toHaveText("Cancelled.");
  await expect(app.button("Play")).toBeDisabled();
  await expect.poll(() => page.workers().length).toBe(0);
  await app.press("Try again");
  await expect(page.getByText(/^Searching: /)).toBeVisible();
});

test("a search that a worker finishes gives its answer and its repair", async ({ app, page }) => {
  const text = randomLadder(20, 60, 300, 1);
  const { answer } = Ladder.parse(text).solve({ budget: "unlimited" });
  await Promise.all([page.waitForEvent("worker"), app.open("ladder", text, { budget: "unlimited" })]);
  await expect(app.answer).toHaveText(String(answer));
  await app.press("Show repair");
  await expect(app.sentence).toContainText(`these ${answer} rungs`);
});

test("a search that cannot be settled shows a bound and a repair's size, and goes on", async ({ app, page }) => {
  await app.open("ladder", randomLadder(32, 200, 1250, 11), { budget: "unlimited" });
  await expect(page.getByText(/^Searching: \D*\d+\D+\d+/)).toBeVisible({ timeout: 60_000 });
  await app.press("Cancel", "Show the best so far");
  const [, most] = (await page.getByText(/^Cancelled, knowing/).textContent()).match(/and (\d+) rungs/);
  await expect(app.sentence).toHaveText(`With these ${most} rungs added, every token gets home.`);
  await app.choose("Most rungs", "3");
  await expect(app.answer).toHaveText("-1");
});

test("an edit drops the search", async ({ app, page }) => {
  await startLongSearch(app);
  await app.press("Clear");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(app.answer).toHaveText("0");
  await expect(app.button("Cancel")).toHaveCount(0);
});

test("a search with no end gives its answer, and the reason that it has no steps", async ({ app }) => {
  await app.open("ladder", "2 1 1\n1 1\n", { budget: "unlimited" });
  await expect(app.answer).toHaveText("-1");
  await expect(app.step).toHaveText("No steps");
  await expect(app.sentence).toContainText(/no repair/i);
  await app.step.click();
  await expect(app.dialog).toContainText("There are no steps to go to. No repair exists");
  await expect(app.dialog.getByRole("textbox")).toHaveCount(0);
});

test("after a trap the drawing, the step and undo are intact", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await app.showTab("Input");
  await app.click("ladder", LADDER, [1, 3]);
  await app.press("Next step", "Next step");
  const before = await app.picture();
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { stroke } = prototype;
    prototype.stroke = () => {
      prototype.stroke = stroke;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await app.press("Next step");
  await expect(app.notice).toContainText("Your drawing is unchanged.");
  await app.expectStep(3);
  await app.press("Close", "Previous step");
  expect(await app.picture()).toBe(before);
  await app.press("Undo");
  await expect(app.textBox).toHaveValue(LADDER);
  await expect(app.answer).toHaveText("2");
});

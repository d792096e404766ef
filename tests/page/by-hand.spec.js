// Be the algorithm.
import { emptyCity, expect, test } from "./support.js";

/** One rung in gap 2 repairs it, and none in gap 1 does. */
const TINY = "3 1 3\n2 2\n";

async function failOnce(app) {
  await app.open("ladder", TINY);
  await app.press("Be the algorithm", "Check", "Next round");
  await app.click("ladder", TINY, [1, 1]);
  await app.press("Check");
  await expect(app.sentence).toContainText("so this fails");
}

test("the pseudocode and the tree follow a learner's search, which ends beside the program's", async ({
  app,
  page,
}) => {
  const lit = page.getByTestId("code").locator("[aria-current]");
  await page.setViewportSize({ width: 1366, height: 650 });
  await failOnce(app);
  await app.press("Take it back");
  await expect(lit).toHaveText("take the rung back");
  const before = await app.picture(page.getByTestId("tree"));
  await app.click("ladder", TINY, [2, 1]);
  await expect(app.notice).toContainText("not free");
  await app.click("ladder", TINY, [3, 2]);
  await expect(lit).toHaveText("place a rung there");
  expect(await app.picture(page.getByTestId("tree"))).not.toBe(before);
  await page.reload();
  await expect(app.sentence).toContainText("Row 3, gap 2: you place rung 1 of 1");
  await app.press("Check");
  await expect(app.verdict).toContainText("The right answer. You made 3 checks, and the program 3");
  for (const name of ["You", "The program"])
    await expect(page.getByRole("img", { name: `: ${name}` }).last()).toBeVisible();
  await expect(page.getByTestId("tree")).toHaveCount(2);
  await app.press("Back");
  await expect(app.answer).toHaveText("1");
});

test("a rung that is not taken back stays, and spoils the repair", async ({ app }) => {
  await failOnce(app);
  await app.click("ladder", TINY, [3, 2]);
  await expect(app.question).toContainText("without taking a rung back");
  await app.press("Check");
  await expect(app.sentence).toContainText("so this fails");
  await app.press("Take it back", "Next round", "Next round", "Answer -1");
  await expect(app.verdict).toContainText("left 1 rung on the ladder");
});

test("a city's table is right only in an order that fills a cell's neighbours first", async ({ app, page }) => {
  const map = emptyCity(2, 2);
  await app.open("city", map);
  await app.press("Be the algorithm");
  await expect(app.sentence).toHaveText("Click a cell to fill it.");
  await app.click("city", map, [0, 0], [1, 0], [1, 1]);
  await expect(app.sentence).toContainText("Cell (1, 1) is wrong, with ↓ 0, → 1");
  await app.click("city", map, [0, 1]);
  await page.reload();
  await expect(app.verdict).toContainText("This order gives 1");
  await app.click("city", map, [1, 1]);
  await expect(app.verdict).toContainText("The table is right, and gives 2");
  await app.press("Bottom row first");
  await expect(app.verdict).toContainText("This order gives 0");
  await app.press("By diagonals");
  await expect(app.verdict).toContainText("gives 2");
});

test("a map that is too large to fill by hand says so, and the page goes on working", async ({ app, page }) => {
  await app.open("city", emptyCity(12, 18));
  await app.press("Be the algorithm");
  await expect(page.getByText("draw a map of at most 10 × 10")).toBeVisible();
  await expect(app.notice).toBeHidden();
  await app.press("Back");
  await expect(app.answer).toHaveText("1303375");
});

// The goal, the pseudocode, and what stands under it.
import { allSteps, cityText, emptyCity, expect, LADDER, Ladder, TOWN, test } from "./support.js";

const lit = (page) => page.getByTestId("code").locator("[aria-current]");

test("a laptop has the goal, all the pseudocode and the tree, and the first search backs out", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await app.open();
  const lines = page.getByTestId("code").getByRole("listitem");
  for (const part of [page.getByTestId("goal"), lines.first(), lines.last(), page.getByTestId("tree")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const plain = await app.picture();
  await app.press("Python");
  await expect(page.getByTestId("code")).toContainText("def search");
  await expect(page.getByTestId("tree")).toBeInViewport({ ratio: 0.99 });
  expect(await app.picture(), "Python's own numbering").not.toBe(plain);
  await app.press("Pseudocode");
  await page.reload();
  await expect(lit(page)).toContainText("for each number");
  expect(await app.picture()).toBe(plain);

  await app.showTab("Input");
  const steps = allSteps(Ladder.parse(await app.textBox.inputValue()).trace());
  const kinds = steps.map(({ kind }) => kind).filter((kind) => kind !== "skip");
  expect(kinds.join(" ")).toMatch(/place check remove remove place place check done$/);
  expect(steps.length).toBeLessThan(40);
});

test("a click on a line of pseudocode runs to it", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await page.getByTestId("code").getByText("take the rung back").click();
  await app.expectStep(allSteps(Ladder.parse(LADDER).trace()).findIndex(({ kind }) => kind === "remove"));
  await expect(lit(page)).toHaveText("take the rung back");
});

test("a table's recurrence has the cell's numbers", async ({ app, page }) => {
  const equations = page.getByTestId("recurrence").locator(".equation");
  const crossing = cityText("000 020 000");
  await app.open("city", crossing, {}, "6");
  await expect(equations).toHaveText([
    "↓(1, 2) = ↓(0, 2) + →(0, 2) = 0 + 1 = 1",
    "→(1, 2) = →(1, 1) = 1 no turning there",
  ]);
  await app.press("Last step");
  await expect(equations).toHaveText(["answer = ↓(2, 2) + →(2, 2) = 2 + 2 = 4"]);
  await app.press("Hide the answer", "Last step");
  await expect(equations).toHaveCount(0);
  await app.open("city", crossing, { algorithm: "table-outgoing" }, "8");
  await expect(equations.first()).toHaveText("↓(2, 2) = ↓(1, 2) + →(2, 1) = 2 + 2 = 4");
  // The binomial coefficient (27, 13), twice.
  await app.open("city", emptyCity(15, 15), {}, "225");
  await expect(equations).toContainText("20,058,300 + 20,058,300 ≡ 19,945,795");
});

test("the modulus is named only on a map that is large enough to reach it", async ({ app, page }) => {
  await app.open("city", emptyCity(14, 15), {}, "999");
  await expect(app.answer).toHaveText("20058300");
  await expect(page.locator("main")).not.toContainText("20170805");
  await app.open("city", emptyCity(15, 15), {}, "999");
  await expect(app.sentence).toContainText("modulo 20170805");
  await expect(page.getByText("(mod 20170805)")).toBeVisible();
});

test("Edit this code opens the listing in My program, on the same puzzle", async ({ app, page }) => {
  await app.open("city", TOWN, { algorithm: "memo" });
  await app.press("C++", "Edit this code");
  await expect(page.getByTestId("program")).toContainText("#include");
  await expect(page.getByTestId("program")).toContainText("UNKNOWN");
  await app.showTab("Input");
  await expect(app.textBox).toHaveValue(TOWN);
});

test("pruning is chosen, says why it cuts, and is kept by a link and by Compare", async ({ app, page }) => {
  // All four tokens lie in one cycle, so three rungs are needed.
  const text = "4 3 6\n1 1\n2 2\n3 3\n";
  const lengthOf = (prune) => Ladder.parse(text).trace({ prune }).length.toLocaleString("en");
  await app.open("ladder", text);
  await app.choose("Pruning", "Pruning by misses");
  await app.press("Next cut");
  await expect(app.sentence).toContainText("4 tokens miss and a rung mends two at most");
  await app.choose("Pruning", "Pruning by cycles");
  await app.press("Next cut");
  const link = await app.link();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.sentence).toHaveText("Prune: going from 1 cycle to 4 takes at least 3 rungs, with only 1 left.");
  await expect(lit(page)).toContainText("lines − cycles > left");
  await expect(app.step).toContainText(`of ${lengthOf("cycles")}`);
  await app.press("Compare");
  await app.activity.getByRole("combobox").selectOption({ label: "No pruning vs Pruning by cycles" });
  await page.reload();
  const totals = page.getByTestId("counts").getByRole("row").nth(1).getByRole("cell");
  await expect(totals).toHaveText([lengthOf("none"), lengthOf("cycles")]);
});

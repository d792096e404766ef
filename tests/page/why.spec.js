// The reason for each kind of answer.
import { expectKept, openWith } from "./practice-support.js";
import { City, cityText, emptyCity, expect, grouped, LADDER, test } from "./support.js";

const LADDER_CASES = {
  "is repaired already": ["3 0 2\n", 3, ["Every token is home already."]],
  "meets its bound": [LADDER, 2, ["4 − 2 = 2 rungs", "allow exactly that"], ["Show the 2 rungs", "these 2 rungs"]],
  "needs more than its bound": ["5 3 6\n1 3\n2 2\n3 3\n", 4, ["5 − 4 = 1 rung", "the fewest that work are 3"]],
  "is over budget": [
    "5 4 8\n1 1\n2 2\n3 3\n4 4\n",
    1,
    ["It needs 4, and at most 3 may be added"],
    ["Show the 4 rungs", "these 4 rungs"],
  ],
  "has a token that cannot get home": [
    "3 2 2\n1 2\n2 1\n",
    1,
    ["No repair exists"],
    ["Show token 1", "Token 1 cannot"],
  ],
  "cannot bring all its tokens home at once": ["3 3 5\n1 1\n2 2\n5 2\n", 2, ["No repair exists", "home alone"]],
};

for (const [name, [text, cycles, reasons, [button, caption] = []]] of Object.entries(LADDER_CASES)) {
  test(`a ladder that ${name}`, async ({ app }) => {
    await app.open("ladder", text);
    await app.press("Why?");
    await expect(app.activity.locator("p").first()).toHaveText(
      /^(Add \d rungs: row|Every token is home|No repair exists)/,
    );
    await expect(app.activity.locator(".cycle")).toHaveCount(0);
    await app.press("Explain with cycles");
    await expect(app.activity.locator(".cycle")).toHaveCount(cycles);
    for (const reason of reasons) await expect(app.activity).toContainText(reason);
    await expect(app.sentence).toContainText("Each arrow goes");
    if (button) {
      const withCycles = await app.picture();
      await app.press(button);
      await expect(app.sentence).toContainText(caption);
      expect(await app.picture()).not.toBe(withCycles);
    }
    await app.press("Back");
    await expect(app.sentence).toContainText("First try the ladder");
  });
}

test("the reason follows an edit", async ({ app }) => {
  await app.open("ladder", "3 0 2\n");
  await app.press("Why?");
  await app.click("ladder", "3 0 2\n", [1, 1]);
  await expect(app.activity).toContainText("Add one rung: row 2, gap 1.");
  await app.press("City", "Why?");
  await expect(app.activity).toContainText("Exact count");
});

test("a city shows its traffic, and any route", async ({ app, page }) => {
  await app.open("city", emptyCity(3, 3));
  await app.press("Why?");
  await expect(app.activity).toContainText("Exact count: 6. It is below 20170805");
  await expect(app.sentence).toContainText("the more of the routes pass through it");
  const pictures = new Set([await app.picture()]);
  for (const number of ["1", "6"]) {
    await page.getByLabel("Route number").fill(number);
    await app.press("Show");
    await expect(app.sentence).toContainText(`Route ${number} of 6`);
    pictures.add(await app.picture());
  }
  expect(pictures.size).toBe(3);
  await page.getByLabel("Route number").fill("7");
  await app.press("Show");
  await expect(page.getByRole("alert")).toHaveText("Use a number from 1 to 6.");
  await app.press("Route traffic");
  await expect(app.sentence).toContainText("the more of the routes");
  await app.press("Random route");
  await expect(app.sentence).toContainText(/Route [1-6] of 6/);
});

test("each kind of cell tells the routes through it, and what changing it would do", async ({ app }) => {
  const count = (rows) => City.parse(cityText(rows)).solve().answer;
  const text = cityText("0000 0020 0100");
  await app.open("city", text);
  await app.press("Why?");
  for (const [cell, words] of [
    [[1, 1], `the answer would be ${count("0000 0120 0100")}`],
    [[1, 2], `on its own. Blocking it would cost 3 routes and leave ${count("0000 0010 0100")}`],
    [[2, 1], `Opening it would make ${count("0000 0020 0000")} routes`],
    [[0, 0], "Every route passes here"],
  ]) {
    await app.click("city", text, cell);
    await expect(app.activity).toContainText(`Cell (${cell.join(", ")})`);
    await expect(app.activity).toContainText(words);
  }
  await app.expectNoUndo();
});

test("a city with no route shows where they stop", async ({ app }) => {
  await app.open("city", cityText("001 010 100"));
  await app.press("Why?");
  await expect(app.activity).toContainText("No route reaches the goal.");
  await expect(app.sentence).toContainText("The outlined cells stop them.");
  await expect(app.button("Random route")).toHaveCount(0);
  await app.click("city", cityText("001 010 100"), [0, 0]);
  await expect(app.activity).toContainText("No route joins them.");
  await expect(app.activity).not.toContainText("Every route");
});

test("the count of 500 × 500 is given in full, beside its remainder", async ({ app }) => {
  const text = emptyCity(500, 500);
  const city = City.parse(text);
  await app.open("city", text);
  await app.press("Why?");
  await expect(app.activity).toContainText("(299 digits)");
  await expect(app.activity).toContainText(`remainder by 20170805: ${grouped(city.solve().answer)}`);
  await app.activity.getByRole("button", { name: "show in full" }).click();
  await expect(app.dialog).toContainText(grouped(city.exactCount()));
});

test("a city's route and cell are kept in the view", async ({ app, browser }) => {
  const text = emptyCity(6, 6);
  await app.open("city", text);
  await app.press("Why?", "Random route");
  await app.click("city", text, [2, 3]);
  await expect(app.activity).toContainText("Blocking it would cost");
  await expect(app.sentence).toContainText(/^Route \d+ of 252/);
  await expectKept(app, browser, ["City", "Ladder"]);
});

test("a ladder's picture is kept by a reload, and so is a step in its place", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await app.press("Why?", "Show the 2 rungs");
  await page.reload();
  await expect(app.sentence).toContainText("these 2 rungs");
  await app.press("Next step");
  await expect(app.button("Show the 2 rungs")).toHaveAttribute("aria-pressed", "false");
  await page.reload();
  await app.button("Show the 2 rungs").waitFor();
  await expect(app.sentence).toContainText("Check:");
});

test("a link's impossible route and cell are left out, and a hidden answer hides the reason", async ({ app }) => {
  await openWith(app, "city", emptyCity(3, 3), "activity=why&why.show=route&why.route=7&why.cell=3-0");
  await expect(app.sentence).toContainText(/^Route [1-6] of 6/);
  await expect(app.activity).toContainText("Choose a cell");
  await app.press("Hide the answer");
  await expect(app.activity).toHaveCount(0);
  await expect(app.sentence).not.toContainText("of 6");

  await openWith(app, "city", emptyCity(3, 3), "activity=why&answer=hidden&why.show=route&why.route=2");
  await expect(app.activity).toContainText("hidden too");
  await expect(app.sentence).not.toContainText("of 6");
});

// Solving a puzzle by hand.
import { expectKept, openWith } from "./practice-support.js";
import { emptyCity, expect, LADDER, Ladder, test } from "./support.js";

/** Asks for a hint and follows it, until the challenge is solved. */
async function followHints(app, kind, text) {
  while (!(await app.verdict.textContent()).includes("Solved")) {
    await app.press("Hint");
    await expect(app.verdict).toContainText(/Try this|Take this/);
    const [, row, column] = (await app.verdict.textContent()).match(/(\d+), (?:gap )?(\d+)\)?\.$/);
    await app.click(kind, text, [Number(row), Number(column)]);
    await expect(app.verdict).not.toContainText(/Try this|Take this/);
    await expect(app.activity.getByText("Working…")).toHaveCount(0);
  }
}

test("a ladder is repaired by hand, and the drawing is unchanged", async ({ app }) => {
  const { added } = Ladder.parse(LADDER).solve();
  await app.open("ladder", LADDER);
  await app.press("Challenge");
  await expect(app.question).toContainText("by adding 2 rungs");
  await expect(app.answer).toHaveCount(0);
  await app.click("ladder", LADDER, ...added.map(({ row, column }) => [row, column]));
  await expect(app.verdict).toContainText("You have added 2 rungs. Solved, with no hints.");
  await app.press("Start again");
  await expect(app.verdict).toContainText("You have added 0 rungs.");
  await app.press("Back");
  await expect(app.answer).toHaveText("2");
  await app.expectNoUndo();
});

test("hints take back a bad rung, and lead to the repair", async ({ app }) => {
  const text = "4 1 3\n1 1\n";
  await app.open("ladder", text);
  await app.press("Challenge");
  await expect(app.question).toContainText("by adding 1 rung");
  await app.click("ladder", text, [3, 3]);
  await expect(app.verdict).toContainText("You have added 1 rung. That is not it, and you have no rungs left");
  await followHints(app, "ladder", text);
  await expect(app.verdict).toContainText("Solved, with 2 hints.");
});

test("hints lead to a city's number of routes", async ({ app }) => {
  const text = emptyCity(4, 5);
  await app.open("city", text);
  await app.press("Challenge");
  await expect(app.verdict).toContainText("Routes now: 35.");
  const [target] = (await app.question.textContent()).match(/\d+/);
  await followHints(app, "city", text);
  await expect(app.verdict).toContainText(`Routes now: ${target}. Solved`);
});

test("a puzzle that makes no challenge says so", async ({ app }) => {
  for (const [kind, text] of [
    ["ladder", "3 0 2\n"],
    ["city", emptyCity(1, 3)],
  ]) {
    await app.open(kind, text);
    await app.press("Challenge");
    await expect(app.activity).toContainText("Go back and draw another");
  }
});

test("a hint keeps a good rung, and the game is kept in the view", async ({ app, browser }) => {
  await app.open("ladder", LADDER);
  await app.press("Challenge");
  await app.question.waitFor();
  await app.click("ladder", LADDER, [3, 3], [1, 1]);
  await app.press("Hint");
  await expect(app.verdict).toHaveText("You have added 2 rungs. Take this one back: Row 3, gap 3.");
  await expectKept(app, browser);
  await followHints(app, "ladder", LADDER);
  await expect(app.verdict).toContainText("Solved, with 2 hints.");
});

test("a refused click and a long repair get a reason, and the keys undo and redo", async ({ app }) => {
  const text = "3 1 4\n1 1\n";
  await app.open("ladder", text);
  await app.press("Challenge");
  await app.question.waitFor();
  await app.click("ladder", text, [1, 1]);
  await expect(app.verdict).toContainText("That rung is given");
  await app.click("ladder", text, [2, 1], [3, 1], [4, 1]);
  await expect(app.verdict).toHaveText("You have added 3 rungs. Every token gets home, but fewer rungs can do that.");
  await app.click("ladder", text, [2, 2]);
  await expect(app.verdict).toContainText("would touch the one beside it");
  await app.keys("Control+z", "Control+z");
  await expect(app.verdict).toContainText("You have added 1 rung. Solved");
  await app.keys("Control+Shift+z");
  await expect(app.verdict).toContainText("You have added 2 rungs.");
});

test("starting again keeps a city's target", async ({ app }) => {
  const text = emptyCity(9, 9);
  await openWith(app, "city", text, "visit=activity&activity=challenge&challenge.seed=1");
  const goal = await app.question.textContent();
  await app.click("city", text, [4, 4], [0, 0]);
  await expect(app.verdict).toContainText("cannot be blocked");
  await app.press("Start again");
  await expect(app.verdict).toHaveText("Routes now: 12,870.");
  await expect(app.question).toHaveText(goal);
  expect(goal).not.toContain("7,590");
  await app.page.evaluate(() => {
    Math.random = () => 7 / 2 ** 32;
  });
  await app.press("New target");
  await expect(app.question).toHaveText("Block cells until exactly 7,590 routes are left.");
});

test("a hidden answer stays hidden, and a damaged game opens", async ({ app }) => {
  const game = "visit=activity&activity=challenge&answer=hidden&challenge.seed=-1&challenge.hints=x";
  await openWith(app, "ladder", LADDER, `${game}&challenge.moves=0-0.3-3.99-1.junk.2-2-2.3-1`);
  await expect(app.question).toContainText("as few rungs as you can");
  await expect(app.verdict).toHaveText("You have added 2 rungs.");
  await openWith(app, "city", emptyCity(4, 5), game);
  await expect(app.verdict).toHaveText("Your move.");
});

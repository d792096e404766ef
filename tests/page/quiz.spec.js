// The quiz. Right answers come from the library's trace.
import { allSteps, City, cityText, expect, LADDER, Ladder, TOWN, test } from "./support.js";

const score = (app) => app.page.getByTestId("score");

async function typeNumbers(app, ...numbers) {
  for (const [at, number] of numbers.entries()) await app.activity.getByRole("spinbutton").nth(at).fill(String(number));
  await app.press("Answer");
}

/** Gives the right answer to the question on the page, which is about `step`. */
async function answer(app, kind, text, step) {
  const asked = await app.question.textContent();
  const click = (...spots) => app.click(kind, text, ...spots.map(({ row, column }) => [row, column]));
  const say = (yes) => app.press(yes ? "Yes" : "No");
  if (/Which slot|Which cell does/.test(asked)) return click(step);
  if (/every token/.test(asked)) return say(step.passed);
  if (/touch/.test(asked)) return say(step.kind === "reject");
  if (/memo/.test(asked)) return say(step.kind === "hit");
  if (/two counts/.test(asked)) return typeNumbers(app, step.down, step.right);
  if (!/feed it/.test(asked)) return typeNumbers(app, step.line ?? step.bound ?? step.value);
  await click(...step.feeds);
  await app.press("Answer");
}

const SMALL_LADDER = "3 1 2\n1 2\n";
const SMALL_CITY = cityText("020 000");

for (const [kind, text, algorithm] of [
  ["ladder", SMALL_LADDER, "backtracking"],
  ["ladder", SMALL_LADDER, "combinations"],
  ["ladder", SMALL_LADDER, "cycles"],
  ["city", SMALL_CITY, "table"],
  ["city", cityText("00 00"), "memo"],
  ["city", SMALL_CITY, "dfs"],
]) {
  test(`a quiz on ${algorithm} is finished with a full score`, async ({ app }) => {
    const steps = allSteps((kind === "city" ? City : Ladder).parse(text).trace({ algorithm }));
    await app.open(kind, text, { algorithm });
    await app.press("Quiz");
    let asked = 0;
    for (; !(await app.question.textContent()).includes("nothing more"); asked++) {
      // The page stands on the step before, and counts from 1.
      const [next] = (await app.step.textContent()).match(/\d+/);
      await answer(app, kind, text, steps[next]);
      await expect(app.verdict).toContainText("Right.");
      await app.press("Next question");
    }
    expect(asked).toBeGreaterThan(2);
    await expect(score(app)).toHaveText(`Score: ${asked} of ${asked}`);
    await app.press("Start again");
    await expect(score(app)).toHaveText("Score: 0 of 0");
  });
}

test("a wrong answer on a ladder gets the reason", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.press("Quiz", "Yes");
  await expect(app.verdict).toContainText(/The answer: No\.Check: token \d ends on line \d/);
  await app.press("Next question");
  await app.click("ladder", LADDER, [1, 2]);
  await expect(app.verdict).toContainText("The answer: Row 1, gap 1.");
  await expect(app.verdict).toContainText("You chose: Row 1, gap 2: touches a rung.");
  await expect(score(app)).toHaveText("Score: 0 of 2");
});

test("a wrong answer on a city gets the reason", async ({ app }) => {
  await app.open("city", TOWN);
  await app.press("Quiz");
  await app.click("city", TOWN, [0, 0], [2, 2]);
  await app.press("Answer");
  await expect(app.verdict).toContainText("The answer: Cell (0, 0).");
  await app.press("Next question");
  await typeNumbers(app, 5, 5);
  await expect(app.verdict).toContainText("The answer: ↓ 1, → 0.Routes arriving at (2, 0): 1 from above.");
  await expect(score(app)).toHaveText("Score: 0 of 2");
});

test("a new rung does not give away the check that follows it", async ({ app }) => {
  await app.open("ladder", LADDER, {}, "2");
  await app.press("Quiz");
  await app.click("ladder", LADDER, [1, 1]);
  await expect(app.verdict).toContainText("Right.");
  await app.question.hover();
  const placed = await app.picture();
  await app.press("Next question");
  await expect(app.question).toContainText("Does every token get home?");
  expect(await app.picture()).toBe(placed);
});

test("keys neither step nor undo during a quiz", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.showTab("Text");
  await app.click("ladder", LADDER, [1, 3]);
  await app.press("Quiz");
  await app.keys("End", "PageDown", "Control+z");
  await app.press("Back");
  await app.expectStep(0);
  await expect(app.textBox).toHaveValue("4 3 5\n2 2\n4 1\n5 3\n");
});

// The gallery of common mistakes, and "My program says".
import { MISTAKES } from "../../dist/lib/mistakes.js";
import { mistakes } from "../../dist/lib/wasm/stepladder.js";
import { City, cityText, expect, LADDER, Ladder, TOWN, test } from "./support.js";

const START = { ladder: LADDER, city: TOWN };

async function openCounterexample(app, kind, id) {
  await app.open(kind, START[kind]);
  await app.press("Mistakes", MISTAKES[id].en.title, "Open its smallest counterexample");
}

const goToParting = (app) => app.page.getByRole("button", { name: "where they part" }).click();

for (const [kind, Puzzle] of Object.entries({ ladder: Ladder, city: City })) {
  for (const { id, counterexample } of mistakes(kind)) {
    test(`${id} runs beside the right algorithm, and parts from it`, async ({ app }) => {
      const { answer } = Puzzle.parse(counterexample).solve();
      const onlySlow = ["memo-never-read", "restarts-each-level"].includes(id);
      await openCounterexample(app, kind, id);
      await expect(app.verdict).toContainText(onlySlow ? `${answer}, which is right` : `right answer is ${answer}.`);
      await expect(app.activity.locator(".lit").first()).toBeAttached();
      await goToParting(app);
      await expect(app.sentence.last()).toContainText(/wrong program/i);
      const [right, wrong] = await app.sentence.allTextContents();
      expect(wrong.replace("Wrong program: ", "")).not.toBe(right);
      if (await app.button("Previous step").isEnabled()) {
        await app.press("Previous step");
        await expect(app.sentence.last()).toHaveText(await app.sentence.first().textContent());
      }
      await app.keys("End");
      const [, given] = (await app.verdict.textContent()).match(/answers (-?\d+)/);
      await expect(app.sentence.last()).toHaveText(`The wrong program answers ${given}.`);
    });
  }
}

test("a program that walks tokens its own way is not shown walking them the right way", async ({ app }) => {
  await openCounterexample(app, "ladder", "marks-both-ends");
  await goToParting(app);
  const check = await app.sentence.last().textContent();
  expect(check).toContain("Wrong program: Check");
  await app.press("Into check");
  await expect(app.sentence).toHaveText([/^Token 1 meets/, check]);
});

test("a mistake that does not show on the puzzle says so, until an edit shows it", async ({ app }) => {
  const text = cityText("000 000");
  await app.open("city", text);
  await app.press("Mistakes", MISTAKES["fills-past-wall"].en.title);
  await expect(app.verdict).toContainText("which is right. On this puzzle the two take the same steps.");
  await app.click("city", text, [0, 1]);
  await expect(app.verdict).toContainText("Here it answers 2, and the right answer is 1.");
});

test("a wrong answer lists the mistakes that give it", async ({ app, page }) => {
  const diagnosis = page.getByTestId("diagnosis");
  const say = async (answer) => {
    await page.getByLabel("My program says").fill(String(answer));
    await app.press("Find the cause");
  };
  await app.open("city", "1 1\n0\n");
  await app.press("Mistakes");
  await say(1);
  await expect(diagnosis).toHaveText("That is the right answer to this puzzle.");
  await say(77);
  await expect(diagnosis).toContainText("No known mistake");
  await say(2);
  const titles = ["counts-start-twice", "adds-both-leaving-counts"].map((id) => MISTAKES[id].en.title);
  await expect(diagnosis.getByRole("button")).toHaveText(titles);
  await diagnosis.getByRole("button").first().click();
  await expect(app.verdict).toContainText("Here it answers 2");

  await app.open("ladder", "2 1 2\n2 1\n");
  await app.press("Mistakes");
  await say(-1);
  await expect(diagnosis).toContainText(MISTAKES["skips-first-slot"].en.title);
});

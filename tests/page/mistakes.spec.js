// The gallery of common mistakes, and "My program says".
import { MISTAKES } from "../../dist/lib/mistakes.js";
import { mistakes } from "../../dist/lib/wasm/stepladder.js";
import { expectKept, openWith } from "./practice-support.js";
import { City, cityText, expect, LADDER, Ladder, TOWN, test } from "./support.js";

const START = { ladder: LADDER, city: TOWN };

async function openCounterexample(app, kind, id) {
  await app.open(kind, START[kind]);
  await app.press("Mistakes", MISTAKES[id].en.title, "Open its smallest counterexample");
}

async function findCause(app, answer) {
  await app.page.getByLabel("My program says").fill(String(answer));
  await app.press("Find the cause");
}

const goToParting = (app) => app.page.getByRole("button", { name: "where they part" }).click();

for (const [kind, Puzzle] of Object.entries({ ladder: Ladder, city: City })) {
  for (const { id, counterexample } of mistakes(kind)) {
    test(`${id} runs beside the right algorithm, and parts from it`, async ({ app }) => {
      const { answer } = Puzzle.parse(counterexample).solve();
      const onlySlow = ["memo-never-read", "restarts-each-level"].includes(id);
      await openCounterexample(app, kind, id);
      await expect(app.verdict).toContainText(onlySlow ? `${answer}, which is right` : `right answer is ${answer}.`);
      await expect(app.page.getByTestId("code").locator(".fault").first()).toBeAttached();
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

test("a program that walks tokens its own way is shown walking them that way", async ({ app }) => {
  await openCounterexample(app, "ladder", "marks-both-ends");
  await goToParting(app);
  const [, token, line] = /^Wrong program: Check: token (\d+) ends on line (\d+)/.exec(
    await app.sentence.last().textContent(),
  );
  await app.press("Into check");
  await expect(app.sentence).toHaveText([/^Token 1 meets/, /^Wrong program: Token 1 meets/]);
  for (let said = ""; !said.includes(`Token ${token} ends`); said = await app.sentence.last().textContent()) {
    expect(said).not.toContain("Check");
    await app.press("Next step");
  }
  await expect(app.sentence.last()).toContainText(`Token ${token} ends on line ${line}: it misses`);
});

test("each mistake opens on a puzzle where it shows", async ({ app }) => {
  for (const [kind, text] of Object.entries({ ladder: "2 0 1\n", city: cityText("00") })) {
    for (const { id, right, wrong } of mistakes(kind)) {
      await app.open(kind, text);
      await app.press("Mistakes", MISTAKES[id].en.title);
      await expect(app.page.getByRole("button", { name: "where they part" }), id).toBeVisible();
      if (right !== wrong) await expect(app.verdict, id).toContainText("and the right answer is");
    }
  }
});

test("a mistake can be run on a puzzle where it does not show, and says so until an edit", async ({ app }) => {
  const text = cityText("000 000");
  await app.open("city", text);
  await app.press("Mistakes", MISTAKES["fills-past-wall"].en.title);
  await expect(app.activity).toContainText("does no harm on the puzzle you had");
  // The list is about the user's own puzzle again.
  await app.press("All mistakes");
  await findCause(app, 3);
  await expect(app.activity).toContainText("That is the right answer");
  await app.press(MISTAKES["fills-past-wall"].en.title, "Open its smallest counterexample", "Back to that puzzle");
  await expect(app.verdict).toContainText("which is right. On this puzzle the two take the same steps.");
  await app.click("city", text, [0, 1]);
  await expect(app.verdict).toContainText("Here it answers 2, and the right answer is 1.");
});

test("a wrong answer lists the mistakes that give it", async ({ app, page }) => {
  const diagnosis = page.getByTestId("diagnosis");
  const say = (answer) => findCause(app, answer);
  await app.open("city", "1 1\n0\n");
  await app.press("Mistakes");
  await say(1);
  await expect(diagnosis).toHaveText("That is the right answer to this puzzle.");
  await say(77);
  await expect(diagnosis).toContainText("No known mistake");
  await say(2);
  const titles = ["counts-start-twice", "adds-both-leaving-counts"].map((id) => MISTAKES[id].en.title);
  await expect(diagnosis.getByRole("listitem")).toHaveText(titles);
  await expect(diagnosis).toContainText("One answer cannot show a cause");
  await diagnosis.getByRole("button").first().click();
  await expect(app.verdict).toContainText("Here it answers 2");

  await app.open("ladder", "2 1 2\n2 1\n");
  await app.press("Mistakes");
  await say(-1);
  await expect(diagnosis).toContainText(MISTAKES["skips-first-slot"].en.title);
});

test("an answer that is right in the contest is blamed on no mistake", async ({ app, page }) => {
  await app.open("ladder", "5 4 8\n1 1\n2 2\n3 3\n4 4\n", { algorithm: "cycles", budget: "unlimited" });
  await app.press("Mistakes");
  await findCause(app, -1);
  await expect(page.getByTestId("diagnosis")).toHaveText(/^That is right by the contest's rules/);
  await expect(page.getByTestId("diagnosis").getByRole("button")).toHaveCount(0);
});

test("the answer that was typed is kept in the view", async ({ app, browser }) => {
  await app.open("ladder", LADDER);
  await app.press("Mistakes");
  await findCause(app, -1);
  await expect(app.activity).toContainText("That is not right. The answer is 2.");
  await expectKept(app, browser);
});

test("a hidden answer stays hidden, and an unknown mistake gives the list", async ({ app, page }) => {
  await openWith(app, "ladder", LADDER, "activity=mistakes&mistakes.said=7&answer=hidden&boards=2&right.mistake=none");
  await expect(page.getByTestId("diagnosis")).toContainText("That is not right. No known");
  await expect(app.sentence).toHaveCount(1);
  await app.press(MISTAKES["forgets-to-remove"].en.title);
  await expect(app.verdict).toHaveText(/^Here its answer is (right|wrong)\.\s*$/);
});

test("a mistake and its listing both fit on a laptop", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await openCounterexample(app, "ladder", "marks-both-ends");
  for (const part of [app.verdict, app.button("Open its smallest counterexample"), page.locator(".fault").first()])
    await expect(part).toBeInViewport({ ratio: 0.5 });
  expect((await page.getByTestId("code").boundingBox()).height).toBeGreaterThan(150);
});

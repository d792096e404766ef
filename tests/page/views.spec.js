// A view is one value, and a visit gives the drawing back.
import { DRAWN, drawRung, expectPuzzle, LADDER, stored } from "./sharing-support.js";
import { App, expect, fragment, TOWN, test } from "./support.js";

/** All that a person would say is on the screen. */
async function seen(app) {
  const { page } = app;
  await expect(page.locator(".job.running")).toHaveCount(0);
  return {
    step: await app.step.allTextContents(),
    sentences: await app.sentence.allTextContents(),
    titles: await page.getByRole("heading", { level: 2 }).allTextContents(),
    tab: await page.getByRole("tab", { selected: true }).allTextContents(),
    parts: await page
      .locator("[data-testid=answer], [data-testid=question], [data-testid=visit], .tab-tools")
      .allInnerTexts(),
  };
}

async function startLesson(app, id) {
  await app.press("Lessons");
  await app.page.locator(`[data-lesson=${id}]`).click();
  await app.page.getByTestId("lesson").waitFor();
}

async function openExample(app) {
  await app.press("Examples");
  await app.page.locator(".card").nth(2).click();
}

async function draw(app) {
  await app.open("ladder", LADDER);
  await drawRung(app);
  await expect(app.answer).toHaveText("1");
}

/** How to get to each view, and what shows that it is complete. */
const VIEWS = {
  compare: [(app) => app.press("Compare", "Next step", "Next step"), ".chart"],
  quiz: [(app) => app.press("Quiz"), "[data-testid=question]"],
  challenge: [(app) => app.press("Challenge"), "[data-testid=verdict]"],
  mistake: [(app) => app.press("Mistakes", "Forgets to remove a rung", "Next step"), "[data-testid=verdict]"],
  why: [(app) => app.press("Why?", "Explain with cycles"), ".cycles"],
  lesson: [(app) => startLesson(app, "ladder-backtracking").then(() => app.press("Continue")), "text=2 of"],
  example: [openExample, "[data-testid=visit]"],
  "the Data tab": [(app) => app.showTab("Data"), ".array"],
  "the Java listing": [(app) => app.press("Java"), "button:has-text('Java'):visible"],
  "the repair": [(app) => app.press("Show repair"), "text=With these 2 rungs"],
  "a hidden answer": [(app) => app.press("Hide the answer"), "text=Reveal"],
};

for (const [name, [reach, ready]] of Object.entries(VIEWS)) {
  test(`${name} comes back from a reload, the shelf, and a link in a fresh profile`, async ({ app, page, browser }) => {
    const expectSame = async (other, expected) => {
      await other.page.locator(ready).first().waitFor();
      await expect.poll(() => seen(other)).toEqual(expected);
    };
    await app.open("ladder", LADDER, {}, "3");
    await page.getByTestId("code").waitFor();
    const plain = await seen(app);
    await reach(app);
    await page.locator(ready).first().waitFor();
    const link = await app.link();
    const before = await seen(app);
    expect(before).not.toEqual(plain);

    const fresh = new App(await browser.newPage(), app.site);
    await fresh.page.goto(link);
    await expectSame(fresh, before);
    await fresh.page.close();

    await page.reload();
    await expectSame(app, before);

    await app.press("Saved");
    await page.getByLabel("Name for the puzzle").fill("kept");
    await app.press("Save");
    await app.open("city", TOWN);
    await app.press("Saved");
    await page.getByRole("button", { name: /^kept/ }).click();
    await expectSame(app, before);
  });
}

test("Back and Forward go through the views", async ({ app, page }) => {
  await app.open("ladder", LADDER, {}, "3");
  await app.press("Compare");
  await app.press("City");
  await page.goBack();
  await expect(app.sentence).toHaveCount(2);
  await page.goBack();
  await expect(app.sentence).toHaveCount(1);
  await app.expectStep(3);
  await page.goForward();
  await expect(app.activity).toContainText("Compare");
});

test("Back from one activity leads to the one before it", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await app.press("Quiz");
  const question = await page.getByTestId("question").textContent();
  await app.press("Challenge");
  await expect(page.getByTestId("question")).toHaveCount(0);
  await page.goBack();
  await expect(page.getByTestId("question")).toHaveText(question);
});

test("Back from a link to the bare address shows what that address shows", async ({ app, page }) => {
  await draw(app);
  await app.open();
  await page.goto(`${app.site}#${fragment("city", TOWN)}`);
  await expect(app.answer).toHaveText("4");
  await page.goBack();
  await expect(app.answer).toHaveText("1");
  await expectPuzzle(app, DRAWN);
});

test("a hidden answer is nowhere on the page until it is revealed", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await app.press("Hide the answer");
  await expect(app.answer).toHaveText("?");
  for (const name of ["Why?", "Show repair"]) await expect(app.control("button", name)).toHaveCount(0);
  await app.board.focus();
  await app.keys("ArrowDown", "ArrowDown", "Enter");
  await expect(app.announcer).not.toContainText("Answer");
  await page.getByRole("button", { name: "Reveal" }).click();
  await expect(app.answer).toHaveText(/^-?\d$/);
});

for (const [name, begin, end] of [
  [
    "a lesson",
    (app) => startLesson(app, "ladder-rules").then(() => app.press("Continue", "Continue")),
    "Leave the lesson",
  ],
  ["an example", openExample, "Back to my drawing"],
  ["a comparison", (app) => app.press("Compare"), "Back"],
  [
    "a counterexample",
    (app) => app.press("Mistakes", "Forgets to remove a rung", "Open its smallest counterexample"),
    "Back",
  ],
]) {
  test(`${name} has its own undo, saves nothing over the drawing, and gives it back`, async ({ app, page }) => {
    const drafts = async () => Object.entries(await stored(page)).filter(([key]) => key.includes("/draft/"));
    await draw(app);
    await app.press("Next step", "Next step");
    const before = await drafts();
    await begin(app);
    await app.expectNoUndo();
    await app.press("Rows: one more", "Clear");
    await page.reload();
    await app.press(end);
    await app.expectStep(2);
    await expectPuzzle(app, DRAWN);
    expect(await drafts()).toEqual(before);
    await app.open();
    await expectPuzzle(app, DRAWN);
  });
}

test("what was made in a visit can be kept, and the drawing is one undo away", async ({ app }) => {
  await draw(app);
  await app.press("Compare", "Clear", "Back", "Keep as my drawing");
  await expectPuzzle(app, "3 0 4\n");
  await app.press("Undo");
  await expectPuzzle(app, DRAWN);
});

test("a switch of puzzle and a reload leave each puzzle where it was", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await startLesson(app, "ladder-rules");
  await app.press("Continue", "City", "Compare");
  await page.reload();
  await expect(app.activity).toContainText("Compare");
  await app.press("Ladder");
  await expect(page.getByTestId("lesson")).toContainText("2 of 5");
});

test("Back returns to what the bare address showed, though something else has been drawn since", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("City", "Clear");
  await page.goBack();
  await expect(app.button("Ladder")).toHaveAttribute("aria-pressed", "true");
});

test("hiding the answer takes away the repair, the explanation and the last step", async ({ app, page }) => {
  for (const shown of ["Show repair", "Why?", "Last step"]) {
    await app.open("ladder", LADDER);
    const bare = await app.sentence.textContent();
    await app.press(shown);
    await expect(app.sentence).not.toHaveText(bare);
    await app.press("Hide the answer");
    await page.reload();
    await expect(app.sentence, shown).toHaveText(bare);
    await expect(app.activity).toHaveCount(0);
  }
});

test("an activity is seen when it begins, and goes on while the board has the window", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.press("Board only", "Quiz");
  await expect(app.question).toBeVisible();
  await app.press("Board only");
  await expect(app.question).toBeHidden();
  await app.click("ladder", LADDER, [3, 1]);
  await app.expectNoUndo();
});

test("a link to something unknown or half stated still has a way out", async ({ app, page }) => {
  for (const [view, exit] of [
    ["visit=activity&activity=future", "Back to my drawing"],
    ["lesson=nope", "Back to my drawing"],
    ["boards=2", "Back to my drawing"],
    ["lesson=ladder-rules", "Leave the lesson"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${app.site}#${fragment("ladder", DRAWN).replace("v1", "v2").replace("/0/", `/0/${view}/`)}`);
    await app.press(exit);
    await expect(app.answer, view).toHaveText("2");
    await expect(app.sentence).toHaveCount(1);
  }
});

test("a hidden answer is not given away by the count of routes found", async ({ app, page }) => {
  await app.open("city", "2 3\n000\n000\n", { algorithm: "dfs" }, "0", "answer=hidden");
  await app.keys("End", "ArrowLeft");
  await expect(page.getByTestId("totals")).toContainText("calls9");
  await expect(page.getByTestId("totals")).not.toContainText("routes found");
});

// Our lessons and examples. `courses.spec.js` goes through every page.

import { examples as cityExamples } from "../../www/features/city/examples.ts";
import { examples as ladderExamples } from "../../www/features/ladder/examples.ts";
import { lessonOf, linkTo, openLink, ourLessons, puzzleOf } from "./lessons-support.js";
import { City, expect, fragment, Ladder, test } from "./support.js";

test("a lesson changes language in place, and its figures come from the run", async ({ app, page }) => {
  await app.open();
  await app.press("Lessons");
  await page.locator("[data-lesson=city-rules]").click();
  await expect(page.getByTestId("lesson")).toContainText("out of 6.");
  await app.press("한국어");
  await expect(page.getByTestId("lesson")).toContainText("6개 경로 중 하나");
  await app.press("계속", "이전", "수업 나가기");
  await expect(page.getByTestId("lesson")).toHaveCount(0);
  await expect(app.answer).toHaveText(String(City.parse(cityExamples[0].text).solve().answer));
});

test("each example opens, with its answer", async ({ app }) => {
  await app.open();
  for (const [name, Puzzle, examples] of [
    ["Ladder", Ladder, ladderExamples],
    ["City", City, cityExamples],
  ]) {
    await app.press(name);
    for (const [at, { text }] of examples.entries()) {
      await app.press("Examples");
      await app.dialog.locator(".card").nth(at).click();
      await expect(app.answer).toHaveText(String(Puzzle.parse(text).solve().answer));
      await app.expectStep(0);
    }
  }
});

test("a task is not done by taking the given puzzle away", async ({ app, page }) => {
  const verdict = page.getByTestId("task-verdict");
  for (const [id, answer, shortcut] of [
    ["ladder-rules", "0", ["Clear"]],
    ["city-rules", "2", ["Rows: one fewer", "Columns: one fewer"]],
  ]) {
    await app.open();
    await app.press("Lessons");
    await page.locator(`[data-lesson=${id}]`).click();
    await app.press("Continue", "Continue", ...shortcut);
    await expect(app.answer).toHaveText(answer);
    await expect(verdict).toContainText("Only add to the given puzzle");
    await expect(verdict).toContainText("Not yet");
    await app.closeMenu();
    await app.press("Start again");
    await expect(verdict).toBeEmpty();
  }
});

test("progress is kept, a wrong answer brings a hint, and the end leads to what is left", async ({ app, page }) => {
  const [card, hints] = [page.getByTestId("lesson"), page.getByTestId("hints")];
  const reopen = async () => {
    await app.open();
    await app.press("Lessons");
  };
  await reopen();
  await page.locator("[data-lesson=city-rules]").click();
  await app.press("Continue", "Continue", "Continue");
  for (const absent of [app.answer, page.getByTestId("code"), page.getByLabel("Algorithm"), page.getByTestId("totals")])
    await expect(absent).toHaveCount(0);
  await expect(hints).toHaveText("Give me a hint");
  for (const number of ["6", "4"]) {
    await page.getByLabel("Your answer").fill(number);
    await app.press("Answer");
    await expect(hints).toContainText("Two go round the middle");
  }
  await expect(app.button("Page 3 is still to do")).toBeVisible();
  await reopen();
  await page.locator("[data-lesson=city-rules]", { hasText: "4 of 4" }).click();
  await app.press("Page 3 is still to do");
  await expect(card).toContainText("3 of 4");
  await app.click("city", puzzleOf(ourLessons("city")[0].pages[2]), [1, 1]);
  await expect(page.getByTestId("task-verdict")).toContainText("Right");
  await app.press("Continue");
  await expect(page.getByTestId("lesson-verdict")).toContainText("Well done");
  await reopen();
  await expect(app.dialog.getByText("complete")).toHaveCount(1);
});

test("a stage's code is kept when the lesson is opened again, and its starter can be had back", async ({
  app,
  page,
}) => {
  const editor = page.getByTestId("task-program");
  const open = async () => {
    await app.press("Lessons");
    await page.locator("[data-lesson=city-write]").click();
  };
  await app.open();
  await open();
  await editor.press("Control+Home");
  await page.keyboard.insertText("# mine\n");
  await app.press("Continue");
  await expect(page.getByTestId("task-question")).toContainText("blocked");
  await expect(editor).toContainText("# mine");
  await open();
  await app.press("Go back");
  await expect(page.getByTestId("task-question")).toContainText("all free");
  await expect(editor).toContainText("# mine");
  await app.press("Start again");
  await app.open();
  await open();
  await expect(editor).toContainText("def solution");
  await expect(editor).not.toContainText("# mine");
});

test("a later stage opens at its own starter, in the reader's language and not an earlier page's", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Lessons");
  await page.locator("[data-lesson=ladder-storing]").click();
  await expect(page.getByTestId("lesson")).toContainText("where a rung joins");
  await app.press("Lessons");
  await page.locator("[data-lesson=ladder-write]").click();
  await page.setViewportSize({ width: 390, height: 700 });
  await app.press("Continue", "Continue", "Continue", "Continue");
  await expect(page.getByText("def search(start, left):")).toBeInViewport();
  await expect(page.getByText("This is one_rung, made recursive")).toBeInViewport();
});

test("a question's puzzle is not drawn on by a finger that traces it", async ({ app, page }) => {
  const map = "3 3\n0 0 0\n0 2 0\n0 0 0\n";
  await openLink(app, linkTo(lessonOf([{ view: fragment("city", map), text: {}, task: { kind: "answer" } }])));
  await expect(page.getByTestId("task").locator("input")).toBeVisible();
  await app.click("city", map, [0, 1]);
  await page.getByTestId("task").locator("input").fill("4");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("task-verdict")).toContainText("Right.");
  await expect(page.getByTestId("lesson").locator("button.link")).toHaveCount(0);
});

test("a mistake leads to its lesson, and a solved challenge to the series", async ({ app, page }) => {
  await app.open("ladder", "2 1 2\n1 1\n");
  await app.press("Mistakes", "Forgets to remove a rung", "The lesson on this");
  await expect(page.getByTestId("lesson")).toContainText("forgets the undo");
  await app.press("Leave the lesson", "Challenge");
  await app.question.waitFor();
  await app.click("ladder", "2 1 2\n1 1\n", [2, 1]);
  await app.press("Go on to the series of challenges");
  await expect(page.getByTestId("lesson")).toContainText("harder than the last");
});

test("a page shows the same, whatever the page before it had open", async ({ app, page }) => {
  await app.open("ladder", "2 0 1\n");
  await app.press("Lessons");
  await app.press("6 Deepening and early exit");
  await expect(page.getByTestId("tree")).toBeVisible();
  await app.press("Continue");
  await expect(page.getByTestId("lesson")).toContainText("for a chart");
  await expect(page.getByTestId("counts")).toBeVisible();
  await expect(page.getByTestId("tree")).toHaveCount(0);
});

test("a challenge does not keep the second board of the lesson that it was begun from", async ({ app, page }) => {
  await app.open();
  await app.press("Lessons");
  await page.locator("[data-lesson=ladder-undo]").click();
  await expect(app.sentence).toHaveCount(2);
  await app.press("Challenge");
  await expect(app.sentence).toHaveCount(1);
});

// Every lesson, finished as a learner would.

import { examples as cityExamples } from "../../www/features/city/examples.ts";
import { examples as ladderExamples } from "../../www/features/ladder/examples.ts";
import { ourLessons, puzzleOf } from "./lessons-support.js";
import { City, expect, Ladder, test } from "./support.js";

async function give(app, number) {
  await app.page.getByLabel("Your answer").fill(String(number));
  await app.press("Answer");
}

/** A wrong number first, then the one that the page shows once `find` has stepped to it. */
const answering = (find, where, pattern) => async (app) => {
  await give(app, 9999);
  await expect(app.page.getByTestId("task-verdict")).toContainText("Not yet");
  await app.press(...find);
  const [, number] = (await app.page.getByTestId(where).textContent()).match(pattern);
  await give(app, number);
};
const clicking = (kind, spot) => (app, puzzle) => app.click(kind, puzzle, spot);

const TASKS = {
  "ladder-rules": clicking("ladder", [2, 1]),
  "ladder-storing": clicking("ladder", [5, 2]),
  "ladder-backtracking": (app) => app.press("Next check", "Into check"),
  "ladder-deepening": answering(["Last step"], "totals", /checks(\d+)/),
  "ladder-cycles": answering(["Last step", "Previous step"], "sentence", /at least (\d+)/),
  "city-rules": clicking("city", [1, 1]),
  "city-explosion": answering(["Last step"], "totals", /calls(\d+)/),
  "city-direction": answering(["Next step"], "sentence", /\(2, 2\): (\d+) from above/),
  "city-memo": answering(["Next step"], "sentence", /(\d+) from the left go on right/),
  "city-edges": clicking("city", [0, 1]),
};

for (const kind of ["ladder", "city"]) {
  const lessons = ourLessons(kind);
  test(`the ${kind} lessons are finished, one after another`, async ({ app, page }) => {
    const [card, verdict] = [page.getByTestId("lesson"), page.getByTestId("lesson-verdict")];
    await app.open();
    await app.press("Lessons");
    await page.locator(`[data-lesson=${lessons[0].id}]`).click();
    for (const { id, title, pages } of lessons) {
      await expect(card.getByRole("heading")).toHaveText(title.en);
      for (const [at, { view }] of pages.entries()) {
        await expect(card).toContainText(`${at + 1} of ${pages.length}`);
        await expect(card).not.toContainText(/undefined|NaN|[{}`…]/);
        await expect(app.sentence).toHaveText(view.includes("activity=compare") ? [/./, /./] : [/./]);
        if (at < pages.length - 1) await app.press("Continue");
      }
      await expect(verdict).toBeEmpty();
      await TASKS[id](app, puzzleOf(pages.at(-1)));
      await expect(verdict, id).toContainText("Well done");
      await app.press(id === lessons.at(-1).id ? "Finish" : "Next lesson");
    }
    await expect(card).toHaveCount(0);
    await app.press("Lessons");
    await expect(app.dialog.getByText("complete")).toHaveCount(lessons.length);
  });
}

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
    await expect(page.getByTestId("lesson-verdict")).toBeEmpty();
    await app.closeMenu();
    await app.press("Start again");
    await expect(verdict).toBeEmpty();
  }
});

test("a finished lesson stays finished", async ({ app, page }) => {
  await app.open();
  await app.press("Lessons");
  await page.locator("[data-lesson=ladder-rules]").click();
  await app.press("Continue", "Continue");
  await TASKS["ladder-rules"](app, puzzleOf(ourLessons("ladder")[0].pages.at(-1)));
  await expect(page.getByTestId("lesson-verdict")).toContainText("Well done");
  await app.open();
  await app.press("Lessons");
  await expect(app.dialog.getByText("complete")).toHaveCount(1);
});

test("a page shows the same, whatever the page before it had open", async ({ app, page }) => {
  await app.open("ladder", "2 0 1\n");
  await app.press("Lessons");
  await app.press("4 Deepening and early exit");
  await expect(page.getByTestId("tree")).toBeVisible();
  await app.press("Continue");
  await expect(page.getByTestId("lesson")).toContainText("The chart shows");
  await expect(page.getByTestId("counts")).toBeVisible();
  await expect(page.getByTestId("tree")).toHaveCount(0);
});

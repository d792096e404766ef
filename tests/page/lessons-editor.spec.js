// Writing a lesson in the page, and giving it with a clicker.
import { decodeLink } from "../../dist/lib/wasm/stepladder.js";
import { lessonIn, lessonOf, linkTo, openLink, ourLessons, puzzleOf } from "./lessons-support.js";
import { download, drop, notices } from "./sharing-support.js";
import { App, City, expect, fragment, LADDER, Ladder, TOWN, test } from "./support.js";

const captions = (page) => page.locator(".page-summary > :first-child");

async function addMoment(app, caption) {
  await app.press("Add this moment");
  await expect(app.page.getByLabel("Caption", { exact: true })).toBeFocused();
  await app.page.keyboard.insertText(caption);
}

test("a lesson is written, rearranged, reloaded, previewed and shared", async ({ app, page, browser }) => {
  await app.open("ladder", LADDER, {}, "3");
  await app.press("Write a lesson");
  await page.getByLabel("Title").fill("Monday");
  await addMoment(app, "It needs ");
  await app.press("answer: 2", "Next step", "Next step", "End here");
  await page.getByLabel("Hide the answer until").check();
  await page.getByTestId("lesson-editor").getByRole("button", { name: "한국어" }).click();
  await page.getByLabel("Caption", { exact: true }).fill("{answer}개");
  await page.getByTestId("lesson-editor").getByRole("button", { name: "English" }).click();
  await page.goto(`${app.site}#${fragment("city", TOWN)}`);
  await expect(app.answer).toHaveText("4");
  await addMoment(app, "Town");
  await page.getByLabel("From step 1 to step").fill("0");
  await app.keys("Enter");
  await expect(page.getByRole("alert")).toHaveText("Type a step after 1, or nothing.");
  await app.choose("Task", "Give an answer");
  await expect(page.locator(".page-summary").last()).toContainText("Step 1 · Answer");

  await app.press("Duplicate the page");
  await page.getByLabel("Caption", { exact: true }).fill("Copy");
  await app.press("Move the page up", "Move the page up");
  await expect(captions(page)).toHaveText(["Copy", "It needs {answer}", "Town"]);
  await app.press("Delete the page");
  await expect(captions(page)).toHaveText(["It needs {answer}", "Town"]);
  await notices(page).getByRole("button", { name: "Undo" }).click();
  // Both rows have to be on screen, with the open page's fields between them.
  await page.setViewportSize({ width: 1366, height: 1000 });
  await page.locator(".page-row").first().dragTo(page.locator(".page-row").nth(1));
  await page.reload();
  await expect(captions(page)).toHaveText(["It needs {answer}", "Copy", "Town"]);

  await app.press("Preview");
  await expect(page.getByTestId("lesson")).toContainText(/Monday.*1 of 3.*It needs \?/s);
  await app.press("Continue", "Continue", "Back to the editor", "Share the lesson");
  const link = await page.getByLabel("Link to the lesson").inputValue();
  const file = await download(app, "Download the file");
  const lesson = JSON.parse(file.bytes);
  expect([file.name, lessonIn(link)]).toEqual(["Monday.lesson.json", lesson]);
  expect(lesson.pages.map(puzzleOf)).toEqual([LADDER, TOWN, TOWN]);
  expect(decodeLink(lesson.pages[0].view).position).toBe("3");
  expect(lesson.pages).toMatchObject([
    { until: "5", reveal: true, text: { en: "It needs {answer}", ko: "{answer}개" } },
    { task: { kind: "answer" } },
    { task: { kind: "answer" } },
  ]);

  const context = await browser.newContext({ locale: "ko-KR", serviceWorkers: "block" });
  const student = new App(await context.newPage(), app.site);
  await student.page.goto(link);
  await student.page.getByTestId("lesson").getByRole("button", { name: "정답 보기" }).click();
  await expect(student.page.locator(".lesson-text")).toHaveText("2개");
  await student.press("보관함에 넣기", "보관함");
  await expect(student.page.getByTestId("saved-lessons").locator("strong")).toHaveText(["Monday"]);
  await context.close();
});

test("a copy of ours is the author's own, in every tab, and a deleted one comes back", async ({ app, page }) => {
  const [ours] = ourLessons("city");
  await app.open("ladder", LADDER);
  await app.press("Lessons");
  const row = page.locator("li", { has: page.locator("[data-lesson=city-rules]") });
  await row.getByRole("button", { name: "More for Count routes by hand" }).click();
  await row.getByRole("button", { name: "Edit a copy" }).click();
  // The board moves aside when the editor comes.
  await expect(page.getByTestId("caption-preview")).toContainText("out of 6.");
  await expect(app.answer).toHaveText("6");
  await app.click("city", puzzleOf(ours.pages[0]), [1, 1]);
  await app.press("Use the board");
  await expect(page.getByTestId("caption-preview")).toContainText("out of 2.");
  await app.keys("Control+z");
  await expect(page.getByTestId("caption-preview")).toContainText("out of 6.");

  const other = new App(await page.context().newPage(), app.site);
  await other.open();
  await other.press("Saved", "Edit Count routes by hand (copy)");
  await other.page.getByLabel("Title").fill("Mine");
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
  await other.page.close();

  await app.press("Close the editor", "Saved", "Delete the lesson", "Undo: bring back Mine", "Share the lesson");
  const copy = lessonIn(await page.getByLabel("Link to the lesson").inputValue());
  expect(copy.pages).toEqual(ours.pages);
  expect(copy.id).not.toBe(ours.id);
  await app.press("Close", "Ladder");
  await expect(app.answer).toHaveText("2");
});

test("with storage full, the editor says so and the lesson can still be taken away", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.press("Write a lesson");
  await addMoment(app, "Kept in the tab");
  await expect(page.getByTestId("lesson-editor").getByRole("alert")).toContainText("not saved");
  await app.press("Share the lesson");
  expect(JSON.parse((await download(app, "Download the file")).bytes).pages[0].text.en).toBe("Kept in the tab");
});

test("a draft that no reader would open can be taken away, and brought back to be mended", async ({ app, page }) => {
  const view = fragment("ladder", LADDER);
  const unfit = lessonOf([{ view, text: { en: "Mine" }, task: { kind: "routes", target: 1 } }]);
  const long = lessonOf(Array(51).fill({ view, text: { en: "x".repeat(10_000) } }));
  const warning = page.getByTestId("lesson-editor").getByText("so it cannot be given");
  await app.open();
  for (const [lesson, cause] of [
    [unfit, /Page 1 .*task cannot be set/],
    [long, /limit of 500,000 characters/],
  ]) {
    await drop(page, { "draft.json": JSON.stringify(lesson) });
    await notices(page).getByRole("button", { name: "Open it in the editor" }).click();
    await expect(captions(page)).toHaveCount(lesson.pages.length);
    await expect(warning).toHaveCount(lesson === long ? 1 : 0);
    await app.press("Share the lesson");
    await expect(app.dialog.getByRole("alert")).toContainText(cause);
    expect(JSON.parse((await download(app, "Download the file")).bytes)).toEqual(lesson);
    await expect(page.getByLabel("Link to the lesson")).toHaveCount(0);
    await app.keys("Escape");
  }
  await page.locator(".page-row").first().click();
  await app.press("Delete the page");
  await page.locator(".page-row").first().click();
  await app.press("Delete the page");
  await expect(warning).toHaveCount(0);
});

test("a clicker goes through each range, the hidden answer and the next page, and back", async ({ app, page }) => {
  const last = Number(Ladder.parse(LADDER).trace().length) - 1;
  const ladder = (step) => fragment("ladder", LADDER, {}, String(step));
  const predict = { kind: "predict", ask: "counts" };
  const pages = [
    { view: ladder(3), until: "4", text: { en: "One" } },
    { view: ladder(last - 2), until: "999", reveal: true, text: { en: "Two: {answer}\n---\nSecret" } },
    { view: ladder(last), reveal: true, text: { en: "Three" } },
    { view: fragment("city", TOWN, {}, "6"), reveal: true, task: predict, text: { en: "Four" } },
  ];
  const stops = [
    ["One", 3, "2"],
    ["One", 4, "2"],
    ["Two: ?", last - 2, "?"],
    ["Two: ?", last - 1, "?"],
    ["Two: 2 Secret", last, "2"],
    ["Three", 0, "?"],
    ["Three", last, "2"],
    ["Four", 6, "?"],
    ["Four", 7, "4"],
  ];
  const text = page.locator(".lesson-text");
  const expectStop = async ([words, step, answer]) => {
    await expect(text).toHaveText(words);
    await app.expectStep(step);
    await expect(app.answer).toHaveText(answer);
  };
  const size = () => text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  await openLink(app, linkTo(lessonOf(pages)));
  const usual = await size();
  await app.press("Present the lesson");
  await expect.poll(size).toBeGreaterThan(1.5 * usual);
  for (const stop of stops) {
    await expectStop(stop);
    await app.keys("PageDown");
  }
  await expect(notices(page)).toContainText("This is the last page.");
  const { down, right } = City.parse(TOWN).trace().steps(7n, 1)[0];
  await expect(page.getByTestId("revealed")).toContainText(new RegExp(`${down}.*${right}`));
  for (const stop of stops.toReversed()) {
    await expectStop(stop);
    await app.keys("PageUp");
  }
});

test("a clicker shows each task's answer before it turns the page, and gets out of a program", async ({
  app,
  page,
}) => {
  const [ladder, city] = [fragment("ladder", LADDER), fragment("city", TOWN)];
  const pages = [
    { view: city, text: { en: "Count\n---\nIt is {answer}." }, task: { kind: "answer" } },
    { view: ladder, text: { en: "Code" }, task: { kind: "program" } },
    { view: fragment("city", TOWN, {}, "6"), text: { en: "Next" }, task: { kind: "predict", ask: "counts" } },
    { view: city, text: { en: "Break" }, task: { kind: "break", mistake: "fills-past-wall" } },
  ];
  const [text, revealed] = [page.locator(".lesson-text"), page.getByTestId("revealed")];
  await openLink(app, linkTo(lessonOf(pages)));
  await expect(text).toHaveText("Count");
  await app.press("Present the lesson");
  await app.keys("PageDown");
  await expect(text).toHaveText("Count It is 4.");
  await expect(revealed).toHaveText("A right answer: 4");
  await app.keys("PageDown");
  await page.getByTestId("task").getByRole("textbox").click();
  await app.keys("PageDown");
  await expect(text).toHaveText("Next");
  await app.expectStep(6);
  await app.keys("PageDown");
  await app.expectStep(7);
  await app.keys("PageDown");
  await expect(text).toHaveText("Break");
  await expect(revealed).toHaveCount(0);
  await app.keys("PageDown");
  await expect(revealed.getByRole("img")).toBeVisible();
});

test("a clicker reaches the end of a long text before it turns the page", async ({ app, page }) => {
  const pages = [`${"A line.\n\n".repeat(20)}The end.`, "Next."].map((en) => ({
    view: fragment("city", TOWN),
    text: { en },
  }));
  await openLink(app, linkTo(lessonOf(pages)));
  await app.press("Present the lesson");
  await expect(page.getByText("The end.")).not.toBeInViewport();
  await app.keys("PageDown");
  await expect(page.getByText("The end.")).toBeInViewport();
  await app.keys("PageDown");
  await expect(page.getByText("Next.", { exact: true })).toBeInViewport();
});

test("a clicker shows a presented quiz's answer, unscored, and asks the next question", async ({ app, page }) => {
  await app.open("city", TOWN);
  await app.press("Quiz");
  const first = await app.question.textContent();
  await app.press("Present");
  await app.keys("PageDown");
  await expect(app.verdict).toContainText(/^The answer: /);
  await app.keys("PageDown");
  await expect(app.verdict).toHaveCount(0);
  await expect(app.question).not.toHaveText(first);
  await expect(page.getByTestId("score")).toHaveText("Score: 0 of 0");
  await app.keys("PageUp");
  await expect(app.verdict).toContainText(/^The answer: /);
  await app.keys("PageUp");
  await expect(app.verdict).toHaveCount(0);
  await expect(app.question).toHaveText(first);
});

test("a comparison's figures are those of the two runs on the board", async ({ app, page }) => {
  const pair = "activity=compare&boards=2&left.algorithm=recursion&right.algorithm=memo";
  const [first, second] = ["recursion", "memo"].map((algorithm) => City.parse(TOWN).trace({ algorithm }).length);
  await app.open("city", TOWN, { algorithm: "table" }, "0", pair);
  await app.press("Write a lesson");
  await addMoment(app, "From ");
  await app.press(`First board · steps: ${first}`);
  await page.keyboard.insertText(" to ");
  await app.press(`Second board · steps: ${second}`, "Preview");
  await expect(page.getByTestId("lesson")).toContainText(`From ${first} to ${second}`);
});

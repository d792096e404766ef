// A lesson that is edited after it was set as homework, and set again.
import { handInOf } from "../bench/hand-ins.js";
import {
  cellOf,
  data,
  dropFiles,
  numberField,
  pasteText,
  readCode,
  rightNumber,
  SUMS,
  signIn,
  tableOf,
  takeCode,
  test,
  turnTo,
} from "./homework-support.js";
import { download } from "./sharing-support.js";
import { expect } from "./support.js";

const json = JSON.stringify;
const frozen = (name) => data(`homework-1/${name}`);
const setBefore = ({ page }) => page.getByTestId("set-before");
const ownPuzzles = ({ page }) => page.getByLabel("Give each student their own puzzles");
const heads = ({ page }) => page.locator("[data-testid=class-table] thead .muted");
const withReading = (lesson) => ({
  ...lesson,
  pages: [{ view: lesson.pages[0].view, text: { en: "Read this first." } }, ...lesson.pages],
});

async function openSetting(app, lesson) {
  await dropFiles(app, { "the.lesson.json": json(lesson) });
  await expect(app.page.getByTestId("lesson")).toContainText(`1 of ${lesson.pages.length}`);
  await app.press("Set as homework");
}

async function close(app) {
  const link = await app.page.getByLabel("Homework link").inputValue();
  const homework = JSON.parse((await download(app, "Save as a file")).bytes);
  await app.keys("Escape");
  return { link, homework };
}

test("a released homework takes a reading page and a new order, and keeps its hand-ins", async ({ app, visitor }) => {
  const { lesson } = JSON.parse(frozen("week-4.homework.json"));
  const marks = ["wrong", "blank", "right", "wrong", "blank"];
  await app.open();
  await dropFiles(app, { "week-4.json": frozen("week-4.homework.json"), "code.txt": frozen("code.txt") });
  await expect.poll(() => tableOf(app)).toEqual([["3 12", ...marks]]);
  await app.keys("Escape");

  await openSetting(app, withReading({ ...lesson, pages: lesson.pages.toReversed() }));
  await expect(setBefore(app)).toContainText("go in one table");
  const { link } = await close(app);
  await app.press("Mark homework");
  await expect.poll(() => tableOf(app)).toEqual([["3 12", ...marks.toReversed()]]);

  const student = await visitor(link);
  await signIn(student, "김민수");
  await pasteText(student, frozen("kim.hand-in.json"));
  await expect(student.page.getByTestId("homework-progress")).toHaveText("5 of 5 answered");
  const code = await takeCode(student);
  await pasteText(app, code);
  const allRight = ["김민수", ...marks.map(() => "right")];
  await expect.poll(() => tableOf(app)).toEqual([["3 12", ...marks.toReversed()], allRight]);

  // A colleague has only the first link.
  const colleague = await visitor(app.site);
  await expect(colleague.board).toBeVisible();
  await pasteText(colleague, `${frozen("link.txt")}\n${code}`);
  await expect.poll(() => tableOf(colleague)).toEqual([allRight]);
});

test("a student who began on the old link goes on with the same puzzles in the new", async ({ app, visitor }) => {
  await app.open();
  await openSetting(app, SUMS.lesson);
  await expect(setBefore(app)).toHaveCount(0);
  const first = await close(app);
  const student = await visitor(first.link);
  await signIn(student, "Ann");
  await numberField(student).fill("17");
  const before = await takeCode(student);

  await openSetting(app, withReading(SUMS.lesson));
  await student.page.goto((await close(app)).link);
  await expect(student.page.getByTestId("lesson")).toContainText("Read this first.");
  await turnTo(student, 2);
  await expect(numberField(student)).toHaveValue("17");
  expect(readCode(await takeCode(student)).tasks).toEqual(readCode(before).tasks);

  await pasteText(app, before);
  await expect(heads(app)).toHaveText(["Page 2", "Page 3"]);
  await cellOf(app, "Ann", 2).click();
  await expect(numberField(app)).toHaveValue("17");
});

test("a change that makes another homework is named, and the hand-ins stay in sight", async ({ app, page }) => {
  await app.open();
  await openSetting(app, SUMS.lesson);
  await ownPuzzles(app).uncheck();
  const { homework } = await close(app);
  await dropFiles(app, { "ann.json": json(handInOf(homework, "Ann", rightNumber)) });
  await expect.poll(() => tableOf(app)).toHaveLength(1);
  await app.keys("Escape");

  await app.press("Set as homework");
  await expect(ownPuzzles(app)).not.toBeChecked();
  await expect(setBefore(app)).toContainText("go in one table");
  await ownPuzzles(app).check();
  await expect(setBefore(app)).toContainText("This makes a new homework");
  await ownPuzzles(app).uncheck();
  await app.keys("Escape");

  await openSetting(app, { ...SUMS.lesson, pages: SUMS.lesson.pages.slice(1) });
  await expect(setBefore(app)).toContainText("This makes a new homework");
  await app.open();
  await app.press("Mark homework");
  await expect.poll(() => tableOf(app)).toEqual([["Ann", "right", "right"]]);
  await page.getByRole("combobox", { name: "Homework" }).selectOption({ label: "Sums (1 task)" });
  await expect(app.dialog).toContainText(
    "Another version of this homework, with other tasks or puzzles, has 1 hand-in.",
  );
  await app.press("Mark that homework");
  await expect.poll(() => tableOf(app)).toHaveLength(1);
});

test("a second look still tells of the other homework, and its hand-ins are kept from any table", async ({ app }) => {
  await app.open();
  await openSetting(app, SUMS.lesson);
  const { homework: first } = await close(app);
  await openSetting(app, { ...SUMS.lesson, pages: SUMS.lesson.pages.slice(1) });
  await expect(setBefore(app)).toContainText("This makes a new homework");
  await app.keys("Escape");
  await app.press("Set as homework");
  await expect(setBefore(app)).toContainText("keep their own tables");
  const { homework: second } = await close(app);
  await dropFiles(app, { ann: json(handInOf(first, "Ann", rightNumber)) });
  await expect.poll(() => tableOf(app)).toHaveLength(1);
  await dropFiles(app, { bo: json(handInOf(second, "Bo", rightNumber)) });
  await expect(app.dialog).toContainText("Bo");
  await app.open();
  await app.press("Mark homework");
  await expect.poll(() => tableOf(app)).toEqual([["Bo", "right"]]);
});

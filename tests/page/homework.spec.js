// A class from end to end. Right answers come from brute force, and never from the engine that marks them.
import axe from "axe-core";
import { handInOf, homeworkOf } from "../bench/hand-ins.js";
import { choices, drive, fewestRungs, readCity, readLadder, repairs, slotsOf } from "../node/tasks-support.js";
import {
  cellOf,
  codeOf,
  dropFiles,
  linkOf,
  numberField,
  pageOf,
  pasteText,
  readCode,
  SUMS,
  signIn,
  tableOf,
  takeCode,
  test,
  textOf,
  turnTo,
} from "./homework-support.js";
import { download, stored } from "./sharing-support.js";
import { App, expect, fragment, LADDER, TOWN } from "./support.js";

async function expectAccessible({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test("a lesson is written, shared, done by three students and marked", async ({ app, page, visitor }) => {
  test.slow();
  await app.open("ladder", LADDER);
  await app.press("Write a lesson");
  await page.getByLabel("Title", { exact: true }).fill("Week 3");
  const addPage = async (caption, task) => {
    await app.press("Add this moment");
    await page.getByLabel("Caption", { exact: true }).fill(caption);
    if (task) await app.choose("Task", task);
    if (task) await expect(page.locator(".is-open .page-summary")).toContainText("·");
  };
  await addPage("Watch the **search**.");
  await addPage("Now your own ladder.", "Give an answer");
  await addPage("Mend this one.", "Repair the ladder");
  await pasteText(app, TOWN);
  await addPage("And a city.", "Give an answer");
  await app.press("Set as homework");
  await expect(app.dialog).toContainText("This is practice, not an exam");
  await expect(page.getByLabel("Homework link")).toHaveValue(/#homework\//);
  const link = await page.getByLabel("Homework link").inputValue();
  await expect(page.getByTestId("advice")).toHaveText([
    /^On page 2 .*same number for everyone/,
    /^The run on page 1 would answer/,
  ]);
  await expectAccessible(app);
  await app.keys("Escape");

  const doHomework = async (name, { errs, repairsIt }) => {
    const student = await visitor(link);
    await expect(student.page.getByText("the solver is in your browser")).toBeVisible();
    await signIn(student, name);
    await expect(student.page.getByTestId("lesson").locator("strong")).toHaveText("search");
    // The teacher's ladder has the same answer as the student's own.
    await expect(student.page.getByText("would answer one of your tasks")).toBeVisible();
    await expect(student.control("button", "Next step")).toHaveCount(0);
    const puzzles = readCode(await takeCode(student)).tasks.map(({ puzzle }) => textOf(puzzle));
    const [asked, broken, city] = [readLadder(puzzles[0]), readLadder(puzzles[1]), readCity(puzzles[2])];
    for (const own of [asked, broken])
      expect([own.lines, own.rows, own.rungs.length, fewestRungs(own)]).toEqual([4, 5, 4, 2]);
    await turnTo(student, 2);
    await numberField(student).fill("2");
    await turnTo(student, 3);
    const repair = [...choices(slotsOf(broken), 2)].find((added) => repairs(broken, added));
    if (repairsIt) await student.click("ladder", puzzles[1], ...repair.map(({ row, column }) => [row, column]));
    await turnTo(student, 4);
    const routes = String(drive(city).routes + (errs ? 1 : 0));
    await numberField(student).fill(routes);
    await student.page.reload();
    await expect(numberField(student)).toHaveValue(routes);
    await expect(student.page.getByTestId("homework-progress")).toHaveText(`${repairsIt ? 3 : 2} of 3 answered`);
    const code = await takeCode(student);
    await student.press("Hand in");
    return { puzzles, routes, code, file: await download(student, "Save the file") };
  };
  const kim = await doHomework("김민수", { repairsIt: true });
  const formula = await doHomework("=1+1", { repairsIt: true, errs: true });
  const lee = await doHomework("Lee", { errs: true });
  expect(new Set([kim, formula, lee].map(({ puzzles }) => puzzles.join())).size).toBe(3);
  const handIn = JSON.parse(kim.file.bytes);
  expect(Object.keys(handIn)).toEqual(["format", "version", "student", "homework", "title", "madeAt", "tasks"]);
  expect(handIn.tasks.map(Object.keys)).toEqual(Array(3).fill(["page", "puzzle", "answer"]));
  expect(kim.file.bytes.length).toBeLessThan(1000);

  await dropFiles(app, Object.fromEntries([kim, formula].map(({ file }, at) => [`${at}.json`, String(file.bytes)])));
  await page.getByLabel("Paste codes here").fill(`[Lee] [9:41 PM] here it is ${lee.code} (sorry!)`);
  const marks = [
    ["=1+1", "right", "right", "wrong"],
    ["김민수", "right", "right", "right"],
    ["Lee", "right", "blank", "wrong"],
  ];
  await expect.poll(() => tableOf(app)).toEqual(marks);
  await expect(page.getByRole("region", { name: "Tasks that the class missed" }).getByRole("listitem")).toHaveText([
    "Page 4 · Answer 2 of 3 missed it",
    "Page 3 · Repair 1 of 3 missed it (1 gave no answer)",
  ]);
  await expectAccessible(app);
  const csv = (await download(app, "Export CSV")).bytes;
  expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(String(csv.subarray(3)).replace(/\d{4}-\d\d-\d\d [\d:]{8}/g, "TIME")).toBe(
    "student,right,of,p2 answer,p3 repair,p4 answer,handed in,hand-ins,not counted\r\n" +
      "'=1+1,2,3,1,1,0,TIME,1,\r\n김민수,3,3,1,1,1,TIME,1,\r\nLee,1,3,1,,0,TIME,1,\r\n",
  );

  await cellOf(app, "Lee", 4).click();
  await expect(numberField(app)).toHaveValue(lee.routes);
  await expect(page.getByTestId("task-verdict")).toContainText(`A right answer: ${lee.routes - 1}`);
  await expectAccessible(app);
  await app.press("Previous student");
  await expect(numberField(app)).toHaveValue(kim.routes);
  await app.press("Back to the table");
  await expect(cellOf(app, "김민수", 4)).toBeFocused();
  await page.reload();
  // The editor comes back and takes the focus, which would close the menu.
  await page.getByTestId("lesson-editor").waitFor();
  await app.press("Mark homework");
  await expect.poll(() => tableOf(app)).toEqual(marks);
});

test("a student gets no answer and no aid, and shares a computer", async ({ app, page }) => {
  const homework = homeworkOf(
    "00000000000000b2",
    "Sealed",
    [
      { ...pageOf("city", TOWN, undefined, "It is {answer}."), view: fragment("city", TOWN, {}, "11") },
      { ...pageOf("city", TOWN, { kind: "answer" }, "Is it {answer}?\n---\nSecret."), until: "999" },
      pageOf("ladder", LADDER, undefined, "This takes {answer}."),
      pageOf("ladder", "3 1 3\n1 1\n", { kind: "draw", answer: 0 }),
    ],
    false,
  );
  await app.open("ladder", "2 0 1\n");
  await app.keys("ArrowRight");
  await pasteText(app, `Due on Friday: ${app.site}${linkOf(homework)} Good luck!`);
  await app.press("Start");
  await expect(page.getByText("Write your name or number first.")).toBeVisible();
  await expectAccessible(app);
  await signIn(app, "Ann");
  for (const number of [1, 2]) {
    await turnTo(app, number);
    await expect(page.locator(".lesson-text")).toHaveText(number === 1 ? "It is ?." : "Is it ??");
    for (const aid of ["answer", "step", "sentence", "totals", "code"])
      await expect(page.getByTestId(aid)).toHaveCount(0);
    for (const name of ["Keep as my drawing", "Share", "Why?", "Reveal", "Next step", "Saved"])
      await expect(app.control("button", name)).toHaveCount(0);
    const picture = await app.picture();
    await app.keys("End", "Space", "ArrowRight", "KeyG");
    await app.click("city", TOWN, [0, 1]);
    await pasteText(app, LADDER);
    await app.press("Close");
    await page.mouse.move(0, 0);
    await app.board.blur();
    expect(await app.picture()).toBe(picture);
    await app.board.focus();
    await app.keys("ArrowDown", "Control+ArrowDown", "Control+ArrowRight", "Enter");
    await expect(app.announcer).toHaveText(/^Cell \(2, 3\): [^\d]*$/);
    await app.keys("Escape");
  }
  await numberField(app).fill("17");
  await expectAccessible(app);

  // A page on another puzzle is there to be stepped, but it cannot be made into the student's own.
  await turnTo(app, 3);
  await expect(page.locator(".lesson-text")).toHaveText("This takes 2.");
  await app.press("Next step");
  await app.click("ladder", LADDER, [3, 1]);
  await app.expectStep(1);
  await expect(page.getByRole("tab", { name: "Input" })).toHaveCount(0);
  await turnTo(app, 4);
  await app.click("ladder", "3 1 3\n1 1\n", [2, 1]);
  await expect(app.announcer).not.toContainText("Answer");
  await page.reload();
  const code = await takeCode(app);
  expect(readCode(code).tasks.map(({ answer }) => answer)).toEqual([
    { numbers: [17] },
    { puzzle: "3 2 3\n1 1\n2 1\n" },
  ]);

  await app.press("Switch student");
  await signIn(app, "Bo");
  await turnTo(app, 2);
  await expect(numberField(app)).toHaveValue("");
  await pasteText(app, code);
  await expect(app.notice).toContainText("Only your own hand-in");
  await app.press("Switch student");
  await signIn(app, " aNN ");
  await expect(page.getByTestId("homework-progress")).toHaveText("2 of 2 answered");
  await app.press("Hand in", "Remove my work from it");
  await expect(page.getByRole("button", { name: /^Go on as/ })).toHaveText(["Go on as Bo"]);
  await pasteText(app, code);
  await app.press("It is mine: go on with it");
  await expect(page.getByTestId("homework-progress")).toHaveText("2 of 2 answered");

  await app.press("Leave the homework");
  await app.expectStep(1);
  await expect(app.answer).toHaveText("0");
  expect(Object.keys(await stored(page)).filter((key) => !key.startsWith("stepladder/work/"))).toEqual([]);
  await page.goBack();
  await expect(page.getByTestId("homework-progress")).toHaveText("2 of 2 answered");
});

test("the teacher is told which pages give an answer away", async ({ app, page }) => {
  const walled = "3 3\n0 0 1\n0 1 0\n1 0 0\n";
  const { lesson } = homeworkOf("leaky", "Leaky", [
    pageOf("city", TOWN),
    pageOf("city", TOWN, { kind: "table" }),
    { ...pageOf("city", TOWN, { kind: "predict", ask: "counts" }), view: fragment("city", TOWN, {}, "9") },
    pageOf("ladder", LADDER, { kind: "answer", of: "bound" }),
    pageOf("ladder", LADDER, { kind: "reach", tag: "done" }),
    pageOf("city", walled),
    pageOf("city", walled, { kind: "answer" }),
    pageOf("city", "2 3\n0 0 0\n0 2 0\n", { kind: "answer", of: "steps" }),
  ]);
  await app.open();
  await dropFiles(app, { "leaky.lesson.json": JSON.stringify(lesson) });
  await app.press("Set as homework");
  const advice = page.getByTestId("advice");
  await expect(advice).toHaveText([
    /see on page 5 can answer/,
    /^On page 8 .*by hand/,
    /^On pages 4, 7 .*same number/,
    /^The run on page 6 /,
  ]);
  await page.getByLabel("Give each student their own puzzles").uncheck();
  await expect(advice).toHaveText([/see on pages 3, 5 can answer/, /^On page 8 .*by hand/, /^The run on pages 1, 6 /]);
});

test("a hand-in dropped on a program's page brings all its answers, and is not taken for a program", async ({
  app,
  page,
}) => {
  const homework = homeworkOf("00000000000000e5", "Code", [
    pageOf("city", TOWN, { kind: "program" }, "Use `print(x)`."),
    ...SUMS.lesson.pages,
  ]);
  const program = { language: "python", source: "print(1)\n" };
  const handIn = handInOf(homework, "Ann", (asked) => (asked.page === 0 ? { program } : { numbers: [asked.page] }));
  await page.goto(app.site + linkOf(homework));
  await signIn(app, "Ann");
  await dropFiles(app, { "Ann - Code.hand-in.json": JSON.stringify(handIn) });
  await expect(page.getByTestId("homework-progress")).toHaveText("3 of 3 answered");
  await dropFiles(app, { "Code.homework.json": JSON.stringify(homework) });
  await expect(page.getByText("Only your own hand-in")).toBeVisible();
  expect(readCode(await takeCode(app)).tasks).toEqual(handIn.tasks);
  await dropFiles(app, { "mine.py": `print(2) # ${codeOf(handIn)}` });
  await expect(page.getByTestId("task-program")).toContainText("print(2)");
});

test("the program that is asked for is not listed beside a run, and can be tried in another tab", async ({
  app,
  page,
}) => {
  const pages = [
    pageOf("city", TOWN),
    pageOf("ladder", LADDER),
    { ...pageOf("city", TOWN, { kind: "program" }, "Write it."), asks: true },
  ];
  await page.goto(app.site + linkOf(homeworkOf("00000000000000f6", "Code", pages)));
  await signIn(app, "Ann");
  await expect(page.getByRole("tab")).toHaveText(["Recurrence", "Data"]);
  await turnTo(app, 2);
  await expect(page.getByRole("tab")).toHaveText(["Code", "Tree", "Data"]);

  await turnTo(app, 3);
  await expect(page.locator(".lesson-text")).toHaveText("Write it.");
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: /My program/ }).click(),
  ]);
  await expect(tab.getByRole("heading", { name: "My program" })).toBeVisible();
  await page
    .getByTestId("lesson")
    .getByRole("button", { name: /^Leave/ })
    .click();
  await app.press("Go back to it");
  await expect(page.getByTestId("task-program")).toBeVisible();
});

test("two tabs on one homework have the same answers", async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.site);
  for (const tab of [app, other]) {
    await tab.page.goto(app.site + linkOf(SUMS));
    await signIn(tab, "Ann");
  }
  await numberField(app).fill("5");
  await turnTo(app, 2);
  await numberField(app).fill("6");
  await expect(numberField(other)).toHaveValue("5");
  await numberField(other).fill("");
  await turnTo(other, 2);
  await numberField(other).fill("7");
  await expect(numberField(app)).toHaveValue("7");
  await expect(page.getByTestId("homework-progress")).toHaveText("1 of 2 answered");
  expect(readCode(await takeCode(app)).tasks.map(({ answer }) => answer)).toEqual([undefined, { numbers: [7] }]);
});

test("homework that cannot be done is refused with its page and cause", async ({ app, page }) => {
  const unfit = homeworkOf("00000000000000c3", "Unfit", [
    pageOf("city", TOWN),
    pageOf("city", TOWN, { kind: "repair" }),
  ]);
  for (const [link, told] of [
    [linkOf(SUMS).slice(0, -9), /damaged or cut short/],
    [linkOf({ ...SUMS, version: 2 }), /version 2/],
    [linkOf(unfit), /Page 2 .*other puzzle/],
  ]) {
    await page.goto("about:blank");
    await page.goto(app.site + link);
    await expect(app.notice).toContainText(told);
  }
  expect(await stored(page)).toEqual({});
});

test("a whole number is an answer however it is written, and anything else is said to be none", async ({
  app,
  page,
}) => {
  const pages = [pageOf("city", TOWN, { kind: "answer" }), pageOf("city", TOWN, { kind: "table" })];
  const warning = page.getByTestId("task").getByRole("alert");
  await page.goto(app.site + linkOf(homeworkOf("00000000000000f6", "Numbers", pages)));
  await signIn(app, "Ann");
  for (const [typed, numbers] of [["2.5"], ["1122.0", [1122]], ["1e"], ["1.2e3", [1200]], ["+7", [7]]]) {
    await numberField(app).clear();
    await numberField(app).pressSequentially(typed);
    await expect(warning).toHaveText(numbers ? [] : [/counts as no answer/]);
    expect(readCode(await takeCode(app)).tasks[0].answer?.numbers).toEqual(numbers);
  }
  await turnTo(app, 2);
  const entry = page.getByTestId("task").getByRole("textbox").first();
  await entry.fill("l");
  await expect(warning).toBeVisible();
  await expect(entry).toHaveAttribute("aria-invalid", "true");
  await entry.fill("1.0");
  await expect(warning).toHaveCount(0);
  await expect(page.getByTestId("homework-progress")).toHaveText("2 of 2 answered");
});

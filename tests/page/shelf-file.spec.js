// One export holds all that a person has made.
import { handInOf } from "../bench/hand-ins.js";
import {
  dropFiles,
  linkOf,
  notCounted,
  numberField,
  rightNumber,
  SUMS,
  signIn,
  tableOf,
  test,
  turnTo,
} from "./homework-support.js";
import { MyProgram, PYTHON_LADDER } from "./my-program-support.js";
import { download, expectPuzzle, stored } from "./sharing-support.js";
import { expect, fragment, TOWN } from "./support.js";

const json = JSON.stringify;
const shelfOf = (lists) => json({ format: "stepladder-shelf", version: 1, puzzles: [], ...lists });

async function newcomer({ site }, visitor) {
  const other = await visitor(site);
  await other.board.waitFor();
  return other;
}

test("drawings, programs, homework, hand-ins and answers go to another browser", async ({ app, page, visitor }) => {
  await page.goto(app.site + linkOf(SUMS));
  await signIn(app, "Me");
  await numberField(app).fill("17");
  await app.open();
  await dropFiles(app, { "town.txt": TOWN });
  await expect(app.answer).toHaveText("4");
  await dropFiles(app, { "mine.py": PYTHON_LADDER.source });
  await new MyProgram(app).expectSource(PYTHON_LADDER.source);
  await dropFiles(app, {
    sums: json(SUMS),
    early: json(handInOf(SUMS, "Ann", rightNumber)),
    late: json(handInOf(SUMS, "Ann", () => undefined, 1790000900000)),
    cut: json(handInOf(SUMS, "Cy", rightNumber)).slice(0, -40),
  });
  await app.press("Count this one");
  const csv = await download(app, "Export CSV");
  await app.press("Close", "Saved");
  const file = { "shelf.json": String((await download(app, "Export everything")).bytes) };

  const other = await newcomer(app, visitor);
  await other.press("Mark homework");
  await expect(other.dialog).toContainText("No homework has been set");
  await dropFiles(other, file);
  await expect(other.notice).toHaveText(
    "Added 1 homework, 2 hand-ins, 1 note of a damaged hand-in, 1 answer sheet, 1 program, 1 drawing.",
  );
  await expect.poll(() => tableOf(other)).toEqual([["Ann", "right", "right"]]);
  await expect(notCounted(other)).toHaveText([/^Cy.*damaged/, /more than once/]);
  expect((await download(other, "Export CSV")).bytes).toEqual(csv.bytes);
  await other.open();
  await expectPuzzle(other, TOWN);
  await other.press("Ladder", "My program");
  await new MyProgram(other).expectSource(PYTHON_LADDER.source);

  const before = await stored(other.page);
  await dropFiles(other, file);
  await expect(other.notice).toContainText("Nothing was added.");
  expect(await stored(other.page)).toEqual(before);
  await other.page.goto(app.site + linkOf(SUMS));
  await other.press("Go on as Me");
  await expect(numberField(other)).toHaveValue("17");
});

test("an import replaces no answer, crowds out no drawing, and counts what is damaged", async ({ app, page }) => {
  await page.goto(app.site + linkOf(SUMS));
  await signIn(app, "Me");
  await numberField(app).fill("17");
  await app.open();
  const answers = { 0: { numbers: [5] }, 1: { numbers: [6] } };
  const drawing = (_, at) => ({ name: "", link: fragment("ladder", `2 0 ${at + 1}`), savedAt: at });
  await dropFiles(app, {
    "shelf.json": shelfOf({
      work: [{ homework: SUMS.id, student: "me", page: 0, answers, savedAt: 1 }, { homework: "../x" }],
      drawings: Array.from({ length: 45 }, drawing),
      programs: [{ kind: "city", language: "cobol", source: "", savedAt: 1 }],
      handIns: "none",
    }),
  });
  await expect(app.notice).toHaveText(
    /^Added 1 answer sheet, 45 drawings\. Answer sheets with other answers.*: 1\. Hand-ins damaged.*: 1\. Answer sheets damaged.*: 1\. Programs damaged.*: 1\.$/,
  );
  await dropFiles(app, { "new.txt": "3 0 3" });
  await expectPuzzle(app, "3 0 3\n");
  await app.press("Saved");
  await expect(page.getByTestId("draft").locator("li")).toHaveCount(46);

  await page.goto(app.site + linkOf(SUMS));
  await expect(numberField(app)).toHaveValue("17");
  await turnTo(app, 2);
  await expect(numberField(app)).toHaveValue("6");
});

test("an entry that is saved in My program keeps the program as it was", async ({ app, page, visitor }) => {
  const mine = new MyProgram(app);
  await app.open();
  await dropFiles(app, { "mine.py": PYTHON_LADDER.source });
  await mine.expectSource(PYTHON_LADDER.source);
  await app.press("Saved");
  await page.getByLabel("Name for the puzzle").fill("First try");
  await app.press("Save");
  await expect(page.getByTestId("shelf")).toContainText("My program");
  await app.press("Close");
  await mine.editor.click();
  await app.keys("ControlOrMeta+Home");
  await page.keyboard.type("# later\n");
  await app.press("Saved");
  const { bytes } = await download(app, "Export everything");

  const other = await newcomer(app, visitor);
  await dropFiles(other, { "shelf.json": String(bytes) });
  await other.press("Saved");
  for (const each of [app, other]) {
    await each.page.getByRole("button", { name: /^First try/ }).click();
    await expect(new MyProgram(each).editor).toHaveText(/^n, m, h = /);
    await each.press("Back", "My program");
    await expect(new MyProgram(each).editor).toHaveText(/^# later/);
  }
});

test("an import neither takes the place of the user's own work nor crowds it out", async ({ app, page }) => {
  await app.open();
  await dropFiles(app, { "own.txt": "5 0 9" });
  await expectPuzzle(app, "5 0 9\n");
  const newer = (rows) => ({ name: "", link: fragment("ladder", `2 0 ${rows + 1}`), savedAt: Date.now() + 1000 });
  const drawings = Array.from({ length: 40 }, (_, rows) => newer(rows));
  await dropFiles(app, { "s.json": JSON.stringify({ format: "stepladder-shelf", version: 1, puzzles: [], drawings }) });
  await expect(app.notice.last()).toContainText("Added 40 drawings");
  await app.open();
  await expectPuzzle(app, "5 0 9\n");
  await dropFiles(app, { "next.txt": "6 0 9" });
  await expectPuzzle(app, "6 0 9\n");
  await app.press("Saved");
  await expect(page.getByTestId("draft").locator("li")).toHaveCount(42);
});

test("a file to pass on holds nobody's answers", async ({ app, page }) => {
  await page.goto(app.site + linkOf(SUMS));
  await signIn(app, "Ann");
  await numberField(app).fill("17");
  await app.press("Switch student", "Leave the homework", "Saved");
  await page.getByLabel("Name for the puzzle").fill("For all");
  await app.press("Save");
  await expect(page.getByTestId("shelf")).toContainText("For all");
  const passed = String((await download(app, "Export puzzles and lessons only")).bytes);
  expect(passed).toContain("For all");
  expect(passed).not.toContain("Ann");
  expect(String((await download(app, "Export everything")).bytes)).toContain("Ann");
  await expect(app.notice).toContainText("holds students' names and answers");
});

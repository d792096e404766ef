// Homework and hand-ins that teachers and students already hold. See tests/data/homework-1/README.md.
import { decodeLink } from "../../dist/lib/wasm/stepladder.js";
import { data, dropFiles, pasteText, readCode, signIn, tableOf, takeCode, test } from "./homework-support.js";
import { download } from "./sharing-support.js";
import { expect } from "./support.js";

const frozen = (name) => data(`homework-1/${name}`);
const homework = JSON.parse(frozen("week-4.homework.json"));

test("frozen hand-ins get their marks, by the homework's file and by its link", async ({ app, visitor }) => {
  for (const name of ["week-4.homework.json", "link.txt"]) {
    const teacher = await visitor(app.site);
    await expect(teacher.board).toBeVisible();
    await dropFiles(
      teacher,
      Object.fromEntries([name, "kim.hand-in.json", "code.txt"].map((file) => [file, frozen(file)])),
    );
    await expect
      .poll(() => tableOf(teacher))
      .toEqual([
        ["3 12", "wrong", "blank", "right", "wrong", "blank"],
        ["김민수", "right", "right", "right", "right", "right"],
      ]);
  }
});

test("a student goes on from a frozen hand-in, on the same puzzles", async ({ app, page }) => {
  await page.goto(app.site + frozen("link.txt").trim());
  await signIn(app, "3  12");
  await pasteText(app, frozen("code.txt"));
  await expect(page.getByTestId("homework-progress")).toHaveText("3 of 5 answered");
  const asked = ({ tasks }) => tasks.map(({ puzzle, answer }) => [decodeLink(puzzle), answer]);
  expect(asked(readCode(await takeCode(app)))).toEqual(asked(readCode(frozen("code.txt"))));
});

test("the page gives the lesson its frozen id again", async ({ app }) => {
  await app.open();
  await dropFiles(app, { "week-4.lesson.json": JSON.stringify(homework.lesson) });
  await app.press("Set as homework");
  expect(String((await download(app, "Save as a file")).bytes)).toBe(frozen("week-4.homework.json"));
});

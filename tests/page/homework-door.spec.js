// Hand-ins that are brought to the homework's own page.
import { handInOf } from "../bench/hand-ins.js";
import {
  codeOf,
  dropFiles,
  linkOf,
  notCounted,
  numberField,
  pasteText,
  rightNumber,
  SUMS,
  signIn,
  tableOf,
  test,
} from "./homework-support.js";
import { stored } from "./sharing-support.js";
import { expect } from "./support.js";

const code = (student) => codeOf(handInOf(SUMS, student, rightNumber));
const brought = ({ page }) => page.getByTestId("brought");
const marked = (...students) => students.map((student) => [student, "right", "right"]);

async function comeToDoor({ page, site }) {
  await page.goto(site + linkOf(SUMS));
  await page.getByLabel("Your name or number").waitFor();
}

test("hand-ins at the door sign nobody in, and lead no student to the right answers", async ({ app, page }) => {
  await comeToDoor(app);
  await pasteText(app, `${code("Ann")}\n${code("Bo")}`);
  await expect(brought(app)).toContainText("of 2 students");
  await expect(app.button("Open the marking table")).toHaveCount(0);
  expect(await stored(page)).toEqual({});
});

test("a teacher who pastes codes at the door is led to the table", async ({ app }) => {
  await app.open();
  await dropFiles(app, { "the.json": JSON.stringify(SUMS), ann: code("Ann") });
  await expect.poll(() => tableOf(app)).toEqual(marked("Ann"));
  await comeToDoor(app);
  await pasteText(app, code("Ann"));
  await expect(brought(app)).toContainText("the hand-in of Ann");
  await pasteText(app, `${code("Bo")}\n[Cy] ${code("Cy").slice(0, -30)}`);
  await expect(brought(app)).toContainText("of 2 students");
  await app.press("Open the marking table");
  await expect.poll(() => tableOf(app)).toEqual(marked("Ann", "Bo"));
  await expect(notCounted(app)).toHaveText([/^\[Cy\].*cut short/]);

  // The same while the teacher tries the tasks.
  await comeToDoor(app);
  await signIn(app, "Teacher");
  await pasteText(app, code("Di"));
  await app.press("Open the marking table");
  await expect.poll(() => tableOf(app)).toEqual(marked("Ann", "Bo", "Di"));
});

test("a student gets their own latest hand-in out of many, and a damaged one is named", async ({ app }) => {
  const own = (number, madeAt) => JSON.stringify(handInOf(SUMS, "Bo", () => ({ numbers: [number] }), madeAt));
  await comeToDoor(app);
  await signIn(app, "Bo");
  await dropFiles(app, { "ann.txt": code("Ann"), old: own(1, 1), new: own(2, 2), "cut.json": own(3, 3).slice(0, -9) });
  await expect(numberField(app)).toHaveValue("2");
  await expect(app.notice).toHaveText([/Your work has been put in/, /^cut\.json: This hand-in is damaged/]);
});

test("a damaged lesson or shelf that comes with a homework is named at the door", async ({ app, page }) => {
  for (const cut of [
    JSON.stringify(SUMS.lesson).slice(0, -9),
    '{"format":"stepladder-shelf","version":1,"puzzles":[',
  ]) {
    await app.open();
    await dropFiles(app, { "cut.json": cut, "the.json": JSON.stringify(SUMS) });
    await page.getByLabel("Your name or number").waitFor();
    await expect(app.notice).toContainText("cut.json");
  }
});

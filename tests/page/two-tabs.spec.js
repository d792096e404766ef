// What one tab stores, another shows, and never writes over.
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
} from "./homework-support.js";
import { download } from "./sharing-support.js";
import { App, expect } from "./support.js";

const json = JSON.stringify;
const good = (student, madeAt) => json(handInOf(SUMS, student, rightNumber, madeAt));

async function otherTab({ page, site }, fragment = "") {
  const other = new App(await page.context().newPage(), site);
  await other.page.goto(site + fragment);
  return other;
}

test("two tables have the same students, choices and CSV", async ({ app }) => {
  const late = json(handInOf(SUMS, "Ann", () => ({ numbers: [999] }), 1790000900000));
  await app.open();
  await dropFiles(app, { "sums.json": json(SUMS), early: good("Ann"), late, cut: good("Cy").slice(0, -40) });
  await expect.poll(() => tableOf(app)).toEqual([["Ann", "wrong", "wrong"]]);
  const other = await otherTab(app);
  await other.press("Mark homework");
  await expect(notCounted(other)).toHaveCount(2);

  await app.press("Count this one");
  await expect.poll(() => tableOf(other)).toEqual([["Ann", "right", "right"]]);
  await app.press("Dismiss");
  await expect(notCounted(other)).toHaveText([/more than once/]);
  await dropFiles(other, { bo: good("Bo") });
  await expect.poll(() => tableOf(app)).toHaveLength(2);
  await expect(notCounted(app)).toHaveText([/more than once/]);

  // A table that was closed meanwhile catches up too.
  await other.keys("Escape");
  await app.press("Count this one");
  await other.press("Mark homework");
  await expect.poll(async () => (await tableOf(other))[0]).toEqual(["Ann", "wrong", "wrong"]);
  expect((await download(other, "Export CSV")).bytes).toEqual((await download(app, "Export CSV")).bytes);

  await app.press("Remove from this browser");
  await expect(other.dialog).toContainText("No homework has been set");
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => tableOf(other)).toHaveLength(2);
});

test("a deleted lesson that another tab goes on writing is back, with the newer text", async ({ app, page }) => {
  await app.open();
  await app.press("Write a lesson");
  await page.getByLabel("Title").fill("Old");
  const other = await otherTab(app);
  await other.press("Saved", "Delete the lesson");
  await expect(other.button("Undo: bring back Old")).toBeVisible();
  await page.getByLabel("Title").fill("New");
  await expect(other.page.getByTestId("saved-lessons").locator("li")).toHaveText([/^New/]);
  await other.press("Delete the lesson", "Undo: bring back New");
  await expect(other.page.getByTestId("saved-lessons").locator("strong")).toHaveText(["New"]);
  await expect(page.getByLabel("Title")).toHaveValue("New");
});

test("Undo in a lesson takes back this tab's change, and never another's", async ({ app, page }) => {
  await app.open();
  await app.press("Write a lesson", "Add this moment");
  await page.getByLabel("Title").fill("Old");
  const other = await otherTab(app);
  await other.press("Saved", "Edit Old");
  await other.page.getByLabel("Title").fill("New");
  await expect(page.getByLabel("Title")).toHaveValue("New");
  await page.getByLabel("Caption", { exact: true }).fill("Mine");
  await expect(other.page.locator(".page-summary")).toContainText("Mine");
  for (const [button, title] of [
    ["Undo in the lesson", "Old"],
    ["Redo in the lesson", "New"],
  ]) {
    await other.press(button);
    await expect(page.getByLabel("Title")).toHaveValue(title);
    await expect(page.getByLabel("Caption", { exact: true })).toHaveValue("Mine");
    await expect(other.button(button)).toBeDisabled();
  }
});

test("Undo of a student's removed work keeps what they have answered since", async ({ app, page }) => {
  await page.goto(app.site + linkOf(SUMS));
  await signIn(app, "Ann");
  await numberField(app).fill("1");
  const other = await otherTab(app, linkOf(SUMS));
  await signIn(other, "Ann");
  await app.press("Hand in", "Remove my work from it");
  await expect(app.notice).toContainText("has been removed");
  await numberField(other).fill("2");
  await expect(app.button("Go on as Ann")).toBeVisible();
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await app.press("Go on as Ann");
  await expect(numberField(app)).toHaveValue("2");
});

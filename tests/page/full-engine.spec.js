// The page while the engine's second module is slow to come, or does not come.
import { linkOf, pageOf, SUMS } from "./homework-support.js";
import { lessonOf, linkTo, openLink } from "./lessons-support.js";
import { expect, LADDER, test } from "./support.js";

const FULL = /stepladder_bg[^/]*\.wasm$/;
const LESSON = lessonOf([pageOf("ladder", LADDER, undefined, "Follow a token.")]);

test("the shelf stays open, and says that its lessons could not be fetched", async ({ app, page }) => {
  await openLink(app, linkTo(LESSON));
  await app.press("Keep under Saved", "Leave the lesson");
  await expect(page).not.toHaveURL(/lesson/);
  await page.route(FULL, (route) => route.abort());
  await page.reload();
  await app.press("Saved");
  await expect(app.dialog).toContainText("could not be fetched");
  await app.dialog.getByLabel("Name").fill("Mine");
  await app.keys("Enter");
  await expect(app.dialog.getByTestId("shelf")).toContainText("Mine");
});

test("a lesson that could not be fetched opens on a reload", async ({ app, page }) => {
  await openLink(app, linkTo(LESSON));
  await expect(page).toHaveURL(/lesson=/);
  await page.route(FULL, (route) => route.abort());
  await page.reload();
  await expect(app.notice).toContainText("could not be fetched");
  await page.unroute(FULL);
  await app.press("Reload");
  await expect(page.getByTestId("lesson")).toContainText("Follow a token.");
});

test("a link to homework says that it is loading", async ({ app, page }) => {
  const asked = new Promise((resolve) => page.route(FULL, resolve));
  await page.goto(app.site + linkOf(SUMS));
  await expect(page.getByText("Loading…")).toBeVisible();
  await (await asked).continue();
  await expect(page.getByRole("heading", { name: "Sums" })).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("a lesson or its editor that arrives late leaves an open menu open", async ({ app, page }) => {
  const beginnings = {
    lesson: () => openLink(app, linkTo(LESSON)).then(() => expect(page).toHaveURL(/lesson=/)),
    "lesson-editor": () => app.press("Leave the lesson", "Write a lesson", "Add this moment"),
  };
  for (const [part, begin] of Object.entries(beginnings)) {
    await begin();
    await page.getByTestId(part).waitFor();
    const asked = new Promise((resolve) => page.route(FULL, resolve, { times: 1 }));
    await page.reload();
    await app.press("Learn");
    await (await asked).continue();
    await page.getByTestId(part).waitFor();
    await app.picture();
    await expect(app.button("Compare")).toBeVisible();
    await app.keys("Escape");
  }
});

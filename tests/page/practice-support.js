// What the tests of the activities share.
import { App, expect, fragment } from "./support.js";

/** Opens a link whose setting is written by hand. */
export async function openWith(app, kind, text, setting, options = {}) {
  await app.page.goto("about:blank");
  await app.page.goto(`${app.site}#${fragment(kind, text, options, "0", setting)}`);
  await app.board.waitFor();
}

export async function settled(app) {
  await app.activity.locator(".activity-body > *").first().waitFor();
  await expect(app.page.locator(".job.running")).toHaveCount(0);
}

const seen = async (app) => [await app.activity.innerText(), ...(await app.sentence.allTextContents())];

/** The activity stays as it is now, by every way of leaving it and coming back. */
export async function expectKept(app, browser, [here, other] = ["Ladder", "City"]) {
  const { page } = app;
  await settled(app);
  const link = await app.link();
  const before = await seen(app);
  const expectSame = (again, message) => expect.poll(() => seen(again), { message }).toEqual(before);

  await app.press("Present");
  await expect(app.activity).toBeVisible();
  await app.press("Stop presenting");
  await expectSame(app, "presenting");

  await app.press(other, here);
  await expectSame(app, "a switch of puzzle");

  await page.reload();
  await expectSame(app, "a reload");

  await app.press("Back");
  await expect(app.activity).toHaveCount(0);
  await page.goBack();
  await expectSame(app, "the browser's Back");

  await app.press("Saved");
  await page.getByLabel("Name for the puzzle").fill("kept");
  await app.press("Save");
  await app.open("city", "1 1\n0\n");
  await app.press("Saved");
  await page.getByRole("button", { name: /^kept/ }).click();
  await expectSame(app, "the shelf");

  const fresh = new App(await browser.newPage(), app.site);
  await fresh.page.goto(link);
  await expectSame(fresh, "a link");
  await fresh.page.close();
}

// What someone sees who has never been here.
import { emptyCity, expect, LADDER, test } from "./support.js";

const TINY_LADDER = "3 1 3\n2 2\n";
const TINY_CITY = emptyCity(2, 3);

async function arrive({ page, site, activity }) {
  await page.goto(site);
  await expect(activity.getByRole("status")).not.toBeEmpty();
}

test("a ladder is repaired by hand, then by the computer, then with its tree and its code", async ({ app, page }) => {
  const [tree, code] = [page.getByTestId("tree"), page.getByTestId("code")];
  await arrive(app);
  await expect(page.getByTestId("goal")).toContainText("every token comes home");
  await expect(app.sentence).toHaveText("Token 2 ends on line 3: it misses.");
  for (const absent of [app.dialog, app.answer, tree, code, app.button("Next step")])
    await expect(absent).toHaveCount(0);
  for (const [spot, said] of [
    [[2, 2], "there already"],
    [[2, 1], "would touch"],
    [[1, 1], "still misses"],
    [[3, 2], "every token comes home."],
  ]) {
    await expect(app.button("Watch a computer do it")).toHaveCount(0);
    await app.click("ladder", TINY_LADDER, spot);
    await expect(app.activity.getByRole("status")).toContainText(said);
  }
  await app.press("Watch a computer do it", "Last step");
  await expect(app.sentence).toContainText("the answer is 1");
  await app.press("Continue");
  await expect(tree).toBeVisible();
  await expect(code).toHaveCount(0);
  await page.reload();
  await app.press("Continue");
  await expect(code.locator("[aria-current]")).toContainText("for each number of rungs");
  await app.press("Try it on a larger one");
  await expect(app.answer).toHaveText("2");
  await expect(page.getByLabel("Speed").locator(":checked")).toHaveText("2 per s");
});

test("the token falls by itself, and the computer plays by itself", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await arrive(app);
  await expect(app.sentence).toHaveText("Token 2 ends on line 3: it misses.");
  await app.click("ladder", TINY_LADDER, [1, 2]);
  await app.press("Watch a computer do it");
  await expect(app.button("Pause")).toBeVisible();
});

test.describe("on a phone, in Korean", () => {
  test.use({ viewport: { width: 360, height: 640 }, locale: "ko-KR" });

  test("a city's three routes are traced by hand, and one that is repeated counts once", async ({ app, page }) => {
    await arrive(app);
    await app.press("도시");
    const said = app.activity.getByRole("status");
    await expect(said).toContainText("경로를 그려");
    const trace = (...cells) => app.click("city", TINY_CITY, ...cells, [1, 2]);
    await trace([1, 1], [1, 0], [1, 1]);
    await expect(said).toContainText("1개를 찾았습니다");
    await trace([1, 0], [1, 1]);
    await expect(said).toContainText("이미 찾은");
    await trace([0, 1], [1, 1]);
    await trace([0, 1], [0, 2]);
    await expect(said).toContainText("경로는 3개");
    for (const name of ["컴퓨터가 푸는 것 보기", "계속", "계속", "더 큰 문제로 해 보기"]) {
      for (const part of [page.getByTestId("goal"), app.button(name)])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await app.press(name);
    }
    await expect(app.answer).toBeVisible();
  });
});

test("it can be left at once, and stands in the way of neither a return nor a link", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await expect(app.answer).toHaveText("2");
  await page.goto("about:blank");
  await arrive(app);
  await app.press("Skip this");
  await expect(app.answer).toHaveText("2");
  await page.goto("about:blank");
  await page.goto(app.site);
  await expect(app.answer).toHaveText("2");
  await app.press("Start here");
  await expect(app.activity).toContainText("Add one rung");
});

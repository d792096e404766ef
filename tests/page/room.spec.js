// The board and the program share the screen, at every size.
import { emptyCity, expect, LADDER, TOWN, test } from "./support.js";

const SIZES = { phone: [390, 780], sideways: [844, 390], laptop: [1366, 650], projector: [1920, 1080] };
const CONTROLS = "button, input, select, textarea, a[href], .divider";

const resize = (page, [width, height]) => page.setViewportSize({ width, height });

/** The lines of the listing that are wholly in sight. */
async function linesShown(page) {
  await page.getByTestId("code").locator(".cm-line, li").first().waitFor();
  return page.getByTestId("code").evaluate((code) => {
    const { top, bottom } = code.getBoundingClientRect();
    const lines = [...code.querySelectorAll(".cm-line, li")].map((line) => line.getBoundingClientRect());
    return lines.filter((line) => line.top >= top && line.bottom <= Math.min(bottom, innerHeight)).length;
  });
}

test("a laptop shows 10 lines of a program over its tree, and 10 on a lesson's page", async ({ app, page }) => {
  await resize(page, SIZES.laptop);
  await app.open();
  await app.press("Python");
  await page.locator(".cm-line").first().waitFor();
  expect(await linesShown(page)).toBeGreaterThanOrEqual(10);
  for (const id of ["ladder-backtracking", "city-memo"]) {
    await app.press("Lessons");
    await page.locator(`[data-lesson=${id}]`).click();
    await expect(page.getByTestId("lesson")).toContainText("1 of");
    await expect.poll(() => linesShown(page), id).toBeGreaterThanOrEqual(10);
  }
});

test("the first screen of either puzzle has at most 30 controls", async ({ app, page }) => {
  await resize(page, SIZES.laptop);
  await app.open();
  for (const kind of ["Ladder", "City"]) {
    await app.press(kind);
    await linesShown(page);
    expect(await page.locator(CONTROLS).filter({ visible: true }).count(), kind).toBeLessThanOrEqual(30);
  }
});

test("the divider is dragged or moved by keys, is remembered, and either side can fill the window", async ({
  app,
  page,
}) => {
  const width = async () => (await app.board.boundingBox()).width;
  const divider = page.getByRole("separator", { name: "Divider" });
  const dragTo = async (x) =>
    app.drag([await divider.boundingBox().then((box) => ({ x: box.x, y: 300 })), { x, y: 300 }]);
  await resize(page, SIZES.laptop);
  await app.open();
  await dragTo(400);
  await page.reload();
  expect(await width()).toBeCloseTo(400, -1);
  await divider.press("ArrowRight");
  expect(await width()).toBeCloseTo(468, -1);
  await app.expectStep(0);
  await dragTo(1360);
  expect(await width()).toBeGreaterThan(1340);
  await app.press("Program only");
  await expect(app.board).toBeHidden();
  expect((await page.getByTestId("code").boundingBox()).width).toBeGreaterThan(1340);
  await app.press("Program only");
  expect(await width()).toBeCloseTo(468, -1);
});

for (const [name, size] of Object.entries(SIZES)) {
  test(`on a ${name} the board stays in sight and still, and nothing covers a control`, async ({ app, page }) => {
    await resize(page, size);
    await app.open("city", TOWN, { algorithm: "memo" });
    const box = await app.board.boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThan(220);
    for (let step = 0; step < 12; step++) {
      await app.keys("PageDown");
      await expect(page.getByTestId("code").locator("[aria-current]")).toBeInViewport();
      expect(await app.board.boundingBox()).toEqual(box);
      expect(await app.sentence.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThanOrEqual(1);
    }
    await app.keys("End", "o");
    const notice = await app.notice.boundingBox();
    for (const control of await page.locator(CONTROLS).filter({ visible: true }).all()) {
      const { x, y, width, height } = await control.boundingBox();
      const apart =
        x >= notice.x + notice.width ||
        x + width <= notice.x ||
        y >= notice.y + notice.height ||
        y + height <= notice.y;
      expect(apart, await control.evaluate((element) => element.outerHTML)).toBe(true);
    }
    await app.press("Why?");
    for (const part of [app.board, app.activity]) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual(size);
  });
}

test("a notice goes when it stops being true", async ({ app, page }) => {
  const map = emptyCity(4, 5);
  await app.open("city", map);
  await app.press("Fill a rectangle");
  await app.click("city", map, [1, 1]);
  await expect(app.notice).toContainText("opposite corner");
  await app.click("city", map, [2, 2]);
  expect(await app.notice.count()).toBe(0);
  await page.goto(`${app.site}#v1/city`);
  await expect(app.notice).toContainText("damaged");
  await app.press("Undo");
  expect(await app.notice.count()).toBe(0);
});

test("presenting shows the code on request, and a comparison in large type with its counts", async ({ app, page }) => {
  const typeSize = () => app.sentence.first().evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  await resize(page, SIZES.projector);
  await app.open("ladder", LADDER);
  await app.press("Present");
  await expect(page.getByTestId("code")).toHaveCount(0);
  const alone = await typeSize();
  await app.press("Show the code");
  await expect(page.getByTestId("code")).toBeVisible();
  await app.press("Stop presenting", "Compare", "Present");
  await expect(page.getByTestId("counts")).toBeInViewport();
  expect(await typeSize()).toBeGreaterThan(alone * 0.8);
});

test("a small phone shows each lesson's whole title, and the array or the trees that its page is about", async ({
  app,
  page,
}) => {
  await resize(page, [360, 640]);
  const openAt = async (id, turns) => {
    await app.press("Lessons");
    await page.locator(`[data-lesson=${id}]`).click();
    await app.press(...Array(turns).fill("Continue"));
    const place = page.getByTestId("lesson").getByText(`${turns + 1} of`);
    await expect(place, "what follows the title").toBeInViewport({ ratio: 1 });
  };
  await app.open();
  await openAt("ladder-storing", 0);
  await expect(page.getByRole("table", { name: "rung" })).toBeInViewport({ ratio: 0.95 });
  await openAt("ladder-cycles", 3);
  await expect(page.getByTestId("tree")).toHaveCount(2);
  for (const tree of await page.getByTestId("tree").all()) {
    await expect(tree).toBeInViewport({ ratio: 0.95 });
    expect((await tree.boundingBox()).height).toBeGreaterThan(120);
  }
  await openAt("ladder-deepening", 1);
  const chart = page.getByRole("img", { name: "then time out" });
  await chart.scrollIntoViewIfNeeded();
  await expect(chart).toBeInViewport({ ratio: 0.95 });
  await app.press("City");
  await openAt("city-edges", 1);
  await openAt("city-direction", 4);
  await expect(page.getByTestId("task")).toHaveAttribute("aria-busy", "false");
  await app.picture();
  await expect(page.getByText("Now a whole table")).toBeInViewport();
});

test("a tree's buttons stand beside it", async ({ app, page }) => {
  await resize(page, [360, 640]);
  await app.open("ladder", LADDER, {}, "9", "tab=calls");
  const button = await page.locator(".panel").getByRole("button", { name: "Zoom in" }).boundingBox();
  const tree = await page.getByTestId("tree").boundingBox();
  expect(button.x).toBeGreaterThanOrEqual(tree.x + tree.width);
});

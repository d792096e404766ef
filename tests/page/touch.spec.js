// A phone, 360 pixels wide.
import { cityText, emptyCity, expect, test } from "./support.js";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

/** Each frame is where the fingers are. */
async function touch(page, first, ...frames) {
  const session = await page.context().newCDPSession(page);
  const send = (type, fingers) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((point, id) => ({ ...point, id })) });
  await send("touchStart", first);
  for (const fingers of frames) await send("touchMove", fingers);
  await send("touchEnd", []);
}

async function tapSpot(app, kind, text, spot) {
  await app.board.scrollIntoViewIfNeeded();
  const [{ x, y }] = await app.locate(kind, text, spot);
  await app.page.touchscreen.tap(x, y);
}

test("a ladder is drawn, stepped through and quizzed by touch", async ({ app, page }) => {
  const blank = "3 0 4\n";
  await app.open("ladder", blank);
  await tapSpot(app, "ladder", blank, [1, 1]);
  await expect(app.answer).toHaveText("1");
  const [from, to] = await app.locate("ladder", blank, [1, 1], [2, 2]);
  await touch(page, [from], [to]);
  await expect(app.button("Next step")).toBeInViewport();
  await app.button("Next step").tap();
  await expect(app.sentence).toContainText("token 2 ends on line 3");
  await app.tap("Quiz");
  await expect(app.question).toContainText("Which slot");
  await tapSpot(app, "ladder", blank, [1, 1]);
  await app.button("Next question").tap();
  await page.getByLabel("Your answer").fill("2");
  await app.button("Answer").tap();
  await expect(page.getByTestId("score")).toHaveText("Score: 2 of 2");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("one finger paints a city, and two zoom it without painting", async ({ app, page }) => {
  const map = emptyCity(5, 5);
  await app.open("city", map);
  await app.showTab("Input");
  await app.board.scrollIntoViewIfNeeded();
  const [start, end, centre, beside] = await app.locate("city", map, [1, 0], [1, 3], [2, 2], [2, 3]);
  await touch(page, [start], [end]);
  await expect(app.textBox).toHaveValue(cityText("00000 11110 00000 00000 00000"));
  const apart = (reach) => [-reach, reach].map((offset) => ({ x: centre.x + offset, y: centre.y }));
  await touch(page, apart(20), apart(40), apart(60));
  // Enlarged, the middle cell covers the place where its neighbour was.
  await touch(page, [beside]);
  await expect(app.textBox).toHaveValue(cityText("00000 11110 00100 00000 00000"));
});

test("a lesson's words come into view, clear of the transport", async ({ app, page }) => {
  const bottom = async (element) => element.boundingBox().then(({ y, height }) => y + height);
  await app.open();
  await app.tap("Lessons");
  await page.locator("[data-lesson=ladder-rules]").tap();
  const { y: transportTop } = await page.getByRole("region", { name: "Steps" }).boundingBox();
  await expect.poll(() => bottom(page.getByText("A token starts at the top"))).toBeLessThanOrEqual(transportTop);
  await expect(app.board).toBeInViewport({ ratio: 0.5 });
});

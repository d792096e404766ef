// What the canvas shows: the view, and the picture at rest.
import { cityText, emptyCity, expect, LADDER, TOWN, test } from "./support.js";

for (const [kind, text, algorithm, spot] of [
  ["ladder", LADDER, "backtracking", [3, 1]],
  ["ladder", LADDER, "cycles", [3, 1]],
  ["city", TOWN, "table", [0, 2]],
  ["city", TOWN, "memo", [0, 2]],
  ["city", TOWN, "dfs", [0, 2]],
]) {
  test(`at rest, the picture of ${algorithm} does not depend on the way there`, async ({ app, page }) => {
    await app.open(kind, text, { algorithm }, "6");
    const linked = await app.picture();
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await app.click(kind, text, spot);
    await app.press("Undo", "Zoom in", "Last step", "Fit", "Why?", "Back", "First step");
    expect(await app.picture()).not.toBe(linked);
    await app.keys(...Array(7).fill("PageDown"), "PageUp", "PageUp", "PageDown");
    await expect.poll(() => app.picture()).toBe(linked);
  });
}

test("a step is animated, unless motion is reduced", async ({ app, page }) => {
  const framesOfNextStep = () =>
    app.button("Next step").evaluate(async (button) => {
      const frames = new Set();
      button.click();
      for (let frame = 0; frame < 5; frame++) {
        await new Promise(requestAnimationFrame);
        frames.add(document.querySelector("[data-testid=board]").toDataURL());
      }
      return frames.size;
    });
  await app.open("ladder", LADDER);
  await app.picture();
  expect(await framesOfNextStep()).toBe(1);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.press("First step");
  expect(await framesOfNextStep()).toBeGreaterThan(1);
});

test("the wheel zooms about the pointer, a drag pans, and Fit undoes both", async ({ app, page }) => {
  const map = emptyCity(5, 5);
  // In a taller window these few cells would already be near their largest size.
  await page.setViewportSize({ width: 1366, height: 560 });
  await app.open("city", map);
  await app.showTab("Input");
  const fitted = await app.picture();
  const [centre, beside] = await app.locate("city", map, [2, 2], [2, 3]);
  const cell = beside.x - centre.x;
  await page.mouse.move(centre.x, centre.y);
  await page.mouse.wheel(0, -400);
  await app.picture();
  await app.drag([beside]);
  await expect(app.textBox).toHaveValue(cityText("00000 00000 00100 00000 00000"));
  await app.press("Undo", "Pan");
  await app.drag([centre, { x: centre.x, y: centre.y - 2 * cell }]);
  await app.press("Blocked");
  await app.drag([centre]);
  await expect(app.textBox).toHaveValue(cityText("00000 00000 00000 00100 00000"));
  await app.press("Undo", "Fit");
  expect(await app.picture()).toBe(fitted);
});

test("the view follows the step only while asked to", async ({ app }) => {
  await app.open("city", emptyCity(60, 60));
  await app.press("Zoom in", "Zoom in", "Zoom in", "Follow the current step");
  const atStart = await app.picture();
  await app.press("Last step");
  const leftBehind = await app.picture();
  await app.press("First step");
  expect(await app.picture()).toBe(atStart);
  await app.press("Follow the current step", "Last step");
  expect(await app.picture()).not.toBe(leftBehind);
});

test.describe("at 2.5 device pixels to one", () => {
  test.use({ deviceScaleFactor: 2.5 });

  test("the canvas has a pixel for each, before and after a resize", async ({ app, page }) => {
    const ratio = () => app.board.evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
    await app.open("ladder", LADDER);
    await expect.poll(ratio).toBeCloseTo(2.5, 2);
    await page.setViewportSize({ width: 1100, height: 700 });
    await expect.poll(ratio).toBeCloseTo(2.5, 2);
    await app.showTab("Input");
    await app.click("ladder", LADDER, [5, 3]);
    await expect(app.textBox).toHaveValue("4 3 5\n1 3\n2 2\n4 1\n");
  });
});

test("on a zoomed city the step stays in sight through another algorithm, an undo, and Follow", async ({ app }) => {
  await app.open("city", emptyCity(500, 500), {}, "125000");
  // Smaller cells would bring up the close-up, which shows the step wherever it is.
  await app.press(...Array(11).fill("Zoom in"));
  await app.choose("Algorithm", "Depth-first search");
  await expect.poll(() => app.shows("current")).toBe(true);
  await app.press("Last step", "Previous step", "Undo");
  await expect.poll(() => app.shows("current")).toBe(true);
  await app.press("Follow the current step");
  await app.goTo("50%");
  await expect.poll(() => app.shows("current")).toBe(false);
  await app.press("Follow the current step");
  await expect.poll(() => app.shows("current")).toBe(true);
});

test("Show repair brings the repair into sight", async ({ app }) => {
  await app.open("ladder", "2 1 200\n1 1\n");
  await app.press(...Array(8).fill("Zoom in"), "Pan");
  const { x, y, width, height } = await app.board.boundingBox();
  const [low, high] = [y + height - 20, y + 20].map((level) => ({ x: x + width / 3, y: level }));
  for (let drags = 0; drags < 3; drags++) await app.drag([low, high]);
  await app.press("Show repair");
  await expect.poll(() => app.shows("good")).toBe(true);
});

// What matters is in sight, and nothing lies over it: on a phone, on a zoomed board and on a projector.
import { lessonOf, linkTo, openLink, ourLessons } from "./lessons-support.js";
import { MyProgram, PYTHON_CITY } from "./my-program-support.js";
import { cityText, emptyCity, expect, fragment, LADDER, TOWN, test } from "./support.js";

const linesInSight = (code) =>
  code.locator(".cm-line, li").evaluateAll(
    (lines) =>
      lines.filter((line) => {
        const { top, bottom } = line.getBoundingClientRect();
        return [top + 3, bottom - 3].every((y) => line.contains(document.elementFromPoint(innerWidth / 2, y)));
      }).length,
  );

const isWhole = (element) => element.scrollHeight <= element.clientHeight + 1;

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("long sentences are whole, and the board stands still", async ({ app }) => {
    const crossings = cityText("000 002 020");
    await app.open("city", crossings, {}, "0", "activity=compare&boards=2&left.algorithm=dfs&right.algorithm=table");
    await app.activity.getByRole("combobox").waitFor();
    const box = await app.board.last().boundingBox();
    await app.goTo(9);
    await expect(app.sentence.last()).toContainText("no turning there");
    expect(await app.sentence.last().evaluate(isWhole)).toBe(true);
    expect(await app.board.last().boundingBox()).toEqual(box);
  });

  test("the algorithm's name can be read beside a long answer", async ({ app }) => {
    await app.open("city", emptyCity(15, 15));
    await expect(app.answer).toHaveText("19945795");
    expect((await app.control("combobox", "Algorithm").boundingBox()).width).toBeGreaterThan(130);
  });

  test("My program shows several lines of code, before a check and after", async ({ app, page }) => {
    const mine = new MyProgram(app);
    await app.open("city", TOWN);
    await app.press("My program");
    await expect.poll(() => linesInSight(mine.editor)).toBeGreaterThanOrEqual(9);
    await page.goto("about:blank");
    await mine.replay(PYTHON_CITY);
    await expect.poll(() => linesInSight(mine.editor)).toBeGreaterThanOrEqual(6);
  });

  test("a lesson leaves room for the lines around the lit one", async ({ app, page }) => {
    await openLink(app, linkTo(lessonOf([ourLessons("ladder")[3].pages[1]])));
    await page.getByTestId("lesson").waitFor();
    await expect.poll(() => linesInSight(page.getByTestId("code"))).toBeGreaterThanOrEqual(2);
  });

  test("a large table keeps its numbers, and Check shows the entry that it names", async ({ app, page }) => {
    const filling = { view: fragment("city", emptyCity(6, 8)), text: {}, task: { kind: "table" } };
    await openLink(app, linkTo(lessonOf([filling])));
    const task = page.getByTestId("task");
    await task.getByRole("textbox").last().fill("5");
    await expect(task.getByRole("rowheader", { name: "5" })).toBeInViewport();
    await app.press("Check");
    const isInGrid = (field) => {
      const [inner, outer] = [field, field.closest(".task-grid")].map((each) => each.getBoundingClientRect());
      return inner.top >= outer.top && inner.left >= outer.left;
    };
    await expect.poll(() => task.locator("[aria-invalid=true]").evaluate(isInGrid)).toBe(true);
  });

  test("a mistake from the end of the list opens at its heading", async ({ app, page }) => {
    await app.open("city", TOWN);
    await app.press("Mistakes");
    await page.locator("[data-mistake]").last().click();
    await app.verdict.waitFor();
    await expect(app.activity.getByRole("heading", { level: 3 })).toBeInViewport();
  });

  test("a mistake shows the way to where it parts", async ({ app, page }) => {
    await app.open("city", TOWN);
    await app.press("Mistakes");
    await page.locator("[data-mistake=memo-without-direction]").click();
    await expect(page.getByRole("button", { name: "where they part" })).toBeInViewport({ ratio: 0.95 });
  });

  test("two ladders keep their rows apart over two trees", async ({ app, page }) => {
    await app.open("ladder", LADDER);
    await app.press("Compare", "Trees");
    await page.getByTestId("tree").first().waitFor();
    expect((await app.board.first().boundingBox()).height).toBeGreaterThan(120);
  });

  test("the faulty line stays in sight when the verdict is unfolded", async ({ app, page }) => {
    const mine = new MyProgram(app);
    await mine.replay(PYTHON_CITY);
    await expect(page.locator(".cm-line.fault")).toBeInViewport();
    await mine.verdict.getByText("Wrong answer").first().tap();
    await app.picture();
    await expect(page.locator(".cm-line.fault")).toBeInViewport({ ratio: 0.3 });
  });

  test("the note on a faulty line is in sight, however long the line", async ({ app, page }) => {
    await app.open("city", TOWN);
    await app.press("Mistakes");
    await page.locator("[data-mistake=subtracts-diagonal]").click();
    const fault = page.locator(".cm-line.fault");
    await expect(fault).toBeInViewport();
    const inSight = () => page.getByTestId("code").screenshot();
    const noted = await inSight();
    await fault.evaluate((line) => line.setAttribute("data-note", ""));
    expect((await inSight()).equals(noted)).toBe(false);
  });
});

test("beside a long answer, the modulus is whole on a small laptop", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("city", emptyCity(15, 15));
  await expect(app.answer).toHaveText("19945795");
  const unit = page.getByText(/^routes \(mod/);
  expect(await unit.evaluate((text) => text.scrollWidth <= text.clientWidth)).toBe(true);
  expect(await unit.evaluate(isWhole)).toBe(true);
});

test.describe("on a phone in Korean", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, locale: "ko-KR" });

  test("the algorithm's name has its full width beside a long answer", async ({ app }) => {
    await app.open("city", emptyCity(15, 15));
    await expect(app.answer).toHaveText("19945795");
    expect((await app.control("combobox", "알고리즘").boundingBox()).width).toBeGreaterThan(180);
  });
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: true });

  test("a tap on the close-up leaves the cell under it alone", async ({ app, page }) => {
    const city = emptyCity(30, 30);
    await app.open("city", city, {}, "800");
    const [covered, open] = await app.locate("city", city, [2, 27], [27, 2]);
    await app.picture();
    await page.touchscreen.tap(covered.x, covered.y);
    await page.touchscreen.tap(open.x, open.y);
    await app.showTab("Input");
    await expect(app.textBox).toHaveValue(/^[^1]*1[^1]*$/);
  });
});

test("a quiz on a large table says what the neighbours hold", async ({ app, page }) => {
  const choose = (all, some) => (some === 0 ? 1 : (choose(all - 1, some - 1) * all) / some);
  const written = (count) => count.toLocaleString("en");
  await app.open("city", emptyCity(15, 15), {}, "200");
  await app.press("Quiz");
  await expect(app.question).toContainText("Cell (13, 5)");
  await expect(page.getByTestId("given").getByRole("listitem")).toHaveText([
    `Cell (12, 5): free, down ${written(choose(16, 5))}, right ${written(choose(16, 4))}.`,
    `Cell (13, 4): free, down ${written(choose(16, 4))}, right ${written(choose(16, 3))}.`,
    "Cell (13, 5): free.",
    "Counts are kept modulo 20170805.",
  ]);
});

test("so does a lesson's prediction", async ({ app, page }) => {
  const asking = {
    view: fragment("city", emptyCity(15, 15), {}, "200"),
    text: {},
    task: { kind: "predict", ask: "counts" },
  };
  await openLink(app, linkTo(lessonOf([asking])));
  await expect(page.getByTestId("given")).toContainText("Cell (12, 5): free, down 4,368, right 1,820.");
});

test("on a zoomed city, Follow leads back from a new wall, and Undo shows what it undid", async ({ app }) => {
  const follow = app.button("Follow the current step");
  await app.open("city", emptyCity(500, 500), { algorithm: "dfs" }, "700");
  await app.press(...Array(11).fill("Zoom in"));
  await expect(follow).toHaveAttribute("aria-pressed", "true");
  const { x, y, width, height } = await app.board.boundingBox();
  await app.drag([{ x: x + width / 2, y: y + height / 2 }]);
  await app.expectStep(0);
  await expect.poll(() => app.shows("wall")).toBe(true);
  await expect(follow).toHaveAttribute("aria-pressed", "false");
  await app.press("Follow the current step");
  await expect.poll(() => app.shows("current")).toBe(true);
  await app.press("Undo");
  await expect.poll(() => app.shows("current")).toBe(false);
  await app.keys("Control+Shift+z");
  await expect.poll(() => app.shows("wall")).toBe(true);
});

test.describe("on a small projector", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("Present keeps the step of a zoomed city", async ({ app }) => {
    await app.open("city", emptyCity(500, 500), { algorithm: "dfs" }, "700");
    await app.press(...Array(11).fill("Zoom in"), "Present");
    await expect(app.button("Zoom in")).toBeHidden();
    await app.picture();
    expect(await app.shows("current")).toBe(true);
  });

  test("Compare's chart and counts fit, and its sentences are large beside trees", async ({ app, page }) => {
    for (const [kind, text] of Object.entries({ city: TOWN, ladder: LADDER })) {
      await app.open(kind, text);
      await app.press("Compare", "Present");
      for (const part of [page.getByTestId("counts"), app.activity.getByRole("img", { name: "then time out" })])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await app.press("Trees");
      await page.getByTestId("tree").first().waitFor();
      const size = await app.sentence.first().evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize));
      expect(size).toBeGreaterThan(20);
    }
  });

  test("a mistake's explanation and both sentences are whole", async ({ app, page }) => {
    await app.open("city", TOWN);
    await app.press("Mistakes");
    await page.locator("[data-mistake=subtracts-diagonal]").click();
    await page.getByRole("button", { name: "where they part" }).click();
    await app.press("Present");
    await expect(app.button("Next step")).toBeHidden();
    await expect(page.getByText("To leave out the routes")).toBeInViewport({ ratio: 0.99 });
    expect(await app.sentence.last().evaluate(isWhole)).toBe(true);
  });

  test("a clicker reaches the chart that a lesson speaks of", async ({ app, page }) => {
    await openLink(app, linkTo(lessonOf([{ ...ourLessons("ladder")[5].pages[1], until: undefined }])));
    const chart = app.activity.getByRole("img", { name: "then time out" });
    await chart.waitFor();
    await app.press("Present");
    await expect(app.button("Next step")).toBeHidden();
    await page.keyboard.press("PageDown");
    await expect(chart).toBeInViewport({ ratio: 0.95 });
  });

  test("a revealed repair is drawn on the board", async ({ app, page }) => {
    const task = { view: fragment("ladder", LADDER), text: { en: "Mend it." }, task: { kind: "repair" } };
    await openLink(app, linkTo(lessonOf([task])));
    await page.getByTestId("task-question").waitFor();
    await app.press("Present");
    await app.button("Reveal the answer").waitFor();
    // A cross marks each token that misses its home.
    await expect.poll(() => app.shows("bad")).toBe(true);
    await app.keys("PageDown");
    await page.getByTestId("revealed").waitFor();
    await expect.poll(() => app.shows("bad")).toBe(false);
  });

  test("a revealed table is written on the board", async ({ app, page }) => {
    const task = { view: fragment("city", cityText("000 000 000")), text: { en: "Fill it." }, task: { kind: "table" } };
    await openLink(app, linkTo(lessonOf([task])));
    await page.getByTestId("task-question").waitFor();
    await app.press("Present");
    await app.button("Reveal the answer").waitFor();
    await app.board.evaluate((canvas) => {
      const context = canvas.getContext("2d");
      const write = context.fillText.bind(context);
      window.written = new Set();
      context.fillText = (text, ...place) => {
        window.written.add(text);
        write(text, ...place);
      };
    });
    await app.keys("PageDown");
    // Three routes reach the goal from each side, and no row or column has that number.
    await page.waitForFunction(() => window.written.has("3"));
  });
});

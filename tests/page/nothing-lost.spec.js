// No way through the page loses a drawing, or changes one unasked.
import { decodeLink, parse } from "../../dist/lib/wasm/stepladder.js";
import { CLIPBOARD_ACCESS, expectPuzzle, paste, stored } from "./sharing-support.js";
import { cityText, emptyCity, expect, fragment, TOWN, test } from "./support.js";

test.use(CLIPBOARD_ACCESS);

const MAP = emptyCity(4, 5);
const DRAWN = cityText("00000 01000 00000 00000");
const OTHER = cityText("000 020 000");

const hex = (puzzle) => Buffer.from(puzzle).toString("hex");
/** The puzzles that the shelf dialog lists. */
const reachable = async (page) =>
  Object.entries(await stored(page))
    .filter(([key]) => /\/(draft|sketch)\//.test(key))
    .map(([, record]) => hex(decodeLink(JSON.parse(record).link).puzzle));

async function draw(app) {
  await app.open("city", MAP);
  await app.click("city", MAP, [1, 1]);
  await expectPuzzle(app, DRAWN);
}

async function pasteInBox(app, text) {
  await app.showTab("Input");
  await app.textBox.selectText();
  await paste(app.page, text);
  await app.textBox.blur();
}

async function openExample(app, at = 1) {
  await app.press("Examples");
  await app.page.locator(".card").nth(at).click();
}

for (const [name, replace] of Object.entries({
  "a paste over its text": (app) => pasteInBox(app, OTHER).then(() => expect(app.answer).toHaveText("4")),
  Random: (app) => app.press("Random", "Generate"),
  Clear: (app) => app.press("Clear"),
  "a smaller size": (app) => app.press("Rows: one fewer", "Rows: one fewer", "Rows: one fewer"),
  "an example that is edited, and undone twice": async (app) => {
    await openExample(app);
    await app.press("Rows: one more");
    await app.closeMenu();
    await app.keys("Control+z", "Control+z");
  },
})) {
  test(`the drawing is under Recent after ${name}`, async ({ app, page }) => {
    await draw(app);
    await replace(app);
    await page.reload();
    await app.press("Saved");
    await page.getByTestId("draft").locator("strong").last().click();
    await expectPuzzle(app, DRAWN);
  });
}

for (const [name, clear] of Object.entries({
  "selecting it all": (app) => app.keys("ControlOrMeta+A"),
  "deleting it key by key": (app) => app.keys(...Array.from(DRAWN, () => "Backspace")),
})) {
  test(`a typed puzzle is under Recent after ${name} and typing another`, async ({ app, page }) => {
    await app.open("city", MAP);
    await app.showTab("Input");
    await app.textBox.selectText();
    await page.keyboard.type(DRAWN);
    await expect(app.answer).toHaveText("15");
    await clear(app);
    await page.keyboard.type(`${OTHER.slice(0, OTHER.indexOf("2"))}1`);
    await app.keys("Backspace");
    await page.keyboard.type(OTHER.slice(OTHER.indexOf("2")));
    await expect(app.answer).toHaveText("4");
    await app.press("Saved");
    await expect(page.getByTestId("draft").locator("strong")).toHaveCount(2);
    await page.getByTestId("draft").locator("strong").last().click();
    await expectPuzzle(app, DRAWN);
  });
}

for (const seed of [1, 2, 3]) {
  test(`every drawing can be reached after random actions (seed ${seed})`, async ({ app, page }) => {
    test.slow();
    let state = seed * 7919;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const shown = async () => hex(decodeLink(new URL(await app.link()).hash).puzzle);
    const ifThere = async (name) => (await app.button(name).count()) > 0 && app.press(name);
    // The lesson's page leaves out the menu that holds these.
    const outsideLesson = async (...names) => (await app.link()).includes("lesson=") || app.press(...names);
    const fresh = () => cityText(`0${below(3)}${below(3)}${below(3)} ${below(3)}${below(3)}${below(3)}0`);
    /** These work on the drawing itself, so what was there before may go. */
    const edits = [
      async () => {
        const { x, y, width, height } = await app.board.boundingBox();
        await app.drag([{ x: x + width * (0.4 + below(20) / 100), y: y + height * (0.4 + below(20) / 100) }]);
      },
      () => outsideLesson("Rows: one more").then(() => app.closeMenu()),
    ];
    const travels = [() => app.keys("Control+z"), () => app.keys("Control+y")];
    const departures = [
      () => outsideLesson("Random", "Generate"),
      () => outsideLesson("Clear"),
      () => paste(page, fresh()),
      async () => (await app.activity.count()) || pasteInBox(app, fresh()),
      () => openExample(app, below(4)),
      () => page.goto(`${app.site}#${fragment("city", fresh())}`),
      () => app.press("Compare"),
      () => app.press("Ladder", "City"),
      () => ifThere("Back to my drawing"),
      () => ifThere("Back"),
      () => page.reload(),
      () => app.press("Ladder").then(() => page.goBack()),
      async () => {
        await app.press("Lessons");
        await page.locator("[data-lesson=city-rules]").click();
        await page.getByTestId("lesson").waitFor();
      },
      () => ifThere("Leave the lesson"),
    ];

    await app.open("city", MAP);
    const made = new Set();
    let [now, isOwn] = [await shown(), false];
    for (let turn = 0; turn < 30 || made.size < 3; turn++) {
      const kind = [edits, edits, travels, departures, departures][below(5)];
      if (kind === departures && isOwn) made.add(now);
      await kind[below(kind.length)]();
      const before = now;
      now = await shown();
      if (now === before && kind !== departures) continue;
      // To go on drawing on a puzzle, or to undo on it, is the user's own change to it.
      if (kind !== departures) made.delete(before);
      isOwn = kind === edits || (isOwn && now === before);
    }
    if (isOwn) made.add(now);
    await page.reload();
    expect(await reachable(page)).toEqual(expect.arrayContaining([...made]));
  });
}

test("a double click deletes one entry, and each of many deletions can be undone", async ({ app, page }) => {
  const list = page.getByTestId("shelf");
  await app.open();
  await app.press("Saved");
  for (let count = 1; count <= 5; count++) {
    await page.getByLabel("Name for the puzzle").fill("same");
    await app.press("Save");
    await expect(list.locator("strong")).toHaveCount(count);
  }
  for (let left = 4; left >= 0; left--) {
    await app.button("Delete same").first().dblclick();
    await expect(list.locator("strong")).toHaveCount(left);
  }
  for (let count = 1; count <= 5; count++) await list.getByRole("button", { name: "Undo" }).first().click();
  await page.reload();
  await app.press("Saved");
  await expect(list.locator("strong")).toHaveCount(5);
});

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? "by touch" : "with a mouse", () => {
    test.use({ hasTouch });

    test("a typed size is taken when the board is pressed, and draws no streak", async ({ app, page }) => {
      await app.open("city", MAP);
      await app.showTab("Input");
      await (await app.unfold(app.control("spinbutton", "Rows"))).fill("10");
      const [cell] = await app.locate("city", MAP, [3, 1]);
      if (hasTouch) await page.touchscreen.tap(cell.x, cell.y);
      else await app.drag([cell, { x: cell.x + 1, y: cell.y }]);
      await expect(app.textBox).toHaveValue(/^10 5\n/);
      expect((await app.textBox.inputValue()).match(/\b1\b/g)?.length ?? 0).toBeLessThanOrEqual(1);
    });
  });
}

test("Escape abandons a rectangle's first corner, and a keyboard stroke", async ({ app, page }) => {
  await app.open("city", MAP);
  await app.showTab("Input");
  await app.press("Fill a rectangle");
  await app.click("city", MAP, [1, 1]);
  await app.keys("Escape");
  await expect(app.notice).toHaveCount(0);
  await app.click("city", MAP, [2, 2]);
  await app.press("Fill a rectangle");

  await app.board.focus();
  await app.keys("ArrowDown", "ArrowDown");
  await page.keyboard.down("Shift");
  await app.keys("ArrowRight", "ArrowRight");
  await expect(app.answer).not.toHaveText("35");
  await app.keys("Escape");
  await page.keyboard.up("Shift");
  await expect(app.answer).toHaveText("35");
  expect(parse("city", await app.textBox.inputValue())).toEqual(parse("city", MAP));
  await app.expectNoUndo();
});

test("a drawing that Undo brings back is the one that the next visit opens", async ({ app }) => {
  await draw(app);
  await app.open();
  await app.press("Clear", "Undo");
  await app.open();
  await expectPuzzle(app, DRAWN);
});

test("a stroke does not go on to a puzzle that is pasted during it", async ({ app, page }) => {
  await app.open("city", MAP);
  const [{ x, y }] = await app.locate("city", MAP, [1, 0]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await paste(page, OTHER);
  await expect(app.answer).toHaveText("4");
  await page.mouse.up();
  await expectPuzzle(app, OTHER);
});

test("a half-typed puzzle waits while another tab is shown", async ({ app }) => {
  await app.open("city", TOWN);
  await app.showTab("Input");
  await app.textBox.fill("3 3\n0 0 0\n0 1");
  await expect(app.textBox).toHaveAttribute("aria-invalid", "true");
  await app.showTab("Code");
  await app.showTab("Input");
  await expect(app.textBox).toHaveValue("3 3\n0 0 0\n0 1");
});

// Drawing each puzzle with a mouse.
import { City, cityText, emptyCity, expect, LADDER, Ladder, TOWN, test } from "./support.js";

const BLANK = "4 0 5\n";

async function openWithText(app, kind, text) {
  await app.open(kind, text);
  await app.showTab("Input");
}

async function stepThroughAndReload(app, trace, text) {
  await app.press("Last step");
  await app.expectStep(trace.length - 1n);
  await app.press("First step", "Next step", "Next step", "Next step", "Previous step");
  await app.expectStep(2);
  const [answer, sentence] = [await app.answer.textContent(), await app.sentence.textContent()];
  await app.page.reload();
  await app.expectStep(2);
  await expect(app.answer).toHaveText(answer);
  await expect(app.sentence).toHaveText(sentence);
  await app.showTab("Input");
  await expect(app.textBox).toHaveValue(text);
}

test("a ladder is drawn, answered, stepped through and reloaded", async ({ app }) => {
  await app.open("ladder", "4 1 5\n1 3\n");
  await app.expectStep(0);
  await app.press("Clear");
  await expect(app.answer).toHaveText("0");
  await app.click("ladder", BLANK, [1, 1]);
  await expect(app.answer).toHaveText("1");
  await app.click("ladder", BLANK, [2, 2]);
  await expect(app.answer).toHaveText("2");
  const drawn = "4 2 5\n1 1\n2 2\n";
  await stepThroughAndReload(app, Ladder.parse(drawn).trace(), drawn);
});

test("a city is drawn, answered, stepped through and reloaded", async ({ app }) => {
  await app.open("city", emptyCity(3, 4));
  await expect(app.answer).toHaveText("10");
  await app.click("city", TOWN, [2, 1]);
  await app.press("No turn");
  await app.click("city", TOWN, [1, 2]);
  await expect(app.answer).toHaveText(String(City.parse(TOWN).solve().answer));
  await stepThroughAndReload(app, City.parse(TOWN).trace(), TOWN);
});

test("a tap removes a rung, and adds none that would touch another", async ({ app }) => {
  await openWithText(app, "ladder", "4 2 5\n1 1\n3 2\n");
  await app.click("ladder", BLANK, [3, 1], [1, 1]);
  await expect(app.textBox).toHaveValue("4 1 5\n3 2\n");
  await app.press("Undo");
  await app.expectNoUndo();
});

test("a drag draws a rung in each row that it passes, and is one undo", async ({ app }) => {
  await openWithText(app, "ladder", BLANK);
  await app.drag(await app.locate("ladder", BLANK, [1, 2], [4, 2]));
  const drawn = "4 4 5\n1 2\n2 2\n3 2\n4 2\n";
  await expect(app.textBox).toHaveValue(drawn);
  await app.press("Undo");
  await expect(app.textBox).toHaveValue(BLANK);
  await app.press("Redo");
  await expect(app.textBox).toHaveValue(drawn);
});

test("a drag moves a rung, unless it would land against another", async ({ app }) => {
  await openWithText(app, "ladder", "4 2 5\n1 1\n3 2\n");
  await app.drag(await app.locate("ladder", BLANK, [1, 1], [3, 3]));
  await app.expectNoUndo();
  await app.drag(await app.locate("ladder", BLANK, [1, 1], [3, 3], [5, 3]));
  await expect(app.textBox).toHaveValue("4 2 5\n3 2\n5 3\n");
});

test("Escape abandons a drag", async ({ app, page }) => {
  await openWithText(app, "ladder", BLANK);
  const [from, to] = await app.locate("ladder", BLANK, [1, 1], [3, 1]);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await expect(app.answer).toHaveText("1");
  await app.keys("Escape");
  await page.mouse.up();
  await expect(app.answer).toHaveText("0");
  await expect(app.textBox).toHaveValue(BLANK);
});

test("hovering over a slot previews it, and leaves no mark", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  const pictures = [await app.picture()];
  for (const { x, y } of await app.locate("ladder", LADDER, [3, 1], [2, 1])) {
    await page.mouse.move(x, y);
    pictures.push(await app.picture());
  }
  expect(new Set(pictures).size).toBe(3);
  await page.mouse.move(0, 0);
  expect(await app.picture()).toBe(pictures[0]);
});

test("a quick stroke leaves no gaps, spares the start and the goal, and is one undo", async ({ app }) => {
  const map = emptyCity(3, 6);
  await openWithText(app, "city", map);
  await app.drag(await app.locate("city", map, [0, 0], [0, 5], [2, 5]));
  await expect(app.textBox).toHaveValue(cityText("011111 000001 000000"));
  await app.press("Free");
  await app.drag(await app.locate("city", map, [0, 2], [0, 4]));
  await expect(app.textBox).toHaveValue(cityText("010001 000001 000000"));
  await app.press("Undo", "Undo");
  await expect(app.textBox).toHaveValue(cityText("000000 000000 000000"));
});

test("a rectangle is filled by a drag, or by two taps", async ({ app }) => {
  const map = emptyCity(4, 5);
  await openWithText(app, "city", map);
  await app.press("No turn", "Fill a rectangle");
  await app.drag(await app.locate("city", map, [0, 0], [3, 3], [1, 2]));
  await expect(app.textBox).toHaveValue(cityText("02200 22200 00000 00000"));
  await app.press("Blocked");
  await app.click("city", map, [2, 3], [3, 4]);
  await expect(app.textBox).toHaveValue(cityText("02200 22200 00011 00010"));
});

test("half a rectangle is forgotten on turning to the ladder", async ({ app }) => {
  await openWithText(app, "ladder", BLANK);
  await app.press("City", "Fill a rectangle");
  await app.click("city", await app.textBox.inputValue(), [1, 1]);
  await expect(app.notice).toContainText("opposite corner");
  await app.press("Ladder");
  await app.click("ladder", BLANK, [3, 1]);
  await expect(app.textBox).toHaveValue("4 1 5\n3 1\n");
});

test("resizing keeps the drawing, and a size past the limit is refused", async ({ app }) => {
  await openWithText(app, "city", TOWN);
  await app.press("Rows: one more", "Columns: one fewer");
  await expect(app.textBox).toHaveValue(cityText("000 002 010 000"));
  const rows = await app.unfold(app.control("spinbutton", "Rows"));
  await rows.fill("2001");
  await rows.press("Enter");
  await expect(app.notice).toContainText("from 1 to 2000");
  await expect(rows).toHaveValue("4");

  await openWithText(app, "ladder", LADDER);
  await app.press("Lines: one more", "Rows: one fewer");
  await expect(app.textBox).toHaveValue("5 3 4\n1 3\n2 2\n4 1\n");
});

test("a random ladder has the size and the answer that were asked for", async ({ app }) => {
  await openWithText(app, "ladder", BLANK);
  for (const answer of ["3", "-1", "2", "0", "1"]) {
    await app.press("Random");
    await app.dialog.getByLabel("Rows").fill("12");
    await app.dialog.getByLabel("Lines").fill("7");
    await app.choose("Answer", answer);
    await app.press("Generate");
    await expect(app.answer).toHaveText(answer);
    await expect(app.textBox).toHaveValue(/^7 \d+ 12\n/);
  }
});

test("a random city follows the density", async ({ app }) => {
  await openWithText(app, "city", emptyCity(20, 20));
  await app.press("Random");
  await app.dialog.getByLabel("Density").fill("100");
  await app.press("Generate");
  // One route, of 39 cells, is kept open.
  await expect.poll(async () => (await app.textBox.inputValue()).match(/\b0\b/g).length).toBe(39);
});

test("the repair is shown at once, and each puzzle keeps its drawing and its step", async ({ app }) => {
  await app.open("ladder", LADDER, {}, "5");
  await app.press("Show repair");
  await expect(app.sentence).toHaveText("With these 2 rungs added, every token gets home.");
  await app.press("City");
  await app.expectStep(0);
  await app.press("Ladder");
  await app.expectStep(5);
  await expect(app.answer).toHaveText("2");
});

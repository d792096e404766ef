// Moving through a run.
import { allSteps, City, emptyCity, expect, grouped, LADDER, Ladder, TOWN, test } from "./support.js";

const steps = allSteps(Ladder.parse(LADDER).trace());
const last = steps.length - 1;
const firstAfter = (from, fits, run = steps) => run.findIndex((step, at) => at > from && fits(step));
const ofKind = (kind) => (step) => step.kind === kind;

test("play runs to the end, pauses, and starts over", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.choose("Speed", "All in 5 s");
  await app.press("Play");
  await app.expectStep(last);
  await expect(app.button("Next step")).toBeDisabled();
  await expect(app.sentence).toContainText("the answer is 2");
  await app.choose("Speed", "1 per 2 s");
  await app.press("Play");
  await app.expectStep(0);
  await app.press("Pause");
  await expect(app.button("Play")).toBeVisible();
});

test("the fastest speed plays a run of any length in seconds", async ({ app }) => {
  await app.open("city", emptyCity(30, 30), { algorithm: "dfs" });
  await app.choose("Speed", "All in 5 s");
  await app.press("Play");
  await expect(app.sentence).toContainText("Done");
});

test("an edit pauses play, and a finished run stays finished", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.press("Play");
  await app.click("ladder", LADDER, [3, 1]);
  await expect(app.button("Play")).toBeVisible();
  await app.press("Last step", "Undo");
  await app.expectStep(last);
});

test("the scrubber and go-to reach any step", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  const scrubber = page.getByRole("slider");
  await scrubber.fill("17");
  await app.expectStep(17);
  await app.goTo("100%");
  await app.expectStep(last);
  await expect(scrubber).toHaveValue(String(last));
  await app.goTo(last + 2);
  await expect(app.dialog.getByRole("alert")).toHaveText(`Use a step from 1 to ${last + 1}.`);
  await app.dialog.getByRole("textbox").fill("9");
  await app.press("Go");
  await app.expectStep(8);
  await expect(page.getByTestId("totals")).toContainText(`checks${steps[8].totals.checks}`);
});

test("each control has a key", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await app.keys("ArrowRight", "PageDown", "PageDown", "ArrowLeft");
  await app.expectStep(2);
  await app.keys("End", "PageUp");
  await app.expectStep(last - 1);
  await app.keys("Home", "[", "[");
  await app.expectStep(0);
  await expect(page.getByLabel("Speed").locator(":checked")).toHaveText("1 per 2 s");
  await app.keys("Space");
  await expect(app.button("Pause")).toBeVisible();
  await app.keys("k", "]", "g");
  await expect(app.dialog).toBeVisible();
  await app.keys("7", "Enter");
  await app.expectStep(6);
  await expect(app.button("Play")).toBeVisible();
  await expect(page.getByLabel("Speed").locator(":checked")).toHaveText("2 per s");
});

test("coarse moves on a ladder", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.press("Next depth", "Next depth");
  const depthTwo = firstAfter(0, (step) => step.depth === 2);
  await app.expectStep(depthTwo);
  const placed = firstAfter(depthTwo, ofKind("place"));
  await app.press("Next check");
  await app.expectStep(firstAfter(placed, ofKind("check")));
  await app.press("Out");
  await app.expectStep(firstAfter(placed, ofKind("remove")));

  const early = firstAfter(0, ofKind("place"));
  await app.goTo(early + 1);
  await app.press("Over");
  await app.expectStep(firstAfter(early, ofKind("remove")));
  await app.goTo(last);
  await app.press("Next depth");
  await expect(app.notice).toContainText("does not get there");
});

test("coarse moves on a city", async ({ app }) => {
  const text = emptyCity(4, 4);
  await app.open("city", text);
  for (const cell of ["(0, 1)", "(1, 1)", "(2, 1)"]) {
    await app.press("Next row");
    await expect(app.sentence).toContainText(cell);
  }
  for (const [name, algorithm, move, fits] of [
    ["Depth-first search", "dfs", "Next route", ofKind("route")],
    ["Recursion", "recursion", "Next route", (step) => step.kind === "return" && step.rule === "start"],
    ["Memo", "memo", "Next hit", ofKind("hit")],
  ]) {
    const run = allSteps(City.parse(text).trace({ algorithm }));
    await app.choose("Algorithm", name);
    await app.press(move, move);
    await app.expectStep(firstAfter(firstAfter(0, fits, run), fits, run));
  }
});

test("a check is walked token by token, and left at either end", async ({ app }) => {
  await app.open("ladder", "3 1 2\n2 2\n");
  await expect(app.control("button", "Into check")).toBeDisabled();
  await app.press("Next check", "Into check");
  for (const words of [
    "Token 1 meets no rung in row 1",
    "Token 1 meets no rung in row 2",
    "Token 1 ends on line 1: it is home",
    "Token 2 meets no rung in row 1",
    "Token 2 meets a rung in row 2, and crosses from line 2 to line 3",
    "Token 2 ends on line 3: it misses",
  ]) {
    await expect(app.sentence).toContainText(words);
    await app.expectStep(1);
    await app.press("Next step");
  }
  await app.expectStep(2);
  for (const way of ["Previous step", "Out"]) {
    await app.press("First step", "Next step", "Into check", way);
    await expect(app.sentence).toContainText("Check: token 2 ends on line 3");
  }
});

test("run to a spot stops there, and draws nothing", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.press("Run to a spot");
  await app.click("ladder", LADDER, [3, 2]);
  await app.expectStep(firstAfter(0, ({ row, column }) => row === 3 && column === 2));
  await app.expectNoUndo();
  await app.open("city", TOWN);
  await app.press("Run to a spot");
  await app.click("city", TOWN, [2, 2]);
  await expect(app.sentence).toContainText("Routes arriving at (2, 2)");
});

test("the millionth step of a 10 × 30 ladder is reached, and drawing goes on", async ({ app }) => {
  const text = "10 5 30\n1 1\n1 3\n1 5\n1 7\n1 9\n";
  const trace = Ladder.parse(text).trace();
  await app.open("ladder", text);
  await expect(app.step).toHaveText(`Step 1 of ${grouped(trace.length)}`);
  await app.goTo("1e6");
  await app.expectStep(999_999);
  await expect(app.page.getByTestId("totals")).toContainText(grouped(trace.step(999_999).totals.checks));
  await app.click("ladder", text, [30, 9], [29, 1]);
  await expect(app.answer).toHaveText("3");
});

test("a 500 × 500 table is stepped through and painted", async ({ app }) => {
  const text = emptyCity(500, 500);
  await app.open("city", text);
  await expect(app.answer).toHaveText(String(City.parse(text).solve().answer));
  await app.press("Last step", "Previous step");
  await expect(app.sentence).toContainText("(499, 499)");
  await app.drag(await app.locate("city", text, [250, 5], [250, 0], [250, 499]).then(pastTheEdges));
  await expect(app.answer).toHaveText("0");
});

/** A cell is about a pixel wide here, so the stroke overshoots both edges. */
const pastTheEdges = ([from, left, right]) => [from, { ...left, x: left.x - 5 }, { ...right, x: right.x + 5 }];

test("dfs on 500 × 500 is scrubbed to its middle, and steps both ways", async ({ app, page }) => {
  const text = emptyCity(500, 500);
  const trace = City.parse(text).trace({ algorithm: "dfs" });
  const current = async () => {
    await app.step.click();
    const digits = await app.dialog.getByRole("definition").first().textContent();
    await app.press("Close");
    return BigInt(digits.replaceAll(",", "")) - 1n;
  };
  await app.open("city", text, { algorithm: "dfs" });
  await page.getByRole("slider").click();
  const middle = await current();
  expect(Number((middle * 100n) / trace.length)).toBeCloseTo(50, -1);
  const before = await app.picture();
  await app.press("Next step", "Next step");
  expect(await current()).toBe(middle + 2n);
  await app.press("Previous step", "Previous step", "Previous step");
  expect(await current()).toBe(middle - 1n);
  await app.press("Next step");
  expect(await app.picture()).toBe(before);

  await app.goTo("10^200");
  const { kind, row, column } = trace.step(10n ** 200n - 1n);
  await expect(app.sentence).toContainText(kind === "route" ? "count one route" : `(${row}, ${column})`);
});

// Two algorithms under one transport.
import { expectKept, openWith } from "./practice-support.js";
import { allSteps, City, cityText, expect, grouped, LADDER, Ladder, TOWN, test } from "./support.js";

const row = (app, name) => app.page.getByTestId("counts").getByRole("row", { name }).getByRole("cell");
const lengths = (traces) => traces.map(({ length }) => grouped(length));

async function expectComparison(app, name, traces, ending) {
  await app.choose("Algorithms", name);
  await expect(row(app, "steps in all")).toHaveText(lengths(traces));
  await app.press("Next step");
  await app.expectStep(1);
  await app.press("Last step");
  await app.expectStep(Math.max(...traces.map(({ length }) => Number(length))) - 1);
  await expect(app.sentence).toHaveText([ending, ending]);
  await app.press("First step");
}

test("each pair of ladder algorithms runs to the same answer", async ({ app }) => {
  const trace = (options) => Ladder.parse(LADDER).trace(options);
  const walked = (run) =>
    grouped(allSteps(run).reduce((sum, step) => sum + (step.walked ?? Number(step.kind === "follow")), 0));
  await app.open("ladder", LADDER);
  await app.press("Compare");
  for (const [name, options] of [
    ["Early exit vs Full", { check: "full" }],
    ["Backtracking vs Cycles", { algorithm: "cycles" }],
    ["Backtracking vs Combinations", { algorithm: "combinations" }],
  ]) {
    const traces = [trace(), trace(options)];
    await expectComparison(app, name, traces, /the answer is 2/);
    await expect(row(app, "tokens walked")).toHaveText(traces.map(walked));
  }
});

test("each pair of city algorithms runs to the same answer", async ({ app }) => {
  await app.open("city", TOWN);
  await app.press("Compare");
  for (const [name, ...algorithms] of [
    ["Depth-first search vs DP table (arriving)", "dfs", "table"],
    ["Recursion vs Memo", "recursion", "memo"],
    ["DP table (arriving) vs DP table (leaving)", "table", "table-outgoing"],
  ]) {
    const traces = algorithms.map((algorithm) => City.parse(TOWN).trace({ algorithm }));
    await expectComparison(app, name, traces, /reached by 4 routes/);
  }
});

test("a comparison opens on two runs that differ from their first step", async ({ app }) => {
  for (const [kind, text] of Object.entries({ ladder: LADDER, city: TOWN })) {
    await app.open(kind, text);
    await app.press("Compare");
    await expect(app.sentence).toHaveCount(2);
    await expect(app.sentence.last()).not.toHaveText(await app.sentence.first().textContent());
  }
});

test("a comparison opens with the algorithm that was on the board", async ({ app }) => {
  await app.open("city", TOWN, { algorithm: "recursion" });
  await app.press("Compare");
  await expect(app.activity.getByRole("combobox").locator(":checked")).toHaveText(/^Recursion vs Memo/);
});

test("the chart says which algorithm fits the time limit, and at what rate", async ({ app }) => {
  await app.open("city", TOWN);
  await app.press("Compare");
  await expect(app.activity.getByRole("img", { name: "then time out" })).toBeVisible();
  await expect(app.activity.getByRole("listitem")).toHaveText([
    /^Depth-first.*too slow in Python, Java and C\+\+/,
    /^DP table.*250,001 \(in time in Python, Java and C\+\+/,
  ]);
  await expect(app.activity).toContainText(/Measured on our listings.* in Python, .* in Java and .* in C\+\+/);
  await app.open("ladder", LADDER);
  await app.press("Compare");
  await expect(app.activity.getByRole("listitem").first()).toHaveText(
    /Backtracking.*too slow in Python; .*in time in .*C\+\+/,
  );
});

test("an edit on either board changes both, and Back leaves one", async ({ app, page }) => {
  const other = page.getByTestId("other-board");
  await app.open("city", TOWN);
  await app.press("Compare");
  await expect(other).toBeVisible();
  const [point] = await app.locate("city", TOWN, [0, 3]);
  const [left, right] = [await app.board.boundingBox(), await other.boundingBox()];
  await app.drag([{ x: point.x + right.x - left.x, y: point.y + right.y - left.y }]);
  const edited = City.parse(cityText("0001 0020 0100"));
  await expect(row(app, "steps in all")).toHaveText(lengths([edited.trace({ algorithm: "dfs" }), edited.trace()]));
  await app.press("Last step");
  await expect(app.sentence).toHaveText([/by 3 routes/, /by 3 routes/]);

  const fitted = await app.picture(other);
  await app.keys("+");
  expect(await app.picture(other)).not.toBe(fitted);
  await app.keys("f");
  expect(await app.picture(other)).toBe(fitted);

  await app.press("Ladder", "City");
  await expect(app.sentence).toHaveText([/by 3 routes/, /by 3 routes/]);
  await app.press("Back");
  await expect(other).toHaveCount(0);
});

test("undo leaves the two algorithms alone, and the pair is kept in the view", async ({ app, browser }) => {
  await app.open("city", TOWN);
  await app.choose("Algorithm", "DP table (leaving)");
  await app.press("Compare");
  await app.choose("Algorithms", "Recursion vs Memo");
  await app.press("Clear", "Undo");
  await app.keys("Control+z");
  const traces = ["recursion", "memo"].map((algorithm) => City.parse(TOWN).trace({ algorithm }));
  await expect(row(app, "steps in all")).toHaveText(lengths(traces));
  await app.press("Next step", "Present");
  await expect(row(app, "calls so far").first()).toBeInViewport();
  await app.press("Stop presenting");
  await expectKept(app, browser, ["City", "Ladder"]);
});

test("a link's own pair is compared, and one with no pair gets the first", async ({ app, page }) => {
  const chosen = page.getByLabel("Algorithms").locator(":checked");
  await openWith(app, "city", TOWN, "activity=compare&boards=2&left.algorithm=memo&right.algorithm=dfs");
  await expect(chosen).toHaveText("Memo vs Depth-first search");
  await expect(app.activity.getByRole("listitem")).toHaveText([/^Memo/, /^Depth-first/]);
  await openWith(app, "city", TOWN, "activity=compare");
  await expect(chosen).toHaveText("Depth-first search vs DP table (arriving)");
});

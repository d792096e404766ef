// The Tree tab. What it draws is read from the canvas's own calls, and held to the library's trace.
import { lessonOf, linkTo, openLink } from "./lessons-support.js";
import { MyProgram, PYTHON_LADDER } from "./my-program-support.js";
import { CLIPBOARD_ACCESS } from "./sharing-support.js";
import { allSteps, City, emptyCity, expect, fragment, grouped, LADDER, Ladder, TOWN, test } from "./support.js";

test.use(CLIPBOARD_ACCESS);

test.use({ viewport: { width: 1700, height: 900 } });

/** Runs in the page: each canvas keeps the texts of its latest painting. */
function keepTexts() {
  const { fillText, setTransform } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    setTransform(...values) {
      this.canvas.texts = [];
      setTransform.apply(this, values);
    },
    fillText(text, x, y) {
      this.canvas.texts?.push({ text, x, y });
      fillText.call(this, text, x, y);
    },
  });
}
test.beforeEach(({ page }) => page.addInitScript(keepTexts));

async function textsOf(canvas) {
  await expect.poll(() => canvas.evaluate(({ texts }) => texts !== undefined)).toBe(true);
  const texts = await canvas.evaluate(async (element) => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return element.texts;
  });
  const box = await canvas.boundingBox();
  return texts.map(({ text, x, y }) => ({ text, x: box.x + x, y: box.y + y - 4 }));
}

const SMALL = "3 2 4\n1 1\n2 2\n";
const ARROWS = { down: "↓", right: "→" };
const isChoice = ({ text }) => /^(\d+,\d+[↓→]?|\+\d+)$/.test(text);

/** The calls in a city's steps: each with its choice, its depth, its first step, and its value once it has one. */
function callsIn(steps) {
  const [calls, open] = [[], []];
  for (const [first, { kind, row, column, direction, value }] of steps.entries()) {
    const call = { choice: `${row},${column}${ARROWS[direction]}`, depth: open.length, first, value, kind };
    if (["call", "enter", "hit"].includes(kind)) calls.push(call);
    if (["call", "enter"].includes(kind)) open.push(call);
    if (["return", "leave"].includes(kind)) open.pop().value = value;
  }
  return calls;
}

/** The same from the picture, level by level. A value is the text right under a choice. */
function drawnCalls(texts) {
  const choices = texts.filter(isChoice).toSorted((a, b) => a.y - b.y);
  let depth = 0;
  const calls = choices.map((choice, at) => {
    if (at > 0 && choice.y - choices[at - 1].y > 20) depth++;
    const under = texts.find(({ x, y }) => Math.abs(x - choice.x) < 1 && y > choice.y && y < choice.y + 22);
    return { ...choice, depth, value: under && Number(under.text) };
  });
  return calls.sort((a, b) => a.depth - b.depth || a.x - b.x);
}

/** Holds the picture to a city's steps, and gives both in the same order. */
async function expectCalls(tree, steps) {
  const calls = callsIn(steps).sort((a, b) => a.depth - b.depth);
  const drawn = async () => drawnCalls(await textsOf(tree));
  await expect
    .poll(async () => (await drawn()).map(({ text, depth, value }) => [text, depth, value]))
    .toEqual(calls.map(({ choice, depth, value }) => [choice, depth, value]));
  return [calls, await drawn()];
}

/** The nodes in a whole run of a ladder, level by level. Each is a round, and the rungs that were chosen in it. */
function choicesIn(steps) {
  const nodes = new Map();
  const name = ({ row, column }) => `${row},${column}`;
  const reach = (path, first, outcome = "failed") => {
    if (!nodes.has(`${path}`)) nodes.set(`${path}`, { choice: path.at(-1), depth: path.length - 1, first, outcome });
    return nodes.get(`${path}`);
  };
  let path = [];
  for (const [at, step] of steps.entries()) {
    const { kind, rungs, obstacle, reason } = step;
    if (kind === "deepen") path = [`+${step.depth}`];
    if (kind === "choose") path = [path[0], ...rungs.map(name)];
    if (kind === "place" || kind === "swap") path.push(name(step));
    if (kind === "remove") path.pop();
    const open = path.map((_, depth) => reach(path.slice(0, depth + 1), at));
    if (kind === "skip" && path.includes(name(obstacle))) reach([...path, name(step)], at, "skipped or pruned");
    if (kind === "prune") reach([...path, name(step)], at, reason === "joins" ? "skipped or pruned" : "failed");
    if (kind === "reject") open.at(-1).outcome = "skipped or pruned";
    if (step.passed) for (const node of open) node.outcome = "repaired";
  }
  return [...nodes.values()].sort((a, b) => a.depth - b.depth);
}

for (const [algorithm, text, budget] of [
  ["backtracking", SMALL, "3"],
  ["combinations", SMALL, "3"],
  ["cycles", "4 4 6\n3 1\n4 2\n5 3\n6 1\n", "4"],
]) {
  test(`each node of ${algorithm} is a choice of the trace, with its step and outcome`, async ({ app, page }) => {
    const steps = allSteps(Ladder.parse(text).trace({ algorithm, budget: Number(budget) }));
    const nodes = choicesIn(steps);
    expect(new Set(nodes.map(({ outcome }) => outcome)).size).toBe(3);
    await app.open("ladder", text, { algorithm, budget }, String(steps.length - 1));
    await app.showTab("Tree");
    const drawn = drawnCalls(await textsOf(page.getByTestId("tree")));
    expect(drawn.map(({ text, depth }) => [text, depth])).toEqual(nodes.map(({ choice, depth }) => [choice, depth]));
    for (const [nth, { first, outcome }] of nodes.entries()) {
      await page.mouse.move(drawn[nth].x, drawn[nth].y);
      await expect(page.getByTestId("tree-tip")).toContainText(new RegExp(`${outcome}.*from step ${first + 1}$`));
    }
  });
}

test("the tree follows the clicker in Present", async ({ app, page }) => {
  const steps = allSteps(City.parse(TOWN).trace({ algorithm: "memo" }));
  await app.open("city", TOWN, { algorithm: "memo" }, "8");
  await app.showTab("Tree");
  await app.press("Present");
  await expectCalls(page.getByTestId("tree"), steps.slice(0, 9));
  await app.keys("PageDown", "PageDown", "PageDown");
  await app.expectStep(11);
  await expectCalls(page.getByTestId("tree"), steps.slice(0, 12));
});

test("a lesson draws its page's tree, and keeps back a step that it asks about, from Share too", async ({
  app,
  page,
}) => {
  const steps = allSteps(City.parse(TOWN).trace({ algorithm: "memo" }));
  const sets = allSteps(Ladder.parse(SMALL).trace({ algorithm: "combinations" }));
  const chosen = sets.findIndex(({ kind }) => kind === "reject") - 1;
  const pageOf = (kind, text, algorithm, step, task) => ({
    view: fragment(kind, text, { algorithm }, String(step)).replace(/^v1(.*)\//, "v2$1/tab=calls/"),
    text: { en: "Look at the tree." },
    task,
  });
  const question = pageOf("ladder", SMALL, "combinations", chosen, { kind: "predict", ask: "rungs-touch" });
  await openLink(app, linkTo(lessonOf([pageOf("city", TOWN, "memo", 8), question])));
  await expectCalls(page.getByTestId("tree"), steps.slice(0, 9));
  await app.press("Continue");
  await expect(page.getByTestId("task-question")).toBeVisible();
  await expect
    .poll(async () => drawnCalls(await textsOf(page.getByTestId("tree"))).map(({ text }) => text))
    .toEqual(choicesIn(sets.slice(0, chosen)).map(({ choice }) => choice));
  await app.press("Share");
  await expect(app.dialog.getByRole("checkbox")).toHaveCount(3);
  await app.press("Animation");
  await expect(app.dialog.getByRole("alert")).toContainText("cannot be exported");
  await app.press("As text");
  await expect(app.button("Table (CSV)")).toBeDisabled();
});

for (const algorithm of ["recursion", "memo", "dfs"]) {
  test(`the tree of ${algorithm} grows as the trace goes, and a node leads to its step`, async ({ app, page }) => {
    const steps = allSteps(City.parse(TOWN).trace({ algorithm }));
    const tree = page.getByTestId("tree");
    await app.open("city", TOWN, { algorithm });
    await app.showTab("Tree");
    let [calls, drawn] = [[], []];
    for (const at of [0, steps.length >> 1, steps.length - 1]) {
      await app.goTo(at + 1);
      await app.expectStep(at);
      [calls, drawn] = await expectCalls(tree, steps.slice(0, at + 1));
    }

    const nth = algorithm === "memo" ? calls.findIndex(({ kind }) => kind === "hit") : calls.length - 2;
    const bare = await app.picture();
    await page.mouse.move(drawn[nth].x, drawn[nth].y);
    await expect(page.getByTestId("tree-tip")).toContainText(`from step ${calls[nth].first + 1}`);
    if (algorithm === "memo") {
      const solver = callsIn(steps).find(({ choice }) => choice === calls[nth].choice);
      await expect(page.getByTestId("tree-tip")).toContainText(`solved by the call at step ${solver.first + 1}`);
    }
    const fromTree = await app.picture();
    expect(fromTree).not.toBe(bare);
    const [spot] = await app.locate("city", TOWN, calls[nth].choice.match(/\d+/g).map(Number));
    await page.mouse.move(spot.x, spot.y);
    expect(await app.picture()).toBe(fromTree);
    await page.mouse.click(drawn[nth].x, drawn[nth].y);
    await app.expectStep(calls[nth].first);
  });
}

test("each search of a ladder shows its repair, and a hidden answer shows nothing ahead", async ({ app, page }) => {
  const tree = page.getByTestId("tree");
  const repair = Ladder.parse(LADDER).solve().added;
  for (const algorithm of ["backtracking", "combinations", "cycles"]) {
    await page.goto(`${app.site}#${fragment("ladder", LADDER, { algorithm })}`);
    await app.showTab("Tree");
    await app.press("Last step");
    const lit = page.locator(".call.running");
    await expect(lit).toContainText([
      /repaired/,
      ...repair.map(({ row, column }) => new RegExp(`${row}, gap ${column}.*repaired`)),
    ]);
    const texts = (await textsOf(tree)).map(({ text }) => text);
    expect(texts).toEqual(expect.arrayContaining(["+2", ...repair.map(({ row, column }) => `${row},${column}`)]));
  }

  // The runs of two budgets are the same until the first gives up.
  const pictures = [];
  for (const budget of ["1", "3"]) {
    await app.open("ladder", LADDER, { budget }, "9");
    await app.showTab("Tree");
    await textsOf(tree);
    const ahead = await app.picture(tree);
    await app.press("Hide the answer");
    await expect(app.answer).toHaveText("?");
    pictures.push({ ahead, hidden: await app.picture(tree), said: await page.locator(".tree-outline").textContent() });
  }
  expect(pictures[0].ahead).not.toBe(pictures[1].ahead);
  expect({ ...pictures[0], ahead: "" }).toEqual({ ...pictures[1], ahead: "" });
});

test("at step 10^200 the tree folds into wedges with exact counts, and zooming unfolds more", async ({ app, page }) => {
  const tree = page.getByTestId("tree");
  await app.open("city", emptyCity(500, 500), { algorithm: "dfs" }, String(10n ** 200n));
  await app.showTab("Tree");
  const texts = await textsOf(tree);
  expect(texts.length).toBeLessThan(150);
  // The first move down and the first move right mirror each other, and the first call and `done` take three steps.
  const half = (City.parse(emptyCity(500, 500)).trace({ algorithm: "dfs" }).length - 3n) / 2n;
  const wedge = texts.findLast(({ text }) => text.startsWith(`${String(half)[0]}.${String(half).slice(1, 4)}×10`));
  await page.mouse.move(wedge.x, wedge.y);
  await expect(page.getByTestId("tree-tip")).toContainText(grouped(half));

  await app.press("Zoom in on the tree", "Zoom in on the tree");
  const near = await textsOf(tree);
  expect(near).not.toEqual(texts);
  const box = await tree.boundingBox();
  await app.drag([0.3, 0.5, 0.9].map((share) => ({ x: box.x + box.width / 2, y: box.y + box.height * share })));
  expect(await textsOf(tree)).not.toEqual(near);
  expect(await app.link()).toContain(`/${10n ** 200n}/`);
  await app.press("Fit the tree");
  expect(await textsOf(tree)).toEqual(texts);
  await page.mouse.click(wedge.x, wedge.y);
  await expect(app.sentence).toContainText("Move right to (0, 1)");

  await app.goTo("10^200");
  await app.press("Show as an outline");
  await expect(page.locator(".frames")).toContainText(/\d+ more calls further out/);
  const before = await page.locator(".call").count();
  expect(before).toBeLessThan(20);
  await page.getByRole("button", { name: "further out" }).click();
  await expect.poll(() => page.locator(".call").count()).toBeGreaterThan(before);
});

test("the outline shows the stack and the tree, marks repeats, and seeks on a click", async ({ app, page }) => {
  await app.open("city", emptyCity(3, 3), { algorithm: "dfs" });
  await app.showTab("Tree");
  expect(await app.link()).toContain("tab=calls");
  await app.press("Show as an outline", "Next route");
  await expect(page.locator(".frames").getByRole("button")).toHaveCount(5);
  await expect(page.locator(".tree [aria-current]")).toContainText(/2, 2.*route found/);
  await page.locator(".tree button:has(code)", { hasText: "0, 1" }).click();
  await expect(app.sentence).toContainText("Move right to (0, 1)");
  await app.press("Next step");
  await expect(page.locator(".call", { hasText: "1, 1, DOWN" })).not.toContainText("repeat");
  await expect(page.locator(".call", { hasText: "2, 1, DOWN" })).toContainText("still to come");
  await app.press("Next step");
  await expect(page.locator(".call", { hasText: "2, 1, DOWN" })).toContainText("repeat");
  await page.locator(".frames").getByRole("button").first().click();
  await app.expectStep(0);
  await app.choose("Algorithm", "DP table (arriving)");
  await expect(page.getByRole("tabpanel")).toContainText("one route begins here");
});

test("Compare shows both trees, and Present puts each sentence under its board", async ({ app, page }) => {
  await app.open("city", emptyCity(3, 3));
  await app.press("Compare");
  await app.activity.getByRole("combobox").selectOption({ label: "Recursion vs Memo" });
  await app.press("Trees", "Last step");
  for (const [at, algorithm] of ["recursion", "memo"].entries()) {
    const calls = callsIn(allSteps(City.parse(emptyCity(3, 3)).trace({ algorithm })));
    const drawn = (await textsOf(page.getByTestId("tree").nth(at))).filter(isChoice);
    expect(drawn.map(({ text }) => text).sort()).toEqual(calls.map(({ choice }) => choice).sort());
  }
  await app.press("Trees", "Present");
  for (const at of [0, 1]) {
    const [board, sentence] = await Promise.all(
      [page.locator(".board-frame"), app.sentence].map((each) => each.nth(at).boundingBox()),
    );
    expect(sentence.x).toBeGreaterThanOrEqual(board.x);
    expect(sentence.x + sentence.width).toBeLessThanOrEqual(board.x + board.width);
  }
});

test("a learner's recording has a tree of its own calls", async ({ app, page }) => {
  await new MyProgram(app).replay(PYTHON_LADDER);
  await app.showTab("Tree");
  const texts = (await textsOf(page.getByTestId("tree"))).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(["search(1,0)", "home", "False"]));
  await expect(page.locator(".tree [aria-current]")).toContainText(/search\(1, 0\).*goes wrong here/);
});

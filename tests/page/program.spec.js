// The Code and Data tabs.
import { allSteps, City, emptyCity, expect, LADDER, Ladder, TOWN, test } from "./support.js";

/** Small, and yet its runs have every kind of step. */
const SHORT = "5 3 6\n1 3\n2 2\n3 3\n";
const RUNS = [
  ...["backtracking", "combinations"].flatMap((algorithm) =>
    ["early-exit", "full"].map((check) => ["ladder", LADDER, { algorithm, check }]),
  ),
  ["ladder", SHORT, { algorithm: "cycles" }],
  ["ladder", "3 2 4\n1 2\n4 1\n", { algorithm: "backtracking", prune: "cycles" }],
  ...["table", "table-outgoing", "recursion", "memo", "dfs"].map((algorithm) => ["city", TOWN, { algorithm }]),
];

/** Steps to the end, through the inside of the first check, and returns what each step showed. */
async function readEveryStep() {
  const press = (code) => document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
  const rendered = () => new Promise((resolve) => setTimeout(resolve));
  const shown = [];
  press("Home");
  for (let walked = false; ; ) {
    await rendered();
    const sentence = document.querySelector("[data-testid=sentence]").textContent;
    shown.push({ sentence, lit: document.querySelector("[data-testid=code] .lit")?.textContent });
    if (document.querySelector("[aria-label='Next step'][aria-disabled=true]")) return shown;
    walked ||= sentence.startsWith("Token");
    press(walked ? "PageDown" : "KeyI");
  }
}

for (const [kind, text, options] of RUNS) {
  test(`each step of ${Object.values(options).join(", ")} has a sentence and a lit line`, async ({ app, page }) => {
    const { length } = (kind === "city" ? City : Ladder).parse(text).trace(options);
    await app.open(kind, text, options);
    for (const language of ["Pseudocode", "Python", "C++", "Java"]) {
      await app.press(language);
      await expect(page.getByRole("button", { name: `Program: ${language}` })).toBeVisible();
      await expect(page.locator(".lit")).toBeVisible();
      const shown = await page.evaluate(readEveryStep);
      expect(shown.length).toBeGreaterThanOrEqual(Number(length));
      const faulty = shown.filter(({ sentence, lit }) => !lit || !sentence || /undefined|NaN|object/.test(sentence));
      expect(faulty, language).toEqual([]);
    }
  });
}

test("a click on a line runs to it, and its variables are shown", async ({ app, page }) => {
  const steps = allSteps(Ladder.parse(LADDER).trace());
  const [first, second] = steps.flatMap((step, at) => (step.kind === "remove" ? [{ ...step, at }] : []));
  await app.open("ladder", LADDER, {}, String(first.at));
  await app.press("C++");
  await page.locator(".lit").click();
  await app.expectStep(second.at);
  await expect(page.locator(".variables")).toContainText(`row = ${second.row}`);
  await expect(page.locator(".variables")).toContainText(`column = ${second.column}`);

  await app.press("Next check", "Into check");
  const walkingLine = await page.locator(".lit").getAttribute("title");
  await app.press("First step");
  await page.getByTitle(walkingLine, { exact: true }).click();
  await expect(app.sentence).toContainText("Token 1 meets");
});

test("the listing is copied without its tags", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("city", TOWN);
  await app.press("Java", "Copy");
  await expect(app.notice).toHaveText("Copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain("public static void main");
  expect(copied).not.toMatch(/\/\/ @/);
});

test("Data holds a city's counts as they are filled", async ({ app, page }) => {
  const trace = City.parse(TOWN).trace();
  const goal = trace.step(trace.length - 2n);
  await app.open("city", TOWN);
  await app.showTab("Data");
  await expect(page.locator("[data-array=down] td").last()).toHaveText("0");
  await expect(page.locator("[data-array=down] td").last()).not.toHaveClass(/written/);
  await app.press("Last step");
  for (const way of ["down", "right"])
    await expect(page.locator(`[data-array=${way}] td`).last()).toHaveText(String(goal[way]));
});

const shownValues = (page) => page.locator(".variables span").allTextContents();

test("the lit line has the program's own variables, and stays in sight without moving the page", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await app.open("ladder", LADDER, { algorithm: "cycles" });
  await app.press("Python");
  await expect(page.locator(".lit")).toHaveText(/destination\[token\] = line/);
  const board = await app.board.boundingBox();
  for (let step = 0; step < 12; step++) {
    for (const part of [".lit", ".variables p"]) await expect(page.locator(part)).toBeInViewport();
    await app.keys("PageDown");
  }
  expect(await app.board.boundingBox()).toEqual(board);

  await app.open("city", TOWN, { algorithm: "dfs" });
  await app.press("Next route");
  await expect(page.locator(".lit")).toHaveText(/routes = \(routes \+ 1\) % MOD/);
  expect(await shownValues(page)).toEqual(["row = 2 ", "column = 3 ", "direction = 0 ", "routes = 1 "]);
});

test("the keyboard runs to a line from the program's menu", async ({ app, page }) => {
  const steps = allSteps(Ladder.parse(LADDER).trace());
  await app.open("ladder", LADDER);
  await app.press("Python");
  await page.getByRole("button", { name: "Program: Python" }).press("Enter");
  await page.getByRole("button", { name: "Run to line", description: "continue" }).press("Enter");
  await app.expectStep(steps.findIndex(({ kind }) => kind === "skip"));
  await expect.poll(() => shownValues(page)).toEqual(expect.arrayContaining(["row = 0 ", "column = 3 "]));
});

test("the copied listing has the budget that is chosen", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("ladder", LADDER, { budget: "5" });
  await app.press("Python", "Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^BUDGET = 5$/m);
});

test("the listing is coloured in both themes, under the page's policy", async ({ app, page }) => {
  const colours = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await app.open("city", TOWN, {}, "0", "language=python");
    const keyword = page.getByTestId("code").locator(".keyword", { hasText: "def" }).first();
    colours.push(await keyword.evaluate((word) => [word, word.parentElement].map((it) => getComputedStyle(it).color)));
    // This rule is CodeMirror's own.
    await expect(page.getByTestId("code")).toHaveCSS("display", "flex");
  }
  expect(new Set(colours.flat()).size).toBe(4);
});

test("a mistake's program opens at its fault, and is then followed", async ({ app, page }) => {
  await app.open("city", TOWN);
  await app.press("Java", "Mistakes", "Fills the first row past a wall");
  await expect(page.getByRole("button", { name: "Program: Python" })).toBeVisible();
  await expect(page.locator(".cm-line.fault")).toHaveText(/return 1/);
  await expect(page.locator(".cm-line.fault")).toBeInViewport();
  await app.press("Last step");
  await expect(page.locator(".lit")).toHaveText(/answer = /);
  await expect(page.locator(".lit")).toBeInViewport();
});

test("Data lists the running calls with their variables, a deep stack a little at a time", async ({ app, page }) => {
  await app.open("city", emptyCity(500, 500), { algorithm: "memo" }, "600");
  await app.showTab("Data");
  const calls = page.locator(".running-calls li:has(code)");
  await expect(calls.first()).toContainText("row = 0 column = 398 direction = 1 cell = 0");
  await expect(calls.locator("code")).toHaveText([...Array(6).fill("routes"), "solution", "main", "<module>"]);
  await app.press("595 more calls further out");
  await expect(calls).toHaveCount(27);
});

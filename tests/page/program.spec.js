// The Code, Calls and Data tabs.
import { allSteps, City, emptyCity, expect, LADDER, Ladder, TOWN, test } from "./support.js";

/** Small, and yet its runs have every kind of step. */
const SHORT = "5 3 6\n1 3\n2 2\n3 3\n";
const RUNS = [
  ...["backtracking", "combinations"].flatMap((algorithm) =>
    ["early-exit", "full"].map((check) => ["ladder", LADDER, { algorithm, check }]),
  ),
  ["ladder", SHORT, { algorithm: "cycles" }],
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
    shown.push({ sentence, lit: document.querySelector(".listing .lit code")?.textContent });
    if (document.querySelector("[aria-label='Next step'][aria-disabled=true]")) return shown;
    walked ||= sentence.startsWith("Token");
    press(walked ? "PageDown" : "KeyI");
  }
}

for (const [kind, text, options] of RUNS) {
  test(`each step of ${Object.values(options).join(", ")} has a sentence and a lit line`, async ({ app, page }) => {
    const { length } = (kind === "city" ? City : Ladder).parse(text).trace(options);
    await app.open(kind, text, options);
    for (const language of ["Python", "C++", "Java"]) {
      await app.press(language);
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
  await page.locator(".lit").getByRole("button").click();
  await app.expectStep(second.at);
  await expect(page.locator(".variables")).toContainText(`row = ${second.row}`);
  await expect(page.locator(".variables")).toContainText(`column = ${second.column}`);

  await app.press("Next check", "Into check");
  const walkingLine = await page.locator(".lit").getByRole("button").getAttribute("title");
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

test("Calls shows the stack and the tree, marks repeats, and seeks on a click", async ({ app, page }) => {
  const text = emptyCity(3, 3);
  await app.open("city", text, { algorithm: "dfs" });
  await app.showTab("Calls");
  await app.press("Next route");
  await expect(page.locator(".frames").getByRole("button")).toHaveCount(5);
  await expect(page.locator(".tree [aria-current]")).toContainText("2, 2");
  await page.locator(".tree button:has(code)", { hasText: "0, 1" }).click();
  await expect(app.sentence).toContainText("Move right to (0, 1)");
  await app.press("Next step");
  await expect(page.locator(".call", { hasText: "1, 1, DOWN" })).not.toContainText("repeat");
  await expect(page.locator(".call", { hasText: "2, 1, DOWN" })).toContainText("repeat");
  await page.locator(".frames").getByRole("button").first().click();
  await app.expectStep(0);
  await app.choose("Algorithm", "Table (arriving)");
  await expect(page.getByRole("tabpanel")).toContainText("no recursive calls");
});

test("Calls opens a tree of any size a little at a time", async ({ app, page }) => {
  await app.open("city", emptyCity(500, 500), { algorithm: "dfs" }, String(10n ** 200n));
  await app.showTab("Calls");
  await expect(page.locator(".frames")).toContainText(/\d+ more calls further out/);
  const before = await page.locator(".call").count();
  expect(before).toBeLessThan(20);
  await page.getByRole("button", { name: "further out" }).click();
  await expect.poll(() => page.locator(".call").count()).toBeGreaterThan(before);
});

for (const [language, array, row] of [
  ["C++", "rung", 3],
  ["Python", "board", 2],
]) {
  test(`Data links the ${language} array and the board, each to the other`, async ({ app, page }) => {
    const entry = page.locator(`[data-array=${array}] tbody tr`).nth(row).locator("td").nth(1);
    await app.open("ladder", LADDER);
    await app.press(language);
    await app.showTab("Data");
    const [slot] = await app.locate("ladder", LADDER, [3, 1]);
    await page.mouse.move(slot.x, slot.y);
    await expect(page.locator(".pointed")).toHaveCount(1);
    await expect(entry).toHaveClass(/pointed/);
    const pointedAt = await app.picture();
    await page.mouse.move(0, 0);
    await expect(page.locator(".pointed")).toHaveCount(0);
    await entry.hover();
    await expect(entry).toHaveClass(/pointed/);
    expect(await app.picture()).toBe(pointedAt);
    await expect(entry).toHaveText("0");
    await app.drag([slot]);
    await expect(entry).toHaveText("1");
  });
}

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

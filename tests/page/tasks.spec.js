// Each kind of task as a learner answers it, and as a teacher sets it. Right answers come from brute force.
import axe from "axe-core";
import { listingText } from "../node/listings-support.js";
import { cellsOf, choices, drive, readCity, readLadder, repairs, slotsOf, withWalls } from "../node/tasks-support.js";
import { lessonOf, linkTo, openLink } from "./lessons-support.js";
import { chooseFile } from "./sharing-support.js";
import { emptyCity, expect, fragment, test } from "./support.js";

const SMALL = "3 2 6\n1 1\n3 2\n";
const TOWN = "3 4\n0 0 0 0\n0 0 2 0\n0 1 0 0\n";

const pairOf = ({ row, column }) => [row, column];
const pageOf = (task, ...view) => ({ view: fragment(...view), text: { en: "Your turn." }, task });
const verdictOf = ({ page }) => page.getByTestId("task-verdict");

async function settled({ page }) {
  await expect(page.getByTestId("task-question")).toBeVisible();
}

async function open(app, ...pages) {
  await openLink(app, linkTo(lessonOf(pages)));
  await settled(app);
}

async function expectAccessible({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test("a table is filled in by keyboard, outlasts a reload, and its first wrong cell is explained", async ({
  app,
  page,
}) => {
  const [map, { arriving }] = [readCity(TOWN), drive(readCity(TOWN))];
  await open(app, pageOf({ kind: "table" }, "city", TOWN, {}, "12"));
  await expect(app.answer).toHaveText("?");
  await expect(app.button("Next step")).toHaveCount(0);
  await app.click("city", TOWN, [0, 1]);
  for (const { row, column } of cellsOf(map).filter((cell, at) => at > 0 && map[cell.row][cell.column] !== 1)) {
    // The usual slip: a turn on the cell that allows none.
    for (const count of row === 2 && column === 2 ? [3, 0] : arriving[row][column])
      await app.keys(String(count), "Enter");
  }
  await expect(verdictOf(app)).toHaveText(
    `Not yet. Cell (2, 2) ↓ should be ${arriving[2][2][0]}, not 3. The cell above allows no turn, so it passes on only its ↓ count.`,
  );
  await expect(page.getByLabel("Cell (2, 2) ↓")).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(app);

  await page.reload();
  await expect(page.getByLabel("Cell (2, 2) ↓")).toHaveValue("3");
  await page.getByLabel("Cell (2, 0) ↓").focus();
  await app.keys("End", "ArrowRight", String(arriving[2][2][0]));
  await app.press("Check");
  await expect(verdictOf(app)).toHaveText("Right.");
});

test("a repair keeps to the rules, has its own undo, and must be a smallest one", async ({ app, page }) => {
  const ladder = readLadder(SMALL);
  const [fewest, wasteful] = [2, 4].map((count) =>
    [...choices(slotsOf(ladder), count)].find((rungs) => repairs(ladder, rungs)),
  );
  await open(app, pageOf({ kind: "repair" }, "ladder", SMALL));
  await app.click("ladder", SMALL, [1, 2]);
  await expect(page.getByRole("alert")).toContainText("would touch");
  await app.click("ladder", SMALL, ...wasteful.map(pairOf));
  await expect(verdictOf(app)).toContainText("fewer than 4 rungs can do that");
  await app.press("Start again");
  await app.click("ladder", SMALL, ...fewest.map(pairOf));
  await expect(verdictOf(app)).toHaveText("Right.");
  await app.keys("ControlOrMeta+z");
  await expect(verdictOf(app)).toContainText(/Not yet\. Token \d ends on line \d/);
  await app.keys("ControlOrMeta+y");
  await page.reload();
  await expect(verdictOf(app)).toHaveText("Right.");
  await app.press("Leave the lesson");
  await expect(app.button("Next step")).toBeVisible();
});

test("hints take back a bad rung, and lead to a repair", async ({ app, page }) => {
  const [text, hint] = ["4 1 3\n1 1\n", page.getByTestId("task-hint")];
  await open(app, pageOf({ kind: "repair" }, "ladder", text));
  await app.click("ladder", text, [3, 3]);
  await app.press("Hint");
  await expect(hint).toHaveText("Take this one back: Row 3, gap 3.");
  await expectAccessible(app);
  await app.click("ladder", text, [3, 3]);
  await expect(hint).toBeEmpty();
  await app.press("Hint");
  await expect(hint).toContainText("Try this");
  await app.click("ladder", text, (await hint.textContent()).match(/\d+/g).map(Number));
  await expect(verdictOf(app)).toHaveText("Right.");
  await expect(app.button("Hint")).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true });

  test("routes are reached and steps are predicted by touch", async ({ app, page }) => {
    const map = readCity(TOWN);
    const left = (wall) => drive(withWalls(map, [wall])).routes;
    const [right, wrong] = [
      { row: 1, column: 0 },
      { row: 1, column: 1 },
    ];
    const tap = async (...spots) => {
      for (const spot of spots) {
        const [{ x, y }] = await app.locate("city", TOWN, pairOf(spot));
        await page.touchscreen.tap(x, y);
      }
    };
    await open(
      app,
      pageOf({ kind: "routes", target: left(right) }, "city", TOWN),
      pageOf({ kind: "predict", ask: "feeds" }, "city", TOWN, {}, "7"),
      pageOf({ kind: "predict", ask: "memo-hit" }, "city", TOWN, { algorithm: "memo" }),
    );
    await tap(wrong);
    await expect(verdictOf(app)).toHaveText(`Not yet. That leaves ${left(wrong)} routes.`);
    await tap(wrong, right);
    await expect(verdictOf(app)).toHaveText("Right.");

    await app.tap("Continue");
    await expect(page.getByTestId("task-question")).toContainText("Cell (1, 3) is filled next");
    await tap({ row: 0, column: 3 });
    await app.tap("Answer");
    await expect(verdictOf(app)).toHaveText("Not yet.");
    await tap({ row: 1, column: 2 });
    await app.tap("Answer");
    await expect(verdictOf(app)).toHaveText("Right.");
    await app.expectStep(8);

    await app.tap("Continue", "Yes");
    await expect(verdictOf(app)).toHaveText("Not yet.");
    await app.tap("No");
    await expect(page.getByTestId("lesson-verdict")).toContainText("Well done");
    await expectAccessible(app);
  });
});

test("a counterexample is drawn with the usual tools, and comes back with its page", async ({ app, page }) => {
  const empty = "2 3\n0 0 0\n0 0 0\n";
  await open(
    app,
    pageOf({ kind: "break", mistake: "fills-past-wall" }, "city", empty),
    pageOf({ kind: "answer" }, "city", TOWN),
  );
  await app.click("city", empty, [1, 1]);
  await expect(verdictOf(app)).toHaveText(
    "Not yet. The mistake does not show on this puzzle: with or without it, the answer is 1.",
  );
  await app.press("Start again");
  await app.click("city", empty, [0, 1]);
  const broken = "Right. The program answers 2, and the right answer is 1.";
  await expect(verdictOf(app)).toHaveText(broken);
  await app.press("Continue");
  await expect(app.answer).toHaveText("?");
  await app.press("Go back");
  await expect(verdictOf(app)).toHaveText(broken);
  await expect(app.answer).toHaveText("1");
  await page.reload();
  await expect(verdictOf(app)).toHaveText(broken);
});

test("a program is judged as in My program", async ({ app, page }) => {
  test.slow();
  await open(app, pageOf({ kind: "program" }, "city", TOWN));
  await chooseFile(app, "Open a file", "Main.java", "class Main {}");
  await expect(app.notice).toContainText("cannot run Java");
  await page.getByTestId("task-program").fill("def solution(m, n, city_map):\n    return 1\n");
  await page.reload();
  await expect(page.getByTestId("task-program")).toContainText("return 1");
  await app.press("Check");
  await expect(page.getByTestId("task-grade")).toContainText("Wrong answer", { timeout: 120_000 });
  await expect(page.getByTestId("lesson-verdict")).toBeEmpty();
  await chooseFile(app, "Open a file", "mine.py", listingText("city", "table.py"));
  await expect(page.getByTestId("task-grade")).toBeEmpty();
  await app.press("Check");
  await expect(page.getByTestId("lesson-verdict")).toContainText("Well done", { timeout: 120_000 });
});

test("a teacher is offered what fits, and told why a task cannot be set", async ({ app, page }) => {
  const [preview, kinds] = [
    page.getByTestId("task-preview"),
    page.getByLabel("Task", { exact: true }).locator("option"),
  ];
  const summary = page.locator(".is-open .page-summary");
  await app.open("ladder", "3 0 3\n");
  await app.press("Write a lesson", "Add this moment");
  await expect(kinds).toContainText([
    "Give an answer",
    "Fill in the table",
    "Repair the ladder",
    "Break a mistake",
    "Write a program",
  ]);
  await expect(kinds.filter({ hasText: "routes" })).toHaveCount(0);
  await app.choose("Task", "Repair the ladder");
  await expect(preview).toContainText("there is nothing to do. The page has no task");
  await expect(summary).not.toContainText("Repair");

  await app.open("city", emptyCity(3, 3), {}, "9");
  await page.getByTestId("lesson-editor").waitFor();
  await app.press("Write a lesson", "Add this moment");
  await expect(kinds).toContainText(["Reach a number of routes"]);
  await expect(kinds.filter({ hasText: /Repair|Predict/ })).toHaveCount(0);
  await app.choose("Task", "Reach a number of routes");
  await page.getByLabel("Routes to leave").fill("2");
  await expect(preview).toContainText("exactly 2 routes are left.A right answer: Cell (1, 1)");
  await page.getByLabel("Routes to leave").fill("7");
  await expect(preview).toContainText("cannot be reached");
  await expectAccessible(app);
  await app.press("Preview");
  await expect(page.getByTestId("task-question")).toHaveText("Block cells until exactly 2 routes are left.");
});

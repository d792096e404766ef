// "My program": from a paste to the faulty line, and all that must not go wrong on the way.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../node/support.js";
import {
  CPP_CITY,
  CPP_LADDER,
  lineOf,
  MyProgram,
  mended,
  PATIENTLY,
  PYTHON_CITY,
  PYTHON_LADDER,
} from "./my-program-support.js";
import { CLIPBOARD_ACCESS, drop, expectPuzzle, LADDER, MARKUP, notices, paste } from "./sharing-support.js";
import { App, test as base, City, cityText, expect, fragment, TOWN } from "./support.js";

const test = base.extend({ mine: ({ app }, use) => use(new MyProgram(app)) });
test.use(CLIPBOARD_ACCESS);
test.describe.configure({ timeout: 600_000 });

for (const [name, program] of Object.entries({
  "Python city": PYTHON_CITY,
  "Python ladder": PYTHON_LADDER,
  "C++ city": CPP_CITY,
  "C++ ladder": CPP_LADDER,
})) {
  test(`a wrong ${name} program opens at its faulty line, and passes once it is mended`, async ({ app, mine }) => {
    await app.open("ladder", LADDER);
    await mine.paste(program.source);
    await expect(app.button(program.kind)).toHaveAttribute("aria-pressed", "true");
    await expect(app.button(`Language and file: ${name.split(" ")[0]}`)).toBeVisible();

    expect(await mine.check()).toMatch(/^Wrong answer/);
    await expect(mine.lit).toHaveText(program.fault);
    await expect(mine.fault).toHaveText(program.fault);
    await expect(app.sentence).toContainText(`Line ${lineOf(program.source, program.fault)} `);

    await mine.mend(program.mend);
    await expect(mine.verdict).toContainText("before your edit");
    expect(await mine.check()).toMatch(/^Passed/);
    await expect(mine.verdict).toContainText("which is right", PATIENTLY);

    await app.press("Back", "Ladder");
    await expectPuzzle(app, LADDER);
  });
}

test("the current line is lit when the page opens straight into My program", async ({ app, mine, page }) => {
  await page.goto(`${app.site}#${fragment("city", TOWN, {}, "0", "activity=program&boards=1&left.program=own")}`);
  await mine.editor.waitFor();
  await mine.paste(PYTHON_CITY.source);
  await mine.check();
  const background = (line) => line.evaluate((element) => getComputedStyle(element).backgroundColor);
  const lit = mine.editor.locator("[aria-current=step]");
  expect(await background(lit)).not.toBe(await background(mine.editor.locator(".cm-line").first()));
});

test("a finding says so when its puzzle is not the one on the board", async ({ app, mine, page }) => {
  await app.open("ladder", LADDER);
  await mine.paste(PYTHON_LADDER.source);
  await mine.check();
  await expect(page.getByTestId("finding")).toHaveText(/^Line/);
  await page.goBack();
  await expect(page.getByTestId("finding")).toHaveText(/^On a puzzle other than/);
  await app.press("Show the bug");
  await expect(page.getByTestId("finding")).toHaveText(/^Line/);
});

test("the right run stands at the cell of the finding, and both sentences fit a laptop", async ({
  app,
  mine,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await mine.replay(PYTHON_CITY);
  const [step, finding] = [await app.step.textContent(), await app.sentence.textContent()];
  const [, row, column] = /at \((\d+), (\d+)\)/.exec(finding).map(Number);
  expect(finding).toContain(`your down[${row + 1}][${column + 1}]`);
  await app.press("Compare with a correct solution");
  await expect(app.sentence).toContainText([finding, `(${row}, ${column})`]);
  await expect(app.step).toHaveText(step);
  expect(await app.sentence.evaluateAll((all) => all.map((each) => each.scrollHeight > each.clientHeight + 1))).toEqual(
    [false, false],
  );
  await app.press("Back to the last change of the board");
  await expect(app.sentence.nth(1)).not.toContainText(`(${row}, ${column})`);
});

test("a right program is stepped on the user's puzzle, by line, change, breakpoint and cell", async ({
  app,
  mine,
  page,
}) => {
  const source = mended(PYTHON_CITY);
  const [free, straight] = [lineOf(source, "% MOD"), lineOf(source, "right[i][j] = right[i][j - 1]")];
  const lit = (line) => expect(mine.lit).toHaveText(source.split("\n")[line - 1].trim());
  await app.open("city", TOWN);
  await mine.paste(source);
  await app.press("Check");
  await app.button("Enough").waitFor(PATIENTLY);
  await expect(mine.verdict).toContainText(/Trying puzzle \d\d/, PATIENTLY);
  await app.press("Enough");
  await expect(mine.verdict.locator("summary")).toHaveText(/^Not fully checked.*puzzles untried/, PATIENTLY);
  await expect(page.getByTestId("on-board")).toContainText("gives 4, which is right", PATIENTLY);

  await page.locator(".cm-lineNumbers").getByText(String(straight), { exact: true }).click();
  await app.press("Next breakpoint");
  await lit(straight);
  await expect(page.getByTestId("variables")).toContainText(/i = 2 .*j = 3/);
  const atBreakpoint = await app.step.textContent();
  await app.press("On to the next change of the board");
  await lit(free);
  await expect(page.getByTestId("variables")).toContainText(/i = 2 .*j = 4/);
  await expect(app.sentence).toHaveText(`Line ${free} stores down[2][4] = 3 and right[2][4] = 3 at (1, 3).`);
  await app.press("Back to the last change of the board");
  await expect(app.step).toHaveText(atBreakpoint);

  await app.choose("Speed", "All in 5 s");
  await app.press("First step", "Play");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.step).toHaveText(atBreakpoint);

  await app.press("Last step");
  await page.getByRole("button", { name: "Find the line" }).click();
  await app.click("city", TOWN, [0, 1]);
  await lit(free);
  await expect(page.getByTestId("variables")).toContainText(/i = 1 .*j = 2/);

  await app.press("Blocked");
  await app.click("city", TOWN, [0, 3]);
  const { answer } = City.parse(cityText("0001 0020 0100")).solve();
  await expect(page.getByTestId("on-board")).toContainText(`gives ${answer}, which is right`, PATIENTLY);
  await app.press("Compare with a correct solution");
  await expect(app.sentence.nth(1)).toContainText(`reached by ${answer} routes`);
});

test("a compile error and an exception are marked at their line, and prints stay text", async ({ app, mine, page }) => {
  await app.open();
  await mine.paste("n, m, h = map(int, input().split())\nif n\n    print(0)\n");
  expect(await mine.check()).toMatch(/^Compile error/);
  await expect(mine.fault).toHaveText("if n");

  await mine.mend(`if print(${JSON.stringify(MARKUP)}) or [][n]:`);
  expect(await mine.check()).toMatch(/^Runtime error/);
  await expect(mine.fault).toContainText("[][n]");
  await app.press("See what it printed");
  await expect(page.getByTestId("prints")).toHaveText(MARKUP);
  await expect(page.locator(".panel img")).toHaveCount(0);
});

test("an endless loop can be cancelled, and otherwise ends in a verdict and a cut recording", async ({ app, mine }) => {
  const source = "n, m, h = map(int, input().split())\nwhile True:\n    n += 1\n";
  await app.open();
  await mine.paste(source);
  await app.press("Check");
  await expect(mine.verdict).toContainText("Trying puzzle", PATIENTLY);
  await app.press("Cancel");
  await expect(mine.verdict).toHaveText("Cancelled.");
  await mine.expectSource(source);

  expect(await mine.check()).toMatch(/^Out of time/);
  // No state comes twice, so nothing proves that the loop is endless.
  await expect(mine.verdict).toContainText("most of its time on line 3, or in the loop around it");
  await expect(mine.fault).toHaveText("n += 1");
  await app.keys("End");
  await expect(app.sentence).toContainText("The recording is cut here.");
});

test("a program outlives a reload, a paste over it and a link, and a link's does not run", async ({
  app,
  mine,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => /runtimes\/(?!manifest)/.test(request.url()) && fetched.push(request.url()));
  await app.open();
  await mine.paste(PYTHON_LADDER.source);
  await app.press("Share", "Make one that does");
  await expect(app.dialog).toContainText("This link holds your source");
  const link = await app.dialog.getByRole("textbox", { name: "Link to this program" }).inputValue();
  await app.keys("Escape");
  expect(page.url()).not.toContain("source");

  await mine.editor.click();
  await app.keys("ControlOrMeta+A");
  await mine.paste(CPP_LADDER.source);
  await app.keys("ControlOrMeta+Home");
  await page.keyboard.type("// mine\n");
  const edited = `// mine\n${CPP_LADDER.source}`;
  await page.reload();
  await mine.expectSource(edited);

  await page.goto("about:blank");
  await page.goto(link);
  await mine.expectSource(PYTHON_LADDER.source);
  await expect(mine.verdict).toContainText(/only when you press Check.*fetches Python \(\d+ MB\)/);
  await expect(app.step).toHaveText("No steps");
  await app.press("Back", "My program");
  await mine.expectSource(edited);

  await app.press("Saved programs");
  await expect(page.getByTestId("programs").locator("strong")).toHaveText(["Ladder · C++", "Ladder · Python"]);
  await expect(page.getByTestId("programs").locator("li")).toHaveText([/1 \/\/ mine.*In the editor/, /1 n, m, h = /]);
  await page.getByRole("button", { name: /^Ladder · Python/ }).click();
  await mine.expectSource(PYTHON_LADDER.source);

  await page.goto("about:blank");
  await page.goto(link.replace(/source=.{8}/, "source="));
  await expect(notices(page)).toContainText("The program in this link is damaged");
  expect(fetched).toEqual([]);
});

test("each puzzle and language has a starter, and the user's text stays when either is changed", async ({
  app,
  mine,
  page,
}) => {
  await app.open();
  await app.press("My program");
  await expect(mine.editor).toContainText("n, m, h = map(int, input().split())");
  await app.press("City");
  await expect(mine.editor).toContainText("def solution(m, n, city_map)");
  await app.press("Java");
  await expect(mine.editor).toContainText("class Solution");

  await drop(page, { "mine.c": "int f(void) { return 7; }\n" });
  await expect(app.button("Language and file: C")).toBeVisible();
  await app.press("Ladder", "C++");
  await expect(mine.editor).toHaveText("int f(void) { return 7; }");

  await mine.paste(PYTHON_CITY.source);
  await app.press("Ladder");
  await expect(mine.editor).toHaveText("int f(void) { return 7; }");
  await app.press("It is for this one");
  await mine.expectSource(PYTHON_CITY.source);

  await mine.editor.click();
  await app.keys("ControlOrMeta+A");
  await paste(page, PYTHON_LADDER.source.repeat(2000));
  await expect(notices(page)).toContainText("over the limit of 1 MB");
  await mine.expectSource(PYTHON_CITY.source);
});

test("a program with a puzzle in it opens as a program, and offers the puzzle", async ({ app, mine, page }) => {
  await app.open();
  await paste(page, `${PYTHON_CITY.source}print(solution(2, 2, [[0, 2], [0, 0]]))\n`);
  await mine.expectSource(PYTHON_CITY.source);
  await app.press("Open that puzzle");
  await expectPuzzle(app, cityText("02 00"));
});

test("the single file, and a site with no runtimes, say how else to check", async ({ app, page }) => {
  await page.route("**/runtimes/**", (route) => route.fulfill({ status: 404 }));
  for (const each of [app, new App(page, pathToFileURL(join(root, "dist/stepladder.html")).href)]) {
    await each.open();
    await each.press("My program", "Check");
    await expect(new MyProgram(each).verdict).toContainText("stepladder debug ladder main.py");
  }
});

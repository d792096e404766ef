// A class's programs, from a drop to the table, the CSV and one program's fault.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { handInOf, homeworkOf } from "../bench/hand-ins.js";
import { cellOf, data, dropFiles, pageOf, rightNumber, SUMS, tableOf } from "./homework-support.js";
import { lineOf, MyProgram, mended, PATIENTLY, PYTHON_CITY, PYTHON_LADDER } from "./my-program-support.js";
import { download, drop, expectPuzzle, LADDER, stored } from "./sharing-support.js";
import { expect, TOWN, test } from "./support.js";

test.describe.configure({ timeout: 600_000 });

const rowsOf = (page) => page.getByTestId("grades").locator("tbody tr");

test("a dropped folder is marked, and a row opens at its fault without touching the user's program", async ({
  app,
  page,
}, info) => {
  const mine = new MyProgram(app);
  const files = {
    "=1+1.py": "x = 1\nif x\n",
    "2반/김하나.py": PYTHON_CITY.source,
    "Main.java": "class Main {}",
    "notes.pdf": "%PDF-",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(info.outputPath("class", name)), { recursive: true });
    writeFileSync(info.outputPath("class", name), text);
  }
  await app.open("ladder", LADDER);
  await drop(page, { "mine.py": PYTHON_LADDER.source });
  await mine.expectSource(PYTHON_LADDER.source);
  const programs = async () => Object.entries(await stored(page)).filter(([key]) => key.includes("program/"));
  const own = await programs();
  expect(own).toHaveLength(1);
  await app.press("Back");

  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("class")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
  await expect(page.getByTestId("grade-summary")).toHaveText(
    "0 of 3 programs passed. 1 could not be judged here.",
    PATIENTLY,
  );
  const line = lineOf(PYTHON_CITY.source, PYTHON_CITY.fault);
  await expect(rowsOf(page)).toHaveText([
    /^=1\+1\.pyCompile errorLine 2: SyntaxError/,
    new RegExp(`^2반/김하나\\.pyWrong answer\\d+ / \\d+Line ${line} stores`),
    /^Main\.javaNot run.*stepladder grade/,
  ]);
  await expect(app.dialog).toContainText("notes.pdf");
  expect(String((await download(app, "Save as CSV")).bytes).split("\r\n")).toEqual([
    "\ufefffile,verdict,passed,of,finding,line,notes,untried",
    "'=1+1.py,compile-error,0,0,,2,,209",
    expect.stringMatching(`^2반/김하나.py,wrong-answer,\\d+,\\d+,wrong-count,${line},,0$`),
    "Main.java,not-run,0,0,,,,",
    "",
  ]);

  await app.press("2반/김하나.py");
  await expect(mine.lit).toHaveText(PYTHON_CITY.fault, PATIENTLY);
  await mine.mend(PYTHON_CITY.mend);
  await app.press("Back to the table");
  await expect(app.button("2반/김하나.py")).toBeFocused();
  await app.press("=1+1.py");
  await expect(mine.fault).toHaveText("if x", PATIENTLY);
  await app.press("Back");
  await expect(rowsOf(page)).toHaveCount(3);
  await app.keys("Escape");
  await expectPuzzle(app, LADDER);
  await app.press("My program");
  await mine.expectSource(PYTHON_LADDER.source);
  expect(await programs()).toEqual(own);
});

test("marking several files goes on from where a failed download or Cancel stopped it", async ({ app, page }) => {
  await page.route("**/runtimes/**", (route) => route.abort());
  await app.open();
  await drop(page, { "1.py": "if", "2.py": mended(PYTHON_CITY).replace("return", "return 1 //  0 +") });
  await expect(rowsOf(page)).toHaveText([/could not be fetched/, /could not be fetched/]);
  await page.unroute("**/runtimes/**");
  await app.press("Mark the rest");
  await expect(rowsOf(page).first()).toContainText("Compile error", PATIENTLY);
  await app.press("Cancel");
  await expect(rowsOf(page).last()).toContainText("Not marked yet");
  const unfinished = await download(app, "Save as CSV");
  expect([unfinished.name, String(unfinished.bytes).split("\r\n")[2]]).toEqual([
    "city-grades-unfinished.csv",
    "2.py,not-marked,,,,,,",
  ]);
  await app.press("Mark the rest");
  await expect(rowsOf(page).last()).toContainText(/Runtime error0 \/ \d+Line 15 .*ZeroDivisionError/, PATIENTLY);
});

test("hand-ins' programs are run once their runtime comes, an endless one last, and open at their fault", async ({
  app,
  page,
}) => {
  const homework = homeworkOf("00000000000000d4", "Code", [
    ...SUMS.lesson.pages,
    pageOf("city", TOWN, { kind: "program" }),
  ]);
  const right = data("learners/city/pushes-forward.py");
  const faulty = "def solution(m, n, city_map):\n    routes = 0\n    return routes + city_map[m][0]\n";
  const endless = "def solution(m, n, city_map):\n    while True:\n        pass\n";
  const sources = { A: endless, B: faulty, C: `${faulty}\n# mine\n`, D: right };
  const files = Object.entries(sources).map(([student, source]) => {
    const answer = (asked) => (asked.page < 2 ? rightNumber(asked) : { program: { language: "python", source } });
    return [student, JSON.stringify(handInOf(homework, student, answer))];
  });
  await page.route("**/runtimes/**", (route) => route.abort());
  await app.open();
  await dropFiles(app, { ...Object.fromEntries(files), "homework.json": JSON.stringify(homework) });
  await expect
    .poll(() => tableOf(app))
    .toEqual(Object.keys(sources).map((name) => [name, "right", "right", "waiting"]));
  await expect(page.getByTestId("program-progress")).toContainText(/4 programs not run yet.*could not be fetched/);
  expect(String((await download(app, "Export CSV")).bytes)).toMatch(/,p3 notes,p3 untried\r\nA,2,3,1,1,\?,not-marked,/);
  await page.unroute("**/runtimes/**");
  await page.getByTestId("class-table").evaluate((table) => {
    window.marked = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) window.marked.add(target.closest("tr").cells[0].textContent);
    }).observe(table, { subtree: true, attributeFilter: ["data-outcome"] });
  });
  await app.press("Run them");
  await expect(page.getByTestId("program-progress")).toHaveCount(0, { timeout: 200_000 });
  expect((await tableOf(app)).map((row) => row[3])).toEqual(["wrong", "wrong", "wrong", "right"]);
  expect(await page.evaluate(() => [...window.marked])).toEqual(["B", "C", "D", "A"]);
  await expect(cellOf(app, "A", 3)).toHaveAccessibleName(/Out of time/);
  const shared = page.getByRole("region", { name: "Findings that programs share" });
  await expect(shared.getByRole("button")).toHaveText(["B", "C"]);
  const line = 3;
  expect(String((await download(app, "Export CSV")).bytes)).toMatch(
    new RegExp(`\nB,2,3,1,1,0,[a-z-]+,\\d+,\\d+,[a-z-]+,${line},`),
  );
  await cellOf(app, "C", 3).click();
  await expect(page.getByTestId("program-verdict")).toContainText(new RegExp(`line ${line}\\b`, "i"), {
    timeout: 90_000,
  });
  await expect(page.getByTestId("program")).toContainText("# mine");
  await page.getByRole("button", { name: /^Back to the table/ }).click();
  await expect(cellOf(app, "C", 3)).toBeFocused();
});

// Worksheets, their keys and the sheet of steps, as they come out of a printer.
import axe from "axe-core";
import { readCode, signIn, takeCode, test, textOf } from "./homework-support.js";
import { lessonOf, linkTo, openLink } from "./lessons-support.js";
import { cycleCount, drive, expectWellPrinted, fewestRungs, itemsOf, printed, walk } from "./paper-support.js";
import { drop, MARKUP, setRange } from "./sharing-support.js";
import { cityText, emptyCity, expect, fragment, LADDER } from "./support.js";

const TOWN = cityText("00000 00201 01000 00200");
const ALGORITHMS = {
  ladder: [LADDER, ["backtracking", "combinations", "cycles"]],
  city: [TOWN, ["table", "table-outgoing", "recursion", "memo", "dfs"]],
};

const tallLadder = (lines, rows) =>
  `${lines} ${rows - 1} ${rows}\n${Array.from({ length: rows - 1 }, (_, at) => `${at + 1} ${1 + (((at >> 1) * 4) % (lines - 1))}\n`).join("")}`;

/** What the key should say, where it follows from the question's own picture by the rules alone. */
function answerTo(kind, algorithm, { prompt, puzzle, tried, table }) {
  const numbers = prompt.match(/\d+/g)?.map(Number) ?? [];
  if (kind === "ladder") {
    const ends = (more = []) => walk(puzzle, [...tried, ...more]).at(-1);
    if (table.length > 0) return walk(puzzle).flatMap((lines) => lines.map((line) => [String(line)]));
    if (prompt.includes("fewest")) return String(fewestRungs(puzzle));
    if (prompt.includes("get home")) return ends()[numbers[0] - 1] === numbers[0] ? "Yes" : "No";
    if (prompt.includes("on which line")) return String(ends()[numbers[0] - 1]);
    if (prompt.includes("at least how many")) return String(puzzle.columns + 1 - cycleCount(ends()));
    return prompt.includes("How many cycles") ? String(cycleCount(ends([numbers.join(" ")]))) : undefined;
  }
  const [cells, holds] = [drive(puzzle), ["table", "dfs"].includes(algorithm) ? "arriving" : "leaving"];
  const isWall = (at) => puzzle.walls.includes(`${Math.floor(at / puzzle.columns)} ${at % puzzle.columns}`);
  if (table.length > 0) return cells.flat().map((cell, at) => (isWall(at) ? [] : cell[holds].map(String)));
  if (prompt.includes("How many routes lead")) return String(cells.at(-1).at(-1).leaving[0]);
  const cell = cells[numbers[0]]?.[numbers[1]];
  if (prompt.includes("two counts")) return `↓ ${cell[holds][0]}, → ${cell[holds][1]}`;
  return prompt.includes("returns now") ? String(cell.leaving[prompt.includes("↓") ? 0 : 1]) : undefined;
}

/** A picture that shows any work is the only one of its puzzle, and every other is bare. The key is right. */
function expectSound(kind, algorithm, questions, answers) {
  expect(answers).toHaveLength(questions.length);
  let worked = 0;
  for (const [at, question] of questions.entries()) {
    const label = `${algorithm}, question ${at + 1}: ${question.prompt}`;
    const sharing = questions.filter(({ puzzle }) => JSON.stringify(puzzle) === JSON.stringify(question.puzzle));
    if (/The step shown|cycles|on which line does/.test(question.text)) expect(sharing, label).toHaveLength(1);
    else {
      const tokens = kind === "ladder" ? question.puzzle.columns + 1 : 0;
      expect([question.extraTexts, question.colouredLines], label).toEqual([tokens, 0]);
      expect(
        question.table
          .slice(kind === "city" ? 1 : 0)
          .flat()
          .join(""),
        label,
      ).toBe("");
    }
    const right = answerTo(kind, algorithm, question);
    if (right === undefined) continue;
    expect(Array.isArray(right) ? answers[at].table : answers[at].prompt, label).toEqual(right);
    worked++;
  }
  return worked;
}

for (const [kind, [text, algorithms]] of Object.entries(ALGORITHMS)) {
  test(`each ${kind} algorithm's worksheet stands alone, prints well, and has a right key`, async ({ app }) => {
    test.slow();
    let worked = 0;
    for (const algorithm of algorithms) {
      await app.open(kind, text, { algorithm });
      const [sheet, key] = [await printed(app, "Share", "Worksheet"), await printed(app, "Answer key")];
      expect([sheet.name, key.name]).toEqual([`${kind}-worksheet.html`, `${kind}-worksheet-key.html`]);
      const questions = await itemsOf(sheet);
      expect(questions, algorithm).toHaveLength(6);
      worked += expectSound(kind, algorithm, questions, await itemsOf(key));
      const keyed = (await itemsOf(key)).map(({ prompt }) => prompt);
      if (algorithm === "memo") expect(keyed).toEqual(expect.arrayContaining(["Yes", "No"]));
      // Its sentences give ends, cycles and bounds, which is all that it asks.
      if (algorithm === "cycles") await expect(sheet.locator("body")).not.toContainText("The step shown");
      for (const cell of keyed.filter((_, at) => questions[at].prompt.includes("next call")))
        expect(
          questions.filter(({ prompt }) => prompt.startsWith(cell)),
          algorithm,
        ).toEqual([]);
      await expect(sheet.locator(".legend")).toContainText(kind === "city" ? "no turn" : "given");
      for (const paper of [sheet, key]) await expectWellPrinted(paper, algorithm).then(() => paper.close());
    }
    // Beyond each table and answer, some predictions were worked out too.
    expect(worked).toBeGreaterThan(3 * algorithms.length);
  });
}

test("a lesson whose tasks share a puzzle gives nothing away, and each student has their own", async ({
  app,
  page,
}) => {
  const on = (position, task, en) => ({ view: fragment("city", TOWN, {}, position), text: { en }, task });
  const pages = [
    on("20", undefined, "There are {answer} routes."),
    on("0", { kind: "answer" }, "Is it **{answer}**?\n---\nSecret."),
    on("0", { kind: "table" }, MARKUP),
    on("8", { kind: "predict", ask: "counts" }, "Next."),
    on("16", { kind: "predict", ask: "counts" }, "Later."),
  ];
  const lesson = { format: "stepladder-lesson", version: 1, id: "town", title: { en: MARKUP }, pages };
  await app.open();
  await drop(page, { "town.json": JSON.stringify(lesson) });
  await page.getByText("routes.").first().waitFor();
  const [sheet, key] = [await printed(app, "Worksheet"), await printed(app, "Answer key")];
  expect(expectSound("city", "table", await itemsOf(sheet), await itemsOf(key))).toBe(4);
  await expect(app.dialog).toContainText("The task on page 5 has another puzzle");
  await expect(sheet.locator("h1")).toHaveText(MARKUP);
  await expect(sheet.locator(".lesson-text")).toHaveText(["Is it ??", MARKUP, "Next.", "Later."]);

  await page.getByLabel("Students").fill(`김민수\n${MARKUP}\n7`);
  const [sheets, keys] = [await printed(app, "Questions"), await printed(app, "Answer key")];
  const [questions, answers] = [await itemsOf(sheets), await itemsOf(keys, ".brief")];
  for (const at of [0, 4, 8])
    expect(expectSound("city", "table", questions.slice(at, at + 4), answers.slice(at, at + 4))).toBe(4);
  expect(new Set([0, 4, 8].map((at) => JSON.stringify(questions[at].puzzle))).size).toBe(3);
  await expect(sheets.locator(".title .blank")).toHaveText(["김민수", MARKUP, ""]);
  await expect(keys.locator(".student h2").last()).toHaveText("No. 7");
  await expectWellPrinted(sheets, "students");

  await expect(app.dialog).toContainText("printed over each student's own puzzle");

  await page.getByLabel("Students").fill("7");
  const again = await itemsOf(await printed(app, "Questions"));
  expect(again).toEqual(questions.slice(8));
  await page.getByLabel("Students").fill("");
  await page.getByLabel("Or number the sheets").fill("2");
  await expect((await printed(app, "Answer key")).locator(".student h2")).toHaveText(["No. 1", "No. 2"]);
  await page.getByLabel("Or number the sheets").fill("101");
  await expect(page.getByRole("alert")).toContainText("at most 100 students");
  await expect(app.button("Print")).toBeDisabled();
});

test("each kind of question says all that it needs, whatever its caption says", async ({ app, page }) => {
  const [city, ladder] = [fragment("city", TOWN), fragment("ladder", LADDER)];
  const pages = [
    { view: city, text: { en: "Leave exactly 3 routes" }, task: { kind: "routes", target: 3 }, asks: true },
    { view: ladder, text: { en: "Your turn" }, task: { kind: "add-rung", slot: { row: 3, column: 2 } } },
    { view: ladder, text: {}, task: { kind: "draw", answer: 0 } },
    { view: ladder, text: {}, task: { kind: "answer", of: "bound" } },
    { view: city, text: {}, task: { kind: "program" } },
    { view: city, text: {}, task: { kind: "break", mistake: "fills-past-wall" } },
    { view: ladder, text: {}, task: { kind: "answer", of: "steps" } },
    { view: ladder, text: {}, task: { kind: "answer", of: "checks" } },
  ];
  await openLink(app, linkTo(lessonOf(pages)));
  await page.getByTestId("lesson").waitFor();
  const sheet = await printed(app, "Worksheet");
  await expect(sheet.locator(".item")).toHaveText([
    /^1Block cells until exactly 3 routes are left/,
    /Your turn\s*Add this rung, and no other: Row 3, gap 2/,
    /until every token gets home/,
    /Going by the cycles/,
    /marked 1 is blocked.*Input: .*first line holds m and n.*Output: .*20170805.*≤ 500/s,
    /Fills the first row past a wall.*20 × 20.*only from the left.*The number of routes/s,
    /How many checks/,
  ]);
  await expect(sheet.locator(".opening")).toContainText(/that is a cycle.*Backtracking tries.*at most 3 rungs/s);
  await expect(app.dialog).toContainText(/usual wording.*page 7 is left out|page 7 is left out.*usual wording/s);
  await expectWellPrinted(sheet, "every kind");
});

test("a contest's ladder prints whole, a taller one in parts, and a contest's city is refused", async ({
  app,
  page,
}) => {
  test.slow();
  for (const [lines, rows, isSplit] of [
    [10, 30, false],
    [6, 120, true],
  ]) {
    await app.open("ladder", tallLadder(lines, rows));
    const sheet = await printed(app, "Share", "Worksheet");
    const parts = (await itemsOf(sheet)).slice(5);
    expect(parts.length > 1).toBe(isSplit);
    const rungs = tallLadder(lines, rows).trim().split("\n").slice(1);
    expect(new Set(parts.flatMap(({ puzzle }) => puzzle.rungs))).toEqual(new Set(rungs));
    await expectWellPrinted(sheet, `${rows} rows`);
  }
  await app.open("city", emptyCity(500, 500));
  await app.press("Share", "Worksheet");
  await expect(page.getByRole("alert")).toContainText(/\(500 × 500\) is too large to print.* 8 pt/);
  await expect(app.button("Download")).toBeDisabled();
});

test("the sheet of steps has each step's sentence, and leaves the board as it was", async ({ app, page }) => {
  await app.open("ladder", LADDER, {}, "3");
  const captions = [];
  for (let frame = 0; frame < 3; frame++) {
    await app.press("Next step");
    captions.push((await app.step.textContent()) + (await app.sentence.textContent()));
  }
  await app.press("Show repair");
  const repair = await app.sentence.textContent();
  await app.press("Share", "Sheet of steps");
  await setRange(page, 5, 7);
  const sheet = await printed(app);
  await expect(sheet.locator("figcaption")).toHaveText(captions);
  await expect(sheet.locator(".picture")).toHaveCount(3);
  await expect(app.sentence).toHaveText(repair);

  await app.press("Print");
  await expect(page.frameLocator(".paper-frame").locator("figcaption")).toHaveText(captions);
  await expect(page.frameLocator(".paper-frame").locator(".page")).toHaveCSS("display", "flex");
  await app.open("city", emptyCity(15, 15));
  await app.press("Share", "Sheet of steps");
  for (const [range, refusal] of [
    [[5, 4], "the first no later than the second"],
    [[1, 201], "at most 200 steps"],
  ]) {
    await setRange(page, ...range);
    await expect(page.getByRole("alert")).toContainText(refusal);
    await expect(app.button("Download")).toBeDisabled();
  }
});

test("sheets of steps print well at every size, and a large city's show the cell of each step", async ({ app }) => {
  test.slow();
  for (const [kind, text, algorithm, position, steps] of [
    ["ladder", LADDER, "cycles", "0", 14],
    ["ladder", tallLadder(10, 30), "backtracking", "0", 8],
    ["city", TOWN, "table-outgoing", "0", 21],
    ["city", TOWN, "memo", "20", 20],
    ["city", emptyCity(500, 500), "table", "200000", 20],
  ]) {
    await app.open(kind, text, { algorithm }, position);
    const sheet = await printed(app, "Share", "Sheet of steps");
    await expect(sheet.locator("figure")).toHaveCount(steps);
    await expect(sheet.locator(".legend")).toBeVisible();
    await expectWellPrinted(sheet, `${kind} ${algorithm}`);
    if (algorithm !== "table") continue;
    for (const figure of await sheet.locator("figure").all()) {
      const said = (await figure.locator("figcaption").textContent()).split("arriving at")[1].match(/\d[\d,]*\d/g);
      expect(await figure.locator("text").allTextContents()).toEqual(
        expect.arrayContaining(said.map((number) => number.replaceAll(",", ""))),
      );
    }
  }
});

test("a name has the same puzzle on paper as in homework", async ({ app, page, visitor }) => {
  const pages = [{ view: fragment("ladder", LADDER), text: { en: "Mend it." }, task: { kind: "repair" } }];
  await app.open();
  await drop(page, {
    "a.json": JSON.stringify({ format: "stepladder-lesson", version: 1, id: "a", title: {}, pages }),
  });
  await app.press("Set as homework");
  await expect(page.getByLabel("Homework link")).toHaveValue(/#homework\//);
  const student = await visitor(await page.getByLabel("Homework link").inputValue());
  await signIn(student, "kim  min");
  const own = textOf(readCode(await takeCode(student)).tasks[0].puzzle);
  await app.keys("Escape");
  // A reading page leaves it the same homework.
  const longer = [{ view: pages[0].view, text: {} }, ...pages];
  await drop(page, {
    "a.json": JSON.stringify({ format: "stepladder-lesson", version: 1, id: "a", title: {}, pages: longer }),
  });
  await expect(page.getByTestId("lesson")).toContainText("1 of 2");
  await app.press("Worksheet");
  await page.getByLabel("Students").fill("Kim Min");
  const [{ puzzle }] = await itemsOf(await printed(app));
  expect(own).not.toBe(LADDER);
  expect(puzzle.rungs).toEqual(own.trim().split("\n").slice(1));
});

test("names with commas between are so many students, but a list of surnames and names is not split", async ({
  app,
  page,
}) => {
  await app.open("ladder", LADDER);
  await app.press("Share", "Worksheet");
  for (const [typed, read] of [
    ["Kim, Minsu\nLee, Jiho", "2 students"],
    ["Ann\tBo\tCy\tDi", "4 students"],
    ["Ann, Bo,\n김민수", "3 students"],
  ]) {
    await page.getByLabel("Students").fill(typed);
    await expect(page.getByTestId("students-read")).toHaveText(read);
  }
  await expect((await printed(app)).locator("body")).toContainText(/Ann(?!,).*Bo(?!,).*김민수/s);
});

test("the teacher says what commas mean in a list of several lines", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await app.press("Share", "Worksheet");
  await page.getByLabel("Students").fill("Ann, Bo\nCy, Di\nEd");
  await expect(page.getByTestId("students-read")).toHaveText("3 students");
  await page.getByLabel("Each comma").check();
  await expect(page.getByTestId("students-read")).toHaveText("5 students");
});

test("while the answer is hidden, paper keeps it back too", async ({ app, page }) => {
  await app.open("ladder", LADDER, { algorithm: "cycles" });
  await app.press("Hide the answer", "Share", "Sheet of steps");
  await expect((await printed(app)).locator("figcaption").last()).toContainText("Step 11 of 14");
  await app.press("Close", "Share", "Worksheet");
  await expect(app.dialog).toContainText("there is no key");
  await expect(app.button("Answer key")).toHaveCount(0);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual([]);
});

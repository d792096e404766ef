// The teacher's table. Right answers come from brute force, and never from the engine that marks them.
import { handInOf, homeworkOf } from "../bench/hand-ins.js";
import {
  codeOf,
  dropFiles,
  linkOf,
  notCounted,
  pasteText,
  rightNumber,
  SUMS,
  tableOf,
  test,
} from "./homework-support.js";
import { download, MARKUP, stored } from "./sharing-support.js";
import { expect, fragment } from "./support.js";

const json = JSON.stringify;
const good = (student, madeAt) => handInOf(SUMS, student, rightNumber, madeAt);
const filesOf = (students) => Object.fromEntries(students.map((student) => [`${student}.json`, json(good(student))]));
const status = ({ page }) => page.getByTestId("marking-status");
const csvOf = async (app) => String((await download(app, "Export CSV")).bytes).split("\r\n");

test("each bad hand-in is named, and the rest are marked", async ({ app, page }) => {
  const wrong = (student, madeAt) => handInOf(SUMS, student, () => ({ numbers: [999] }), madeAt);
  const easier = good("Easy");
  easier.tasks[1] = { page: 1, puzzle: fragment("city", "1 1\n0\n"), answer: { numbers: [1] } };
  const wrapped = codeOf(good("Wrapped")).replace(/[\w+/]{50}/g, "$&\r\n> ");
  await app.open();
  await dropFiles(app, {
    "good.json": json(good(MARKUP)),
    "scored.json": json({ ...wrong("Scored"), score: 100 }),
    "late.json": json(wrong("Twice", 1790000900000)),
    "early.json": json(handInOf(SUMS, "twice ", (asked) => (asked.page === 0 ? rightNumber(asked) : undefined))),
    "cut.json": json(good("Cut")).slice(0, -40),
    "empty.json": "",
    "scan.pdf": "%PDF-",
    "newer.json": json({ ...good("Newer"), version: 2 }),
    "nonsense.json": json(handInOf(SUMS, "Odd", () => ({ numbers: "two" }))),
    "other.json": json(handInOf(homeworkOf("00000000000000ff", "Last week", []), "Other", rightNumber)),
    "easier.json": json(easier),
    "renamed.json": json({ ...good("Wrapped"), student: "Copier" }),
    "chat.txt": `Monday\n[Sam] ${codeOf(good("Sam")).slice(0, -30)}\n[Wrapped] ${wrapped}\n[Again] ${codeOf(good(MARKUP))}`,
  });
  // This browser did not set it, and says what it needs.
  await expect(notCounted(app).filter({ hasText: "good.json" })).toContainText("add that homework's link or file");
  await pasteText(app, app.site + linkOf(SUMS));
  await expect
    .poll(() => tableOf(app))
    .toEqual([
      [MARKUP, "right", "right"],
      ["Scored", "wrong", "wrong"],
      ["Twice", "wrong", "wrong"],
      ["Wrapped", "right", "right"],
    ]);
  const named = [
    /Cut \(cut.json\).*damaged/,
    /empty.json.*not a hand-in/,
    /scan.pdf.*not a hand-in/,
    /Newer \(newer.json\).*version 2/,
    /Odd \(nonsense.json\).*“answer” on page 1/,
    /\[Sam\] \(chat.txt, line 2\).*cut short/,
    /Easy \(easier.json\).*altered.*page 2 /,
    /Copier \(renamed.json\).*altered/,
    /twice \(early.json\).*more than once.*with 1 answer;.*with 2 answers/,
    /Other \(other.json\).*another lesson, “Last week”/,
    /\(chat.txt, line \d+\).*second copy/,
  ];
  await expect(notCounted(app)).toHaveText(named);
  await expect(app.notice).toHaveCount(0);
  await app.press("Count this one");
  await expect.poll(async () => (await tableOf(app))[2]).toEqual(["twice", "right", "blank"]);
  await app.press("Remove from this browser");
  await expect.poll(() => stored(page)).toEqual({});
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await expect.poll(async () => (await tableOf(app))[2]).toEqual(["twice", "right", "blank"]);
});

test("a folder or a log that has grown adds only what is new, and the damaged stay named", async ({ app, page }) => {
  const lastWeek = homeworkOf("00000000000000ee", "Last week", SUMS.lesson.pages);
  const old = ["A", "B", "C"].map((name) => codeOf(handInOf(lastWeek, name, rightNumber)));
  const log = [
    app.site + linkOf(lastWeek),
    ...old,
    `This week: ${app.site}${linkOf(SUMS)}`,
    codeOf(good("1 12")),
    `[Sam] ${codeOf(good("Sam")).slice(0, -30)}`,
  ];
  const files = {
    "cut.json": json(good("Cut")).slice(0, -40),
    "copier.json": json({ ...good("1 12"), student: "Copier" }),
  };
  // The log's two homeworks are then stored in the same millisecond.
  await page.addInitScript(() => {
    Date.now = () => 1_800_000_000_000;
  });
  await app.open();
  await dropFiles(app, { ...files, "monday.txt": log.join("\n") });
  await expect(status(app)).toHaveText("1 student marked, 6 not counted.");
  await dropFiles(app, { ...files, "friday.txt": ["Hello", ...log, codeOf(good("11 2"))].join("\n") });
  await expect(status(app)).toHaveText("2 students marked, 6 not counted.");

  await page.reload();
  await app.press("Mark homework");
  await expect(status(app)).toHaveText("2 students marked, 3 not counted.");
  expect((await csvOf(app)).slice(3).sort()).toEqual([
    "",
    "Copier,,,,,,,altered",
    "Cut,,,,,,,damaged",
    "[Sam],,,,,,,damaged",
  ]);
  await dropFiles(app, filesOf(["Cut"]));
  await expect(status(app)).toHaveText("3 students marked, 3 not counted.");
  expect((await csvOf(app)).filter((row) => row.startsWith("Cut"))).toEqual([expect.stringMatching(/^Cut,2,2,/)]);
  await notCounted(app).filter({ hasText: "cut.json" }).getByRole("button", { name: "Dismiss" }).click();
  await page.reload();
  await app.press("Mark homework");
  await expect(status(app)).toHaveText("3 students marked, 2 not counted.");
});

test("hand-ins that cannot be read for want of the engine are named, kept, and marked when it comes", async ({
  app,
  page,
}) => {
  await app.open();
  await page.route("**/*.wasm", (route) => route.abort());
  // A file is not read at all without that engine.
  await pasteText(app, [app.site + linkOf(SUMS), codeOf(good("A")), codeOf(good("B"))].join("\n"));
  await expect(notCounted(app)).toHaveText([/could not be marked/]);
  await expect(app.dialog).not.toContainText("No homework has been set");
  await page.unroute("**/*.wasm");
  await page.reload();
  await app.board.waitFor();
  await dropFiles(app, filesOf(["C"]));
  await expect(status(app)).toHaveText("3 students marked.");
  expect(Object.keys(await stored(page)).filter((key) => key.includes("/hand-in/"))).toHaveLength(3);
});

test("homework that is removed while it is being marked leaves nothing stored", async ({ app, page }) => {
  const students = Array.from({ length: 200 }, (_, at) => String(at));
  await app.open();
  await app.press("Mark homework");
  await expect(app.dialog).toContainText("No homework has been set");
  // The button is pressed in the first pause that marking makes. By this clock, it pauses after every hand-in.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => {
      now += 100;
      return now;
    };
    const observer = new MutationObserver(() => {
      const button = [...document.querySelectorAll("button")].find((each) => /^Remove from/.test(each.textContent));
      if (!button) return;
      observer.disconnect();
      window.statusAtRemoval = document.querySelector("[data-testid=marking-status]").textContent;
      button.click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await dropFiles(app, {
    ...filesOf(students),
    "cut.json": json(good("Cut")).slice(0, -40),
    "homework.json": json(SUMS),
  });
  await expect(app.notice.getByRole("button", { name: "Undo" })).toBeVisible();
  expect(await page.evaluate(() => window.statusAtRemoval)).toBe("");
  await expect(app.dialog).toContainText("No homework has been set");
  expect(await stored(page)).toEqual({});
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await expect(status(app)).toHaveText("200 students marked, 1 not counted.");
});

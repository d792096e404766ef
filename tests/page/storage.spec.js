// Autosave, the shelf, and storage that fails.
import {
  CITY,
  chooseFile,
  DRAWN,
  download,
  drawRung,
  drop,
  expectPuzzle,
  LADDER,
  MARKUP,
  notices,
  stored,
} from "./sharing-support.js";
import { App, expect, fragment, test } from "./support.js";

const names = (page, list) => page.getByTestId(list).locator("strong");
const draftLinks = async (page) =>
  Object.entries(await stored(page))
    .filter(([key]) => key.includes("/draft/"))
    .map(([, record]) => JSON.parse(record).link)
    .sort();
const store = (page, records) => page.evaluate((items) => Object.assign(localStorage, items) && undefined, records);

async function draw(app) {
  await app.open("ladder", LADDER);
  await drawRung(app);
  await expect(app.answer).toHaveText("1");
}

async function shelve(app, name) {
  await app.page.getByLabel("Name for the puzzle").fill(name);
  await app.press("Save");
}

test("a drawing is there on the next visit", async ({ app }) => {
  await draw(app);
  await app.open();
  await expectPuzzle(app, DRAWN);
});

test("an example, a link or a file never destroys the drawing, even once edited", async ({ app, page }) => {
  await draw(app);
  await app.press("Examples");
  await page.locator(".card").first().click();
  await app.press("Clear", "Back to my drawing");
  await expectPuzzle(app, DRAWN);
  await app.press("Keep as my drawing");
  await drop(page, { "other.txt": "6 0 6" });
  await expectPuzzle(app, "6 0 6\n");
  await app.open("ladder", "5 1 2\n1 1\n");
  await app.press("Clear", "Saved");
  await expect(names(page, "draft")).toHaveCount(4);
  await names(page, "draft").last().click();
  await expectPuzzle(app, DRAWN);
});

test("the forty newest drafts are kept, each once", async ({ app, page }) => {
  const link = (rows) => fragment("ladder", `2 0 ${rows}`);
  const draft = (rows) => [
    `stepladder/draft/${rows}`,
    JSON.stringify({ version: 1, name: "", link: link(rows), savedAt: rows }),
  ];
  await app.open();
  await store(page, Object.fromEntries(Array.from({ length: 40 }, (_, at) => draft(at + 1))));
  for (const rows of [1, 41]) {
    await drop(page, { "ladder.txt": `2 0 ${rows}` });
    await expectPuzzle(app, `2 0 ${rows}\n`);
  }
  expect(await draftLinks(page)).toEqual([1, ...Array.from({ length: 39 }, (_, at) => at + 3)].map(link).sort());
});

test("the shelf keeps names as text, and goes to another browser as one file", async ({ app, page, browser }) => {
  await app.open("city", CITY, { algorithm: "memo" }, "5");
  const step = await app.step.textContent();
  await app.press("Saved");
  for (const name of ["숙제", MARKUP]) await shelve(app, name);
  await app.press(`Delete ${MARKUP}`);
  await expect(names(page, "shelf")).toHaveText(["숙제"]);
  await expect(page.getByTestId("shelf").getByRole("status")).toContainText(MARKUP);
  await page.getByTestId("shelf").getByRole("button", { name: "Undo" }).click();
  await expect(names(page, "shelf")).toHaveText([MARKUP, "숙제"]);
  await expect(page.locator("dialog :is(img, b)")).toHaveCount(0);
  const file = await download(app, "Export everything");

  const other = new App(await browser.newPage(), app.site);
  await other.open();
  await drop(other.page, { [file.name]: file.bytes });
  await expect(notices(other.page)).toHaveText("Added 2 puzzles.");
  await other.press("Saved");
  await chooseFile(other, "Import", file.name, file.bytes);
  await expect(notices(other.page).last()).toContainText("Puzzles already there: 2.");
  await expect(names(other.page, "shelf")).toHaveText([MARKUP, "숙제"]);
  await names(other.page, "shelf").last().click();
  await expect(other.step).toHaveText(step);
  await other.page.close();
});

test("a damaged or newer shelf file adds only what is sound", async ({ app, page }) => {
  const sound = { name: "sound", link: fragment("city", CITY), savedAt: 1 };
  const file = (version, puzzles) => JSON.stringify({ format: "stepladder-shelf", version, puzzles });
  await app.open();
  await app.press("Saved");
  for (const [contents, message] of [
    [file(1, [sound]).slice(0, -5), "not exported from Saved"],
    [file(2, [sound]), "newer Stepladder"],
    [
      file(1, [null, { ...sound, link: "v1/city" }, { ...sound, savedAt: 1e99 }, sound, sound]),
      "Added 1 puzzle. Puzzles already there: 1. Puzzles damaged or too new, and left out: 3.",
    ],
  ]) {
    await expect(names(page, "shelf")).toHaveCount(0);
    await chooseFile(app, "Import", "shelf.json", contents);
    await expect(notices(page).last()).toContainText(message);
  }
  await expect(names(page, "shelf")).toHaveText(["sound"]);
});

test("two tabs keep their own drawings, and share the shelf and preferences", async ({ app, page, context }) => {
  await draw(app);
  const second = new App(await context.newPage(), app.site);
  await second.open();
  await second.press("Clear", "Dark theme", "Saved");
  await shelve(second, "from the second");
  await app.press("Saved");
  await shelve(app, "from the first");
  for (const tab of [app, second])
    await expect(names(tab.page, "shelf")).toHaveText(["from the first", "from the second"]);
  expect(await draftLinks(page)).toEqual([fragment("ladder", DRAWN), fragment("ladder", "3 0 4")].sort());

  await app.press("Close", "한국어");
  await second.page.reload();
  await expect(second.page.locator("html[lang=ko][data-theme=dark]")).toHaveCount(1);
  await expect(second.answer).toHaveText("0");
  await page.reload();
  await expect(app.answer).toHaveText("1");
});

test("full storage gives a notice, and saving resumes when there is room", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await drawRung(app);
  await expect(notices(page)).toContainText("storage is full");
  await expect(app.answer).toHaveText("1");
  await app.press("Saved");
  await shelve(app, "homework");
  await expect(notices(page).last()).toContainText("could not be saved");
  await page.evaluate(() => localStorage.clear());
  await app.press("Save");
  await expect(names(page, "shelf")).toHaveText(["homework"]);
});

test("blocked storage gives one notice, and the page goes on", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await app.open("ladder", LADDER);
  await expect(notices(page)).toContainText("does not let Stepladder save");
  await notices(page).getByRole("button").click();
  await drawRung(app);
  await expect(app.answer).toHaveText("1");
  await expect(notices(page)).toHaveCount(0);
  await page.reload();
  await expectPuzzle(app, DRAWN);
});

test("corrupt and newer records give a notice, and stay until they are deleted", async ({ app, page }) => {
  const records = {
    "stepladder/preferences": '{"version":2,"theme":"sepia"}',
    "stepladder/draft/cut": '{"version":1,"na',
    "stepladder/draft/null": "null",
    "stepladder/draft/link": JSON.stringify({ version: 1, name: "", link: "v1/ladder/x", savedAt: 4e12 }),
    "stepladder/shelf/newer": '{"version":2}',
  };
  await draw(app);
  await store(page, records);
  await app.open();
  await expect(notices(page)).toHaveText("Some saved data could not be read. It has been left as it is.");
  await expectPuzzle(app, DRAWN);
  await app.press("Dark theme", "Saved");
  await expect(names(page, "draft")).toHaveText(["Cannot be read", /^Ladder/]);
  expect(await stored(page)).toMatchObject(records);
  await app.press("Delete 3 records that cannot be read", "Delete Cannot be read");
  expect(Object.keys(await stored(page))).toHaveLength(2);
});

test("corrupt preferences are replaced by the next choice", async ({ app, page }) => {
  await app.open();
  await store(page, { "stepladder/preferences": "{" });
  await app.open();
  await expect(notices(page)).toContainText("could not be read");
  await app.press("Dark theme");
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(notices(page)).toHaveCount(0);
});

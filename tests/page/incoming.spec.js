// Pasting, dropping and opening puzzles, and copying them out again.
import iconv from "iconv-lite";
import { handInOf } from "../bench/hand-ins.js";
import { rightNumber, SUMS, tableOf } from "./homework-support.js";
import { lessonOf, linkTo } from "./lessons-support.js";
import {
  CITY,
  CLIPBOARD_ACCESS,
  chooseFile,
  clipboard,
  download,
  drop,
  expectPuzzle,
  LADDER,
  MARKUP,
  notices,
  paste,
} from "./sharing-support.js";
import { City, expect, fragment, Ladder, test } from "./support.js";

test.use(CLIPBOARD_ACCESS);

const cards = (page) => page.getByRole("dialog", { name: "Choose a puzzle" }).locator(".card");

test("a paste anywhere opens the right kind of puzzle, and compares the expected answer", async ({ app, page }) => {
  await app.open();
  await paste(page, `예제 입력 1\n${CITY}예제 출력 1\n2\n`);
  await expect(app.button("City")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByTestId("expected")).toHaveText("The text expects 2, and so do we.");

  await app.press("Help and keys");
  await paste(page, `Sample Input\n${LADDER}Sample Output\n3\n`);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByTestId("expected")).toHaveText("The text expects 3, which differs from ours.");
  await expectPuzzle(app, LADDER);

  await page.getByLabel("Puzzle text").selectText();
  await paste(page, "solution(2, 2, [[0, 2], [0, 0]])");
  await expect(app.button("City")).toHaveAttribute("aria-pressed", "true");
  await expect(app.answer).toHaveText("1");
  await expect(page.getByTestId("expected")).toHaveCount(0);
});

test("a damaged paste names its line, and leaves the drawing", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await paste(page, "3 3\n0 0 0\n0 x 0\n0 0 0\n");
  await expect(notices(page)).toContainText(/line 3.*"x"/i);
  await expectPuzzle(app, LADDER);
});

test("a paste into a field stays in the field", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  await app.press("Saved");
  await page.getByLabel("Name for the puzzle").focus();
  await paste(page, "2 0 1");
  await expect(page.getByLabel("Name for the puzzle")).toHaveValue("2 0 1");
  await expect(app.answer).toHaveText("2");
});

test("a pasted link opens at its step, whatever site it names", async ({ app, page }) => {
  await app.open();
  await app.press("Share");
  await paste(page, ` file:///elsewhere/stepladder.html#${fragment("city", CITY, {}, "4")}\n`);
  await expect(app.step).toHaveText("Step 5 of 13");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("several puzzles give a picker", async ({ app, page }) => {
  const sample = (width) =>
    `Sample Input ${width}\n2 ${width}\n${`${"0 ".repeat(width)}\n`.repeat(2)}Sample Output ${width}\n${width}\n`;
  await app.open();
  await paste(page, Array.from({ length: 30 }, (_, at) => sample(at + 2)).join("\n"));
  await expect(cards(page)).toHaveCount(24);
  await app.press("Show more");
  await expect(cards(page)).toHaveCount(30);
  await expect(cards(page).last()).toContainText("expects 31");
  await cards(page).last().click();
  await expect(app.answer).toHaveText("31");
  await expect(page.getByTestId("expected")).toContainText("so do we");
});

test("files in each encoding are dropped and opened", async ({ app, page }) => {
  // 똠 and 햏 are in CP949 and not in EUC-KR.
  const title = "똠방각하 햏";
  const text = `${title}\r\n${CITY}\r\n둘째\r\n2 2\r\n0 0\r\n0 0\r\n`;
  await app.open();
  await app.showTab("Input");
  for (const [encoding, addBOM] of [
    ["utf8", false],
    ["utf8", true],
    ["utf16le", true],
    ["utf16be", true],
    ["utf16le", false],
    ["cp949", false],
  ]) {
    const bytes = iconv.encode(text, encoding, { addBOM });
    for (const bring of [() => drop(page, { "a.txt": bytes }), () => chooseFile(app, "Open a file", "a.txt", bytes)]) {
      await bring();
      await expect(cards(page).locator("strong"), encoding).toHaveText([`1. ${title}`, "2. 둘째"]);
      await cards(page).first().click();
    }
  }
  await expectPuzzle(app, CITY);
});

test("a hand-in that an editor has saved again in its own encoding still counts", async ({ app, page }) => {
  const saved = (student, encoding) => iconv.encode(JSON.stringify(handInOf(SUMS, student, rightNumber)), encoding);
  await app.open();
  await drop(page, {
    "homework.json": Buffer.from(JSON.stringify(SUMS)),
    "a.json": saved("José", "windows-1252"),
    "b.json": saved("이안", "cp949"),
    "c.json": saved("Zoë", "utf16le"),
  });
  await expect(page.getByTestId("marking-status")).toHaveText("3 students marked.");
  expect((await tableOf(app)).map(([student]) => student).sort()).toEqual(["José", "Zoë", "이안"]);
});

test("a file that cannot be read for want of the engine says so, and opens once that comes", async ({ app, page }) => {
  await app.open();
  await page.route("**/*.wasm", (route) => route.abort());
  await drop(page, { "a.txt": Buffer.from(CITY) });
  await expect(app.notice.getByRole("button", { name: "Reload" }).first()).toBeVisible();
  await page.unrouteAll();
  await drop(page, { "a.txt": Buffer.from(CITY) });
  await expectPuzzle(app, CITY);
});

test("files dropped together share a picker, and markup in names and titles stays text", async ({ app, page }) => {
  await app.open();
  await drop(page, {
    [`${MARKUP}.txt`]: LADDER,
    "b.txt": `Title <i>slanted & "so on"\n${CITY}`,
    [`${MARKUP}.bad`]: "nothing here",
  });
  await expect(cards(page).locator("strong")).toHaveText([`1. ${MARKUP}.txt`, '2. Title <i>slanted & "so on"']);
  await expect(notices(page)).toContainText(`${MARKUP}.bad: `);
  await expect(page.locator("dialog :is(img, b, i)")).toHaveCount(0);
});

test("a file over the limit is refused by name", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(65 << 20)], "huge.txt"));
    return transfer;
  });
  await app.board.dispatchEvent("drop", { dataTransfer });
  await expect(notices(page)).toHaveText("huge.txt is over the limit of 32 MB.");
});

for (const [kind, text, Puzzle] of [
  ["ladder", LADDER, Ladder],
  ["city", CITY, City],
]) {
  test(`a ${kind} is copied as text and as literals that read back`, async ({ app, page }) => {
    await app.open(kind, text);
    await app.press("Share", "As text");
    const dialog = page.getByRole("dialog");
    for (const [name, look] of [
      ["Plain text", /^\d/],
      ["Python", /= \[\n/],
      ["C++", /vector</],
      ["Java", /int\[\]\[\]/],
    ]) {
      await dialog.getByRole("button", { name, exact: true }).click();
      await expect.poll(() => clipboard(page)).toMatch(look);
      expect(Puzzle.parse(await clipboard(page)).toText()).toBe(text);
    }
    await expect(notices(page)).toHaveText("Copied.");
    expect(String((await download(app, "Download as a text file")).bytes)).toBe(text);
  });
}

test("copying works where there is no clipboard API, as on plain HTTP", async ({ app, page }) => {
  await app.open("city", CITY);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined, configurable: true }));
  await app.press("Share", "As text", "Plain text");
  await expect(notices(page)).toHaveText("Copied.");
  await page.evaluate(() => delete navigator.clipboard);
  expect(await clipboard(page)).toBe(CITY);
});

test("the text box takes whatever the page takes, and blames a damaged city as a city", async ({ app, page }) => {
  const pasteInBox = async (text) => {
    await app.textBox.selectText();
    await paste(page, text);
  };
  await app.open("ladder", LADDER);
  await app.showTab("Input");
  const puzzles = [{ name: "one", link: fragment("city", CITY), savedAt: 1 }];
  await pasteInBox(JSON.stringify({ format: "stepladder-shelf", version: 1, puzzles }));
  await expect(notices(page)).toHaveText("Added 1 puzzle.");
  await expect(app.textBox).toHaveValue(LADDER);
  await pasteInBox("[[0,0,0],\n[0,2,0],\n[0,0]]");
  await expect(app.textBox).toHaveAccessibleDescription(/^Line 3: Each row needs 3 cells, and this one has 2/);
  await pasteInBox(`숙제예요: "https://example.org/#${fragment("city", CITY, {}, "4")}". 내일까지!`);
  await expect(app.step).toHaveText("Step 5 of 13");
});

test("a dropped spreadsheet, picture or document is named as one", async ({ app, page }) => {
  await app.open("ladder", LADDER);
  for (const [name, bytes, message] of [
    ["map.xlsx", [0x50, 0x4b, 3, 4, 20, 0], "is a spreadsheet"],
    ["map.png", [0x89, 0x50, 0x4e, 0x47, 13, 10], "is a picture"],
    ["map.hwp", [0xd0, 0xcf, 0x11, 0xe0, 0xa1], "is not a text file"],
  ]) {
    await drop(page, { [name]: Buffer.from(bytes) });
    await expect(notices(page).last()).toContainText(`${name} ${message}`);
  }
  await expectPuzzle(app, LADDER);
});

test("a damaged file is named, whatever opens beside it", async ({ app, page }) => {
  const bad = { "bad.txt": "3 3\n0 0 0\n0 x 0\n0 0 0\n", "map.png": Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10]) };
  for (const [good, shown] of [
    [{ "city.txt": CITY }, app.answer.filter({ hasText: /^2$/ })],
    [{ "mine.py": "def solution(m, n, city_map):\n    return 1\n" }, page.getByTestId("program")],
    [{ "lesson.json": JSON.stringify(SUMS.lesson) }, page.getByTestId("lesson")],
    [{ "homework.json": JSON.stringify(SUMS) }, page.getByLabel("Your name or number")],
  ]) {
    await app.open();
    await drop(page, { ...bad, ...good });
    await expect(shown).toBeVisible();
    await expect(notices(page)).toHaveText(/^bad\.txt: Line 3.*Not opened either: map\.png$/i);
  }
  await app.open();
  const whole = JSON.stringify(SUMS);
  await drop(page, { "cut.json": whole.slice(0, -9), "first.json": whole, "second.json": whole });
  await expect(page.getByLabel("Your name or number")).toBeVisible();
  await expect(notices(page)).toHaveText([/^cut\.json: /, /^second\.json was not opened/]);
});

test("a dropped file that another would cover is named, and opens on request", async ({ app, page }) => {
  const lesson = [{ "lesson.json": JSON.stringify(SUMS.lesson) }, page.getByTestId("lesson")];
  const homework = [{ "homework.json": JSON.stringify(SUMS) }, page.getByLabel("Your name or number")];
  const city = [{ "city.txt": CITY }, app.button("Size and more: 3 × 4")];
  const link = [{ "link.txt": `#${fragment("city", CITY, {}, "4")}` }, app.step.filter({ hasText: "Step 5 of 13" })];
  const program = [{ "mine.py": "def solution(m, n, city_map):\n    return 1\n" }, page.getByTestId("program")];
  for (const [[first, shown], [second, later]] of [
    [lesson, city],
    [homework, lesson],
    [link, program],
  ]) {
    await app.open();
    await drop(page, { ...first, ...second });
    await expect(shown).toBeVisible();
    await expect(notices(page)).toContainText(`Not opened yet: ${Object.keys(second)}`);
    await app.press("Open now");
    await expect(later).toBeVisible();
    if (shown !== link[1]) await expect(shown).toBeHidden();
  }
});

test("a link that mail has wrapped in an address of its own opens", async ({ app, page }) => {
  const wrap = (link) => `https://www.google.com/url?q=${encodeURIComponent(link)}&sa=D`;
  const at = (step) => `https://example.org/#${fragment("city", CITY, {}, step)}`;
  await app.open();
  await paste(page, wrap(at("4")));
  await expect(app.step).toHaveText("Step 5 of 13");
  await paste(page, `See https://mail.example/?url=${encodeURIComponent(wrap(at("6")))}&data=05 today`);
  await expect(app.step).toHaveText("Step 7 of 13");
  const lesson = lessonOf([{ view: fragment("city", CITY), text: { en: "Whole" } }]);
  await paste(page, wrap(`https://example.org/${linkTo(lesson)}`));
  await expect(page.getByTestId("lesson")).toContainText("Whole");
});

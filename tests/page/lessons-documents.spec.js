// A lesson as a file and a link: the frozen samples, every way in, and someone else's bad text.
import { readFileSync } from "node:fs";
import { lessonOf, linkTo, openLink, pack } from "./lessons-support.js";
import { CLIPBOARD_ACCESS, chooseFile, download, drop, HARD_LINK, notices, paste, stored } from "./sharing-support.js";
import { expect, fragment, grouped, LADDER, Ladder, TOWN, test } from "./support.js";

test.use(CLIPBOARD_ACCESS);

const sample = (name) => readFileSync(new URL(`../data/lesson-1/${name}`, import.meta.url), "utf8");
const [FILE, LINKS] = [sample("week-3.lesson.json"), JSON.parse(sample("links.json"))];
const GOOD = { view: fragment("ladder", LADDER), text: { en: "Fine." } };

test("the frozen lesson opens by every way in, and stores nothing", async ({ app, page }) => {
  const card = page.getByTestId("lesson");
  const wrapped = `See https://elsewhere.example/#${LINKS.lesson.replace(/.{70}/g, "$&\r\n> ")}\r\nThanks\r\nKim`;
  await app.open("city", TOWN);
  for (const bring of [
    () => drop(page, { "week-3.lesson.json": `\ufeff${FILE}` }),
    () => paste(page, FILE),
    () => paste(page, wrapped),
    () => app.press("Lessons").then(() => chooseFile(app, "Open a lesson file", "week.json", FILE)),
    () => page.goto(`${app.site}#${LINKS.lesson}`),
  ]) {
    await bring();
    await expect(card).toContainText(/Week 3.*1 of 3.*How many rungs will it take\?/s);
    await app.expectStep(3);
    await app.press("Leave the lesson");
    await expect(card).toHaveCount(0);
  }
  expect(await stored(page)).toEqual({});

  await openLink(app, `#${LINKS.secondPage}`);
  await expect(card.locator("[lang=ko]")).toHaveText("메모를 보세요.");
  await app.expectStep(7);
  await app.press("Continue");
  await page.getByLabel("Your answer").fill(String(Ladder.parse(LADDER).trace().length));
  await page.reload();
  await expect(page.getByTestId("lesson-verdict")).toContainText("Well done");
  await page.goBack();
  await expect(card).toContainText("2 of 3");
  await app.press("Leave the lesson", "Ladder");
  await expect(card).toHaveCount(0);
});

test("a lesson's link is one step in the browser's history, and outlasts a reload", async ({ app, page }) => {
  await openLink(app, `#${LINKS.lesson}`);
  await expect(page.getByTestId("lesson")).toContainText("1 of 3");
  await page.reload();
  await expect(page.getByTestId("lesson")).toContainText("1 of 3");
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a shelf file carries lessons, and an import only adds", async ({ app, page }) => {
  const titles = page.getByTestId("saved-lessons").locator("strong");
  const shelf = JSON.parse(sample("shelf.json"));
  await app.open();
  await app.press("Saved");
  await chooseFile(app, "Import", "shelf.json", sample("shelf.json"));
  await expect(titles).toHaveText(["Week 3", "4주차"]);
  expect(JSON.parse((await download(app, "Export everything")).bytes)).toEqual(shelf);

  const [{ lesson }] = shelf.lessons;
  const later = { lesson: { ...lesson, title: { en: "Week 3, again" } }, savedAt: 1 };
  const lessons = [...shelf.lessons, later, { lesson: { ...lesson, version: 2 }, savedAt: 1 }, null];
  await chooseFile(app, "Import", "shelf.json", JSON.stringify({ ...shelf, lessons }));
  await expect(notices(page).last()).toContainText(/Added 1 lesson\..*already there: 2\..*left out: 2\./);
  await expect(titles).toHaveText(["Week 3", "4주차", "Week 3, again"]);
  await titles.first().click();
  await expect(page.getByTestId("lesson")).toContainText("1 of 3");
});

test("a bad lesson is refused with its page and cause, and nothing changes", async ({ app, page }) => {
  const second = (change) => JSON.stringify(lessonOf([GOOD, { ...GOOD, ...change }]));
  const whole = (change) => JSON.stringify(lessonOf([GOOD], change));
  await app.open("city", TOWN);
  await drop(page, { "shelf.json": sample("shelf.json") });
  await expect(notices(page)).toContainText("Added 2 lessons");
  const before = await stored(page);
  for (const [text, message] of [
    [FILE.slice(0, 300), /file is damaged or cut short/],
    [whole({ version: 2, pages: "of another shape" }), /version 2 .* newer Stepladder/],
    [whole({ pages: Array(101).fill(GOOD) }), /limit of 100 pages/],
    [whole({ pages: [] }), /no pages/],
    [second({ view: GOOD.view.slice(0, -3) }), /Page 2 .*“view” is damaged/],
    [second({ view: GOOD.view.replace("v1", "v9") }), /Page 2 .*newer/],
    [second({ text: { en: 5 } }), /Page 2 .*“text.en”/],
    [second({ text: { en: "x".repeat(10_001) } }), /Page 2 .*limit of 10,000/],
    [second({ view: fragment("ladder", LADDER, {}, "9"), until: "8" }), /Page 2 .*ends before it begins/],
    [second({ task: { kind: "answer", of: "hits" } }), /Page 2 .*no such count/],
  ]) {
    await drop(page, { "bad.json": text });
    await expect(notices(page).last()).toContainText(new RegExp(`^bad.json: .*${message.source}`));
  }
  await expect(notices(page).filter({ hasText: "bad.json" })).toHaveCount(1);
  await expect(page.getByTestId("lesson")).toHaveCount(0);
  await expect(app.answer).toHaveText("4");
  expect(await stored(page)).toEqual(before);

  await openLink(app, `#${LINKS.lesson.slice(0, -9)}`);
  await expect(notices(page)).toContainText("link is damaged or cut short");
  await openLink(app, `#${LINKS.secondPage.replace("source=eJ", "source=xx")}`);
  await expect(notices(page)).toContainText("link is damaged or cut short");
  const unfit = pack(second({ task: { kind: "answer", of: "hits" } }));
  await openLink(app, `#${LINKS.secondPage.replace(/source=[\w-]+/, `source=${unfit}`)}`);
  await expect(notices(page)).toContainText(/Page 2 .*no such count/);
  await expect(page.getByTestId("lesson")).toHaveCount(0);
  await app.press("Back to my drawing");
});

test("a lesson's text is Markdown with figures, and runs and loads nothing", async ({ app, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const picture = `${app.site}picture.png`;
  const en = [
    `<script>window.ran = 1</script><img src="${picture}" onerror="window.ran = 1">`,
    `![a picture](${picture}) [script](javascript:window.ran=1) [data](data:text/html,x) [near](#v1/x)`,
    "**{answer}**개, {checks} checks, `{answer}`, {hits}, {constructor}",
  ].join("\n\n");
  const source = pack("print(1)");
  const program = GOOD.view
    .replace("v1", "v2")
    .replace("/0/", `/0/activity=program&program.language=python&program.source=${source}&boards=1&left.program=own/`);
  const pages = [
    { ...GOOD, text: { en } },
    { view: HARD_LINK, text: { en: "It takes {answer}." } },
    { view: program, text: {} },
  ];
  await openLink(app, linkTo(lessonOf(pages, { id: "ladder-rules", title: { en: "<b>Title</b>" } })));
  const text = page.locator(".lesson-text");
  await expect(page.getByTestId("lesson").getByRole("heading")).toHaveText("<b>Title</b>");
  await expect(text).toContainText("<script>window.ran = 1</script><img");
  const trace = Ladder.parse(LADDER).trace();
  const checks = trace.steps(0n, Infinity).filter(({ kind }) => kind === "check").length;
  await expect(text).toContainText(`2개, ${grouped(checks)} checks, {answer}, {hits}, {constructor}`);
  const elements = await text.locator("*").evaluateAll((all) => all.map((each) => each.href ?? each.localName));
  expect(elements).toEqual(["p", "p", picture, "p", "strong", "code"]);
  await app.press("Continue");
  await expect(text).toHaveText("It takes 15.");
  await app.press("Continue");
  await expect(page.getByTestId("program")).toContainText("print(1)");
  await expect(app.button("Check")).toBeVisible();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  const own = (url) => url.startsWith(app.site) && !/picture|runtimes\/(?!manifest)/.test(url);
  expect(asked.filter((url) => !own(url) && !/^(blob|data):/.test(url))).toEqual([]);
});

test("code in a teacher's lesson is kept and exported, for that lesson alone", async ({ app, page }) => {
  const asks = { ...GOOD, task: { kind: "program" } };
  const lesson = lessonOf([asks], { id: "city-rules" });
  const code = page.getByTestId("task-program");
  const expectStarter = async () => {
    await expect(code).toContainText(/answer|solution\(/);
    await expect(code).not.toContainText("# mine");
  };
  await openLink(app, linkTo(lesson));
  await code.fill("# mine");
  await app.press("Leave the lesson", "Saved");
  const { bytes } = await download(app, "Export everything");
  const [kept] = JSON.parse(bytes).progress;
  expect([kept.lesson, ...Object.values(kept.programs)]).toMatchObject([
    expect.stringMatching(/^teacher-/),
    { source: "# mine" },
  ]);
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await chooseFile(app, "Import", "shelf.json", bytes);
  await expect(notices(page)).toContainText("Added");

  for (const other of [{ id: "other" }, { pages: [{ ...asks, view: fragment("city", TOWN) }] }]) {
    await openLink(app, linkTo({ ...lesson, ...other }));
    await expectStarter();
  }
  await openLink(app, linkTo({ ...lesson, pages: [GOOD, { ...asks, text: { en: "Corrected." } }, asks] }));
  await app.press("Continue");
  await expect(code).toHaveText("# mine");

  await app.press("Keep under Saved", "Edit the lesson");
  await app.press("Preview", "Continue");
  await expectStarter();
  await code.fill("# the solution");
  await app.press("Leave the lesson", "Close the editor");
  await openLink(app, linkTo(lesson));
  await expect(code).toHaveText("# mine");
});

test("a lesson's code follows another tab's, and never writes over it", async ({ app, page, context }) => {
  const link = linkTo(lessonOf([{ ...GOOD, task: { kind: "program" } }]));
  await openLink(app, link);
  await page.getByTestId("task-program").fill("# mine");
  const other = await context.newPage();
  await other.goto(app.site + link);
  await expect(other.getByTestId("task-program")).toHaveText("# mine");
  await other.getByTestId("task-program").fill("# newer");
  await expect(page.getByTestId("task-program")).toHaveText("# newer");
  await page.reload();
  await expect(page.getByTestId("task-program")).toHaveText("# newer");
});

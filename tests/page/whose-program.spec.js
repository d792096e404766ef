// "My program" stays the user's own, whatever else passes through its editor.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { pack } from "./lessons-support.js";
import { MyProgram, PYTHON_LADDER } from "./my-program-support.js";
import { CLIPBOARD_ACCESS, drop, notices, paste } from "./sharing-support.js";
import { test as base, expect, fragment, TOWN } from "./support.js";

const test = base.extend({ mine: ({ app }, use) => use(new MyProgram(app)) });
test.use(CLIPBOARD_ACCESS);

const RUN = String(gunzipSync(readFileSync(new URL("../data/java-run-1/TurnsAnywhere.txt.gz", import.meta.url))));
const { source: UNMENDED } = JSON.parse(RUN.split("\n")[1]);
/** Checking Java only hands out a file, so these tests need no runtime. */
const java = (whose) => `// ${whose}\n${UNMENDED}`;

async function begin(app, mine) {
  await app.open("city", TOWN);
  await drop(app.page, { "Solution.java": java("mine") });
  await expect(mine.editor).toHaveText(/^\/\/ mine/);
}

async function expectOwn(app, mine, first) {
  await app.open("city", TOWN);
  await app.press("My program");
  await expect(mine.editor).toHaveText(new RegExp(`^// ${first}`));
}

async function pasteOver(app, mine, text) {
  await mine.editor.click();
  await app.keys("ControlOrMeta+A");
  await paste(app.page, text);
}

test("an older Java run leaves the mended source in the editor", async ({ app, mine, page }) => {
  await begin(app, mine);
  for (const bring of [
    () => drop(page, { "stepladder-run.txt": RUN }),
    () => app.open().then(() => drop(page, { "stepladder-run.txt": RUN })),
    () => app.press("Back", "My program").then(() => pasteOver(app, mine, RUN)),
  ]) {
    await bring();
    await expect(mine.verdict).toContainText(/Wrong answer.*before your edit/s);
    await expect(notices(page)).toContainText("The editor is unchanged.");
    await expectOwn(app, mine, "mine");
  }
  await drop(page, { "stepladder-run.txt": RUN });
  await app.press("Open the run's source");
  await expect(mine.lit).toContainText("// FAULT");
  await expect(mine.verdict).not.toContainText("before your edit");
});

test("a friend's link is checked without becoming the user's, until it is changed", async ({ app, mine, page }) => {
  const fields = `visit=activity&activity=program&program.language=java&program.source=${pack(java("friend"))}`;
  const openLink = async () => {
    await page.goto("about:blank");
    await page.goto(`${app.site}#${fragment("city", TOWN, {}, "0", fields)}`);
    await expect(mine.editor).toHaveText(/^\/\/ friend/);
  };
  await begin(app, mine);
  await openLink();
  await Promise.all([page.waitForEvent("download"), app.press("Check")]);
  await expectOwn(app, mine, "mine");

  await openLink();
  await app.press("Ladder", "City");
  await expect(mine.editor).toHaveText(/^\/\/ mine/);
  await openLink();
  await app.press("Back to mine");
  await expect(mine.editor).toHaveText(/^\/\/ mine/);

  await openLink();
  await mine.editor.click();
  await page.keyboard.type(" ");
  await expect(notices(page)).toContainText("This is now your program.");
  await app.press("Back to mine");
  await expectOwn(app, mine, "mine");
  await app.press("Saved programs");
  await expect(page.getByTestId("programs").locator("li")).toHaveCount(2);
});

test("what is pasted or dropped over a student's file stays the student's", async ({ app, mine, page }) => {
  await begin(app, mine);
  await drop(page, { "Ann.java": UNMENDED, "Bo.java": java("Bo") });
  await app.press("Ann.java");
  await expect(page.getByTestId("guest")).toContainText("Ann.java");
  await drop(page, { "stepladder-run.txt": RUN });
  await expect(mine.verdict).toContainText("Wrong answer");
  await pasteOver(app, mine, java("again"));
  await expect(mine.editor).toContainText("// FAULT");
  await drop(page, { "ann.py": PYTHON_LADDER.source });
  await mine.expectSource(PYTHON_LADDER.source);
  await app.press("Back to the table");
  await expect(app.button("Bo.java")).toBeVisible();
  await expectOwn(app, mine, "mine");
  await app.press("Saved programs");
  await expect(page.getByTestId("programs").locator("li")).toHaveCount(1);
});

// What comes with a pasted or opened program is taken out where the learner can see it, and put back if they wish.
import { homeworkOf } from "../bench/hand-ins.js";
import { dropFiles, linkOf, pageOf, signIn } from "./homework-support.js";
import { lessonOf, linkTo, openLink } from "./lessons-support.js";
import { CLIPBOARD_ACCESS, chooseFile, drop, paste } from "./sharing-support.js";
import { expect, TOWN, test } from "./support.js";

test.use(CLIPBOARD_ACCESS);

const CITY = 'def solution(m, n, city_map):\n    if m == 1:\n        return int("1")\n    return 2 % 20170805';
const LADDER =
  '#include <stdio.h>\nint main() {\n    int n, m, h;\n    scanf("%d %d %d", &n, &m, &h);\n    printf("-1");\n}';

const eachLine = (source, change) => source.split("\n").map(change).join("\n");
const numbered = (source) => eachLine(source, (line, at) => `${at + 1}  ${line}`);
const notebook = (source) =>
  JSON.stringify({ cells: [{ cell_type: "code", source: `%%time\n${source}` }], nbformat: 4 });

const shown = (editor) => async () => (await editor.locator(".cm-line").allTextContents()).join("\n");
const expectText = (editor, text) => expect.poll(shown(editor)).toBe(text);

async function pasteOver(editor, text) {
  await editor.press("ControlOrMeta+A");
  await paste(editor.page(), text);
}

test("a paste on the page is cleaned, and is known for its language and its puzzle", async ({ app, page }) => {
  const editor = page.getByTestId("program");
  const pastes = [
    [CITY, numbered(CITY), "line numbers"],
    [LADDER, `1\n2\n3\n4\n5\n6\n${LADDER}\nColored by Color Scripter\ncs`, "a web page's labels, line numbers"],
    [
      CITY,
      `My ladder's rungs used System.out:\n\`\`\`\n${CITY}\n\`\`\`\nWhy?`,
      "a Markdown fence and any text around it",
    ],
    [LADDER, numbered(LADDER).replace('"-1"', "“-1”"), "line numbers, curly quotes"],
    [CITY, CITY.replaceAll(" ", "\u00a0"), "invisible characters"],
  ];
  await app.open();
  for (const [clean, soiled, removed] of pastes) {
    await paste(page, soiled);
    await expectText(editor, clean);
    await expect(app.notice.locator("p")).toHaveText(`Cleaned up: ${removed}.`);
    await expect(app.button(clean === CITY ? "City" : "Ladder")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".program-tools .menu > button")).toHaveText(clean === CITY ? "Python" : "C");
  }
  await app.keys("ControlOrMeta+Z");
  await expectText(editor, pastes.at(-1)[1]);
  await expect(app.notice).toHaveCount(0);
});

test("Undo and Ctrl+Z bring back what was pasted, and it then stays", async ({ app, page }) => {
  const editor = page.getByTestId("program");
  await app.open();
  await drop(page, { "mine.py": numbered(CITY) });
  await expectText(editor, CITY);
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await expectText(editor, numbered(CITY));
  await editor.press("ControlOrMeta+End");
  await app.keys("0");
  await page.reload();
  await expectText(editor, `${numbered(CITY)}0`);

  const indented = eachLine(CITY, (line) => `    ${line}`);
  await pasteOver(editor, indented);
  await expectText(editor, CITY);
  await app.keys("ControlOrMeta+Z");
  await expectText(editor, indented);
  await app.keys("ControlOrMeta+Z");
  await expectText(editor, `${numbered(CITY)}0`);
  await expect(app.notice).toHaveCount(0);
});

test("a fragment keeps its indent, and a comment its quotes", async ({ app, page }) => {
  const editor = page.getByTestId("program");
  await app.open();
  await paste(page, `${CITY}\n`);
  await editor.press("ControlOrMeta+End");
  await paste(page, "    a = “b”\n    c = 1  # ");
  await expectText(editor, `${CITY}\n    a = "b"\n    c = 1  # `);
  await paste(page, "“d”");
  await expectText(editor, `${CITY}\n    a = "b"\n    c = 1  # “d”`);
  await expect(app.notice).toHaveCount(0);
});

test("a notebook gives its code, and a damaged one says so", async ({ app, page }) => {
  const editor = page.getByTestId("program");
  await app.open();
  await paste(page, notebook(CITY));
  await expectText(editor, `${CITY}\n`);
  await pasteOver(editor, notebook("print(input())"));
  await expectText(editor, "print(input())\n");
  await expect(app.notice).toHaveCount(0);
  await chooseFile(app, "Open a file", "cut.ipynb", notebook(CITY).slice(0, 50));
  await expect(app.notice).toContainText("cut.ipynb: The notebook is damaged");
  await expectText(editor, "print(input())\n");
});

test("someone else's program is shown as it stands", async ({ app, page }) => {
  const editor = page.getByTestId("program");
  await page.route("**/runtimes/**", (route) => route.abort());
  await app.open();
  await drop(page, { "ann.py": numbered(CITY), "bo.ipynb": notebook(CITY) });
  await expect(app.dialog).toContainText("bo.ipynb");
  await app.dialog.getByRole("button", { name: "ann.py" }).click();
  await expectText(editor, numbered(CITY));
});

test("a task's editor cleans a paste and a file", async ({ app, page }) => {
  const editor = page.getByTestId("task-program");
  await openLink(app, linkTo(lessonOf([pageOf("city", TOWN, { kind: "program" }, "Your turn.")])));
  await pasteOver(editor, numbered(CITY));
  await expectText(editor, CITY);
  await app.keys("ControlOrMeta+Z");
  await expectText(editor, numbered(CITY));
  await chooseFile(app, "Open a file", "mine.c", `\`\`\`c\r\n${LADDER}\r\n\`\`\``);
  await expectText(editor, LADDER);
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await expectText(editor, `\`\`\`c\n${LADDER}\n\`\`\``);
  await chooseFile(app, "Open a file", "mine.ipynb", notebook(CITY));
  await expectText(editor, `${CITY}\n`);
});

test("so does homework, for a file that is dropped", async ({ app, page }) => {
  await page.goto(
    app.site + linkOf(homeworkOf("00000000000000d1", "Code", [pageOf("city", TOWN, { kind: "program" })])),
  );
  await signIn(app, "Ann");
  await page.getByTestId("task-program").waitFor();
  await dropFiles(app, { "mine.py": numbered(CITY) });
  await expectText(page.getByTestId("task-program"), CITY);
  await app.notice.filter({ hasText: "line numbers" }).getByRole("button", { name: "Undo" }).click();
  await expectText(page.getByTestId("task-program"), numbered(CITY));
});

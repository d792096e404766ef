// Checks that are made outside the page, and stepped in it: Java on the user's JDK, and `stepladder debug`.
import { execFile, spawn } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import axe from "axe-core";
import { programs, without } from "../node/check-support.js";
import { command } from "../node/support.js";
import { lineOf, MyProgram, PATIENTLY, PYTHON_LADDER } from "./my-program-support.js";
import { CLIPBOARD_ACCESS, download, drop, notices } from "./sharing-support.js";
import { expect, TOWN, test } from "./support.js";

test.use(CLIPBOARD_ACCESS);
test.describe.configure({ timeout: 600_000 });

test("a Java program goes out in one file, and what that writes opens at the finding", async ({ app, page }, info) => {
  test.skip(Boolean(without("javac")), "javac is not installed");
  const [mine, folder] = [new MyProgram(app), info.outputPath()];
  const source = await readFile(join(programs, "java/TurnsAnywhere.java"), "utf8");
  await app.open("city", TOWN);
  await mine.paste(source);
  const { name, bytes } = await download(app, "Check");
  await expect(mine.verdict).toContainText(`java ${name}`);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, name), bytes);
  await promisify(execFile)("java", [name], { cwd: folder });
  const written = await readFile(join(folder, "stepladder-run.txt"));

  await app.open();
  await drop(page, { "stepladder-run.txt": written.subarray(0, written.length / 2) });
  await expect(notices(page)).toContainText("cut short");
  await drop(page, { "stepladder-run.txt": written });
  await expect(mine.verdict).toContainText("Wrong answer", PATIENTLY);
  await expect(mine.lit).toContainText("// FAULT");
  await expect(app.sentence).toContainText(`which is filled on line ${lineOf(source, "// FAULT")}.`);

  await app.showTab("Input");
  await app.textBox.fill(TOWN);
  await expect(page.getByTestId("on-board")).toContainText("and the answer is 4", PATIENTLY);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the command's check opens at its finding, with no runtime fetched", async ({ app, page }, info) => {
    const [mine, file] = [new MyProgram(app), info.outputPath("mine.py")];
    await writeFile(file, PYTHON_LADDER.source);
    const child = spawn(process.execPath, [command, "debug", "ladder", file, "--no-open"], { cwd: info.outputPath() });
    const fetched = [];
    page.on("request", (request) => /runtimes\/(?!manifest)/.test(request.url()) && fetched.push(request.url()));
    try {
      for await (const line of createInterface(child.stdout))
        if (line.startsWith("http") && (await page.goto(line))) break;
      await expect(mine.lit).toHaveText(PYTHON_LADDER.fault, PATIENTLY);
      await expect(mine.lit).toBeInViewport();
      await expect(mine.lit).toHaveCSS("font-size", "16px");
      const finding = await app.sentence.textContent();
      expect(finding).toContain(`Line ${lineOf(PYTHON_LADDER.source, PYTHON_LADDER.fault)} removes the rung`);

      await mine.verdict.locator("summary").tap();
      await app.tap("First step", "Show the bug");
      await expect(app.sentence).toHaveText(finding);
      await page.evaluate(axe.source);
      const violations = await page.evaluate(async () => (await window.axe.run({ preload: false })).violations);
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual([]);

      await app.press("Share", "Sheet of steps");
      expect(String((await download(app, "Download")).bytes)).toContain("removes the rung");
      await app.keys("Escape");
      await mine.verdict.locator("summary").tap();
      await app.choose("Array on the board", "Draw no array");
      await expect(page.getByTestId("finding")).toContainText("no cause");
      expect(fetched).toEqual([]);
    } finally {
      child.kill();
    }
  });
});

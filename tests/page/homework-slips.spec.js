// A slip of the hand changes no answer unseen.
import { homeworkOf } from "../bench/hand-ins.js";
import { linkOf, numberField, pageOf, readCode, SUMS, signIn, takeCode, test } from "./homework-support.js";
import { MyProgram } from "./my-program-support.js";
import { CLIPBOARD_ACCESS } from "./sharing-support.js";
import { App, expect, TOWN } from "./support.js";

test.use(CLIPBOARD_ACCESS);

test("the wheel leaves a number alone, and a pasted dash is a minus", async ({ app, page }) => {
  await page.goto(app.site + linkOf(SUMS));
  await signIn(app, "Ann");
  await numberField(app).click();
  await page.keyboard.type("7");
  await page.mouse.wheel(0, 300);
  await expect(numberField(app)).not.toBeFocused();
  await expect(numberField(app)).toHaveValue("7");
  await numberField(app).fill("");
  await page.evaluate(() => navigator.clipboard.writeText("–1"));
  await app.keys("ControlOrMeta+v");
  await expect(numberField(app)).toHaveValue("-1");
  expect(readCode(await takeCode(app)).tasks[0].answer).toEqual({ numbers: [-1] });
});

test("a file that replaces a written program says so, and the program goes along to be tried", async ({
  app,
  page,
}) => {
  const editor = page.getByTestId("task-program");
  await page.goto(
    app.site + linkOf(homeworkOf("00000000000000c1", "Code", [pageOf("city", TOWN, { kind: "program" })])),
  );
  await signIn(app, "Ann");
  await editor.fill("print('mine')");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open a file")]);
  await chooser.setFiles({ name: "other.py", mimeType: "text/plain", buffer: Buffer.from("print('other')\n") });
  await expect(editor).toHaveText("print('other')");
  await app.press("Put mine back");
  await expect(editor).toHaveText("print('mine')");
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: /My program/ }).click(),
  ]);
  await expect(new MyProgram(new App(tab, app.site)).editor).toHaveText("print('mine')");
});

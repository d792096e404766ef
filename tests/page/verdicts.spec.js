// The page gives the verdicts that tests/node/verdicts.test.js holds the command to.
import { readFileSync } from "node:fs";
import { assertMarks, CASES } from "../node/verdicts-support.js";
import { MyProgram } from "./my-program-support.js";
import { CLIPBOARD_ACCESS, download, drop } from "./sharing-support.js";
import { expect, test } from "./support.js";

const MS_FOR_ALL = 1_200_000;
test.describe.configure({ timeout: MS_FOR_ALL });

const sourceOf = (name) => readFileSync(CASES.find(({ file }) => file === name).path, "utf8");

for (const puzzle of ["Ladder", "City"]) {
  test(`the marking table gives the true verdicts: ${puzzle}`, async ({ app, page }) => {
    const cases = CASES.filter((each) => each.puzzle === puzzle.toLowerCase() && !each.needs);
    await app.open();
    await drop(page, Object.fromEntries(cases.map(({ file }) => [file, sourceOf(file)])));
    await expect(page.getByRole("combobox", { name: "Puzzle" })).toHaveValue(puzzle.toLowerCase());
    const passed = cases.filter(({ verdict }) => verdict === "pass").length;
    await expect(page.getByTestId("grade-summary")).toHaveText(`${passed} of ${cases.length} programs passed.`, {
      timeout: MS_FOR_ALL,
    });
    assertMarks(String((await download(app, "Save as CSV")).bytes), cases);
    for (const { file } of cases.filter(({ verdict }) => verdict === "would-be-rejected"))
      await expect(page.getByRole("row", { name: file })).toContainText(/Would be rejected\d+ \/ \d+\D{20}|Line \d+/);
  });
}

test.describe("on a phone", () => {
  test.use({ ...CLIPBOARD_ACCESS, viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("right answers that a judge would refuse are no pass, and the reason and its line are in sight", async ({
    app,
  }) => {
    const mine = new MyProgram(app);
    await app.open();
    await mine.paste(sourceOf("extra_output.py"));
    expect(await mine.check()).toMatch(/^Would be rejected\. Line 9: The program prints more than its answer/);
    await expect(mine.verdict.locator("summary")).toBeInViewport({ ratio: 1 });
    await expect(mine.fault).toContainText("debug:");
    await expect(mine.fault).toBeInViewport();
  });
});

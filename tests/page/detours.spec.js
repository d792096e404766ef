// A user leaves the expected path, and the page keeps up.
import { ourLessons, puzzleOf } from "./lessons-support.js";
import { City, emptyCity, expect, test } from "./support.js";

test("going back from a comparison restores the algorithm and the step", async ({ app }) => {
  await app.open("city", emptyCity(3, 3), { algorithm: "memo" }, "5");
  const step = await app.step.textContent();
  await app.press("Compare");
  await expect(app.step).not.toHaveText(step);
  await app.press("Back");
  await expect(app.page.getByLabel("Algorithm")).toHaveValue("memo");
  await expect(app.step).toHaveText(step);
});

test("going back from a mistake restores the budget", async ({ app }) => {
  await app.open("ladder", "3 1 2\n1 2\n", { budget: "5" });
  await app.press("Mistakes", "Forgets to remove a rung", "Back");
  await expect(app.page.getByLabel("Most rungs")).toHaveValue("5");
});

test("a lesson offers its own board back once it has been changed", async ({ app }) => {
  await app.open();
  await app.press("Lessons");
  await app.page.locator("[data-lesson=ladder-backtracking]").click();
  await app.page.getByTestId("lesson").waitFor();
  const sentence = await app.sentence.textContent();
  await expect(app.button("Put it back")).toHaveCount(0);
  await app.click("ladder", puzzleOf(ourLessons("ladder")[3].pages[0]), [5, 2]);
  await app.press("Put it back");
  await expect(app.sentence).toHaveText(sentence);
  await expect(app.button("Put it back")).toHaveCount(0);
});

test("undo in a size field brings the drawing back", async ({ app }) => {
  await app.open("ladder", "2 1 5\n5 1\n");
  const rows = await app.unfold(app.control("spinbutton", "Rows"));
  await rows.fill("2");
  await rows.press("Enter");
  await expect(app.answer).toHaveText("0");
  await rows.press("Control+z");
  await expect(app.answer).toHaveText("1");
  await expect(rows).toHaveValue("5");
});

test("the live region drops what it said of the other puzzle or in the other language", async ({ app }) => {
  const announcer = app.page.getByTestId("announcer");
  await app.open();
  for (const change of ["City", "한국어"]) {
    await app.press("Next step");
    await expect(announcer).toContainText("Step 2");
    await app.press(change);
    await expect(announcer).toHaveText("");
  }
});

test("the step buttons stay clear of the speed menu at 320 px", async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 568 });
  await app.open();
  const [last, speed] = [await app.button("Last step").boundingBox(), await app.page.getByLabel("Speed").boundingBox()];
  expect(last.x + last.width).toBeLessThanOrEqual(speed.x);
});

test("a contest-size city can be inserted into the text box whole", async ({ app }) => {
  const text = emptyCity(500, 500);
  await app.open("city", emptyCity(2, 2));
  await app.showTab("Input");
  await app.textBox.fill(text);
  await expect(app.answer).toHaveText(String(City.parse(text).solve().answer));
  await app.press("Last step");
  await expect(app.step).toHaveText("Step 250,001 of 250,001");
});

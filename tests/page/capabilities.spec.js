// The page offers what a board has.
import { expect, TOWN, test } from "./support.js";

/** Takes these from the city's part, in the running page, before the city is first shown. */
function strip(capabilities) {
  const reached = new Set(Object.values(document.getElementById("app")));
  for (const each of reached) {
    const city = each?.parts?.puzzles?.city;
    if (city) return capabilities.map((name) => delete city[name]);
    if (each && typeof each === "object") for (const value of Object.values(each)) reached.add(value);
  }
  throw new Error("The page was not found.");
}

const CONTROLS = {
  listings: ["Code", "Data"],
  mistakes: ["Mistakes"],
  why: ["Why?"],
  comparisons: ["Compare"],
  lessons: ["Lessons"],
  programs: ["My program", "Mark programs"],
  practice: ["Quiz", "Challenge", "Mark homework"],
};

test("each capability takes its own controls with it, and a puzzle with none is still stepped", async ({
  app,
  page,
}) => {
  await app.open("city", TOWN);
  const control = (name) => app.control("button", name).or(app.control("tab", name));
  for (const [capability, names] of Object.entries(CONTROLS)) {
    for (const name of names) await expect(control(name)).not.toHaveCount(0);
    await app.press("Ladder");
    await page.evaluate(strip, [capability]);
    await app.press("City");
    for (const name of names) await expect(control(name)).toHaveCount(0);
  }
  await app.press("Next step");
  await app.expectStep(1);
  await app.click("city", TOWN, [0, 1]);
  await expect(app.answer).not.toHaveText("4");
});

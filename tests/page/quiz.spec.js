// The quiz. Right answers come from the library's trace, and from walking the ladder here.
import { expectKept, openWith } from "./practice-support.js";
import { allSteps, City, cityText, expect, LADDER, Ladder, TOWN, test } from "./support.js";

const score = (app) => app.page.getByTestId("score");
const cellsIn = (text) => text.match(/\(\d+, \d+\)/g) ?? [];

/** The rungs that a search has added once these steps are made. */
function addedBy(steps) {
  let rungs = [];
  for (const step of steps) {
    if (step.kind === "place") rungs.push(step);
    if (step.kind === "remove") rungs.pop();
    if (step.kind === "choose") rungs = step.rungs;
  }
  return rungs;
}

function endOf(text, added, token) {
  const [, ...given] = text.trim().split("\n");
  const rungs = [...given.map((line) => line.split(" ").map(Number)), ...added.map(({ row, column }) => [row, column])];
  const cross = (line, [, gap]) => (line === gap ? gap + 1 : line === gap + 1 ? gap : line);
  return rungs.sort(([a], [b]) => a - b).reduce(cross, token);
}

/** The right reply to a question about step `at`. */
function replyTo(asked, text, steps, at) {
  const step = steps[at];
  const token = Number(/token (\d+)/.exec(asked)?.[1]);
  const end = () => endOf(text, addedBy(steps.slice(0, at)), token);
  if (/Which slot gets|Which cell does/.test(asked)) return { spots: [step] };
  if (/next combination/.test(asked)) return { spots: step.rungs, several: true };
  if (/pass routes/.test(asked)) return { spots: step.feeds.filter(({ routes }) => routes > 0), several: true };
  if (/get home/.test(asked)) return { yes: end() === token };
  if (/touch/.test(asked)) return { yes: step.kind === "reject" };
  if (/memo/.test(asked)) return { yes: step.kind === "hit" };
  if (/which line/.test(asked)) return { numbers: [end()] };
  if (/two counts/.test(asked)) return { numbers: [step.down, step.right] };
  return { numbers: [step.exits?.length ?? step.bound ?? step.cycles ?? step.value] };
}

async function give(app, kind, text, { spots = [], several, yes, numbers = [] }) {
  if (spots.length > 0) await app.click(kind, text, ...spots.map(({ row, column }) => [row, column]));
  for (const [at, number] of numbers.entries()) await app.activity.getByRole("spinbutton").nth(at).fill(String(number));
  if (yes !== undefined) await app.button(yes ? "Yes" : "No").click();
  else if (several || numbers.length > 0) await app.button("Answer").click();
}

/** How many of the canvas's pixels have each token's colour, in the band where the tokens' routes run. */
function routePixels(app) {
  return app.board.evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, height / 2, width, height / 2);
    const pixels = new Uint32Array(data.buffer);
    return [0, 1, 2, 3].map((token) => {
      const hex = getComputedStyle(canvas).getPropertyValue(`--token-${token}`).trim().slice(1);
      const wanted = Number.parseInt(`ff${hex.match(/../g).reverse().join("")}`, 16);
      return pixels.filter((pixel) => pixel === wanted).length;
    });
  });
}

async function expectNotGivenAway(app, asked, reply, [shown, step], drawnBefore) {
  const sentence = await app.sentence.textContent();
  await expect(app.announcer).toHaveText(asked);
  await expect(app.step).toHaveText(/^Step \d+$/);
  await expect(app.page.locator("[data-testid=totals], [data-testid=verdict], .scrubber")).toHaveCount(0);
  if (/Which cell does/.test(asked)) expect(sentence).not.toMatch(/way on is|comes first/);
  if (step.kind !== "choose" && reply.spots)
    expect(reply.spots.every(({ row, column }) => cellsIn(sentence).includes(`(${row}, ${column})`))).toBe(false);
  if (/returns now/.test(asked)) expect(sentence).not.toMatch(new RegExp(`(return|answers) ${step.value}\\b`));
  if (/two counts/.test(asked)) expect([shown.down, shown.right]).not.toEqual(reply.numbers);
  if (/touch/.test(asked)) expect(shown.rungs.length).toBeGreaterThan(1);
  if (/pass routes/.test(asked)) expect(reply.spots.map(({ cell }) => cell)).not.toContain("blocked");
  const token = /token (\d+)/.exec(asked)?.[1];
  if (token) expect(await routePixels(app)).toEqual([0, 0, 0, 0]);
  // The verdict before this question must not have drawn the route either.
  if (token && drawnBefore && drawnBefore.step === shown) expect(drawnBefore.pixels[token - 1]).toBe(0);
}

const CITY = cityText("000 020 100");

for (const [kind, text, algorithm] of [
  ["ladder", "3 1 2\n1 2\n", "backtracking"],
  ["ladder", "3 2 4\n1 1\n2 2\n", "combinations"],
  ["ladder", LADDER, "cycles"],
  ["city", TOWN, "table"],
  ["city", TOWN, "table-outgoing"],
  ["city", cityText("020 000"), "recursion"],
  ["city", cityText("000 000"), "memo"],
  ["city", CITY, "dfs"],
]) {
  test(`a quiz on ${algorithm} never gives its answer away, and ends with a full score`, async ({ app }) => {
    const steps = allSteps((kind === "city" ? City : Ladder).parse(text).trace({ algorithm }));
    await app.open(kind, text, { algorithm });
    await app.press("Quiz");
    let [turns, drawn] = [0, undefined];
    for (; !(await app.question.textContent()).includes("nothing more"); turns++) {
      await expect(app.announcer).toHaveText(await app.question.textContent());
      // The page stands on the step before, and counts from 1.
      const at = Number((await app.step.textContent()).match(/\d+/)[0]);
      const asked = await app.question.textContent();
      const reply = replyTo(asked, text, steps, at);
      await expectNotGivenAway(app, asked, reply, steps.slice(at - 1), drawn);
      await give(app, kind, text, reply);
      await expect(app.verdict).toContainText("Right.");
      drawn = kind === "ladder" && { step: steps[at], pixels: await routePixels(app) };
      if (drawn && steps[at].kind === "follow") expect(drawn.pixels[steps[at].token - 1]).toBeGreaterThan(0);
      await app.button("Next question").click();
      await expect(app.verdict).toHaveCount(0);
    }
    expect(turns).toBeGreaterThan(2);
    await expect(score(app)).toHaveText(`Score: ${turns} of ${turns}`);
    await app.press("Start again");
    await expect(score(app)).toHaveText("Score: 0 of 0");
  });
}

test("a wrong slot gets the reason, and the quiz is kept in the view", async ({ app, browser }) => {
  await app.open("ladder", LADDER, {}, "2");
  await app.press("Quiz");
  await app.question.waitFor();
  await app.click("ladder", LADDER, [1, 2]);
  await expect(app.verdict).toContainText("The answer: Row 1, gap 1.");
  await expect(app.verdict).toContainText("You chose: Row 1, gap 2: touches a rung.");
  await expect(score(app)).toHaveText("Score: 0 of 1");
  await expectKept(app, browser);
});

test("a wrong number gets the reason, also while presenting", async ({ app }) => {
  await app.open("ladder", LADDER, { algorithm: "cycles" });
  await app.press("Quiz", "Present");
  await give(app, "ladder", LADDER, { numbers: [9] });
  const line = endOf(LADDER, [], 2);
  await expect(app.verdict).toContainText(`The answer: ${line}.Token 2 ends on line ${line}`);
  await expect(score(app)).toHaveText("Score: 0 of 1");
});

test("a link with a damaged quiz opens a sound one", async ({ app }) => {
  const fields = "quiz.seed=x&quiz.from=-3&quiz.asked=2&quiz.right=7&quiz.picked=99-99.a&boards=2&right.mistake=none";
  await openWith(app, "ladder", LADDER, `visit=activity&activity=quiz&${fields}`);
  await expect(score(app)).toHaveText("Score: 0 of 0");
  await expect(app.sentence).toHaveCount(1);
  await openWith(
    app,
    "ladder",
    LADDER,
    "visit=activity&activity=quiz&quiz.from=99999&quiz.asked=2&quiz.right=7&answer=hidden",
  );
  await expect(app.question).toContainText("nothing more");
  await expect(score(app)).toHaveText("Score: 2 of 2");
  await expect(app.sentence).not.toContainText("the answer is");
});

test("keys neither step nor undo during a quiz", async ({ app }) => {
  await app.open("ladder", LADDER);
  await app.showTab("Input");
  await app.click("ladder", LADDER, [1, 3]);
  await app.press("Quiz");
  await app.keys("End", "PageDown", "Control+z");
  await app.press("Back");
  await app.expectStep(0);
  await expect(app.textBox).toHaveValue("4 3 5\n2 2\n4 1\n5 3\n");
});

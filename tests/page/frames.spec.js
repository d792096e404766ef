// Every frame that the board paints follows from the view, and none waits for a panel to say what may be shown.
import { homeworkOf } from "../bench/hand-ins.js";
import { linkOf, signIn } from "./homework-support.js";
import { lessonOf, linkTo, openLink } from "./lessons-support.js";
import { allSteps, expect, fragment, LADDER, Ladder, TOWN, test } from "./support.js";

/** Notes the texts and the colours of lines in each painting, which begins by setting the canvas's scale. */
function notePaintings() {
  window.paintings = [];
  const note = (method, work) => {
    const original = CanvasRenderingContext2D.prototype[method];
    CanvasRenderingContext2D.prototype[method] = function (...given) {
      if (this.canvas.dataset?.testid === "board") work(this, ...given);
      return original.apply(this, given);
    };
  };
  note("setTransform", () => window.paintings.push([]));
  note("fillText", (_, text) => window.paintings.at(-1).push(text));
  note("stroke", ({ strokeStyle }) => window.paintings.at(-1).push(strokeStyle));
}

test.beforeEach(({ page }) => page.addInitScript(notePaintings));

/** Those since the last call. */
async function paintings(app) {
  await app.picture();
  return app.page.evaluate(() => window.paintings.splice(0));
}

/** No frame holds what the plain view of the same step shows and the question keeps back. */
async function expectNothingGivenAway(app, plain, ...arrivals) {
  await app.open(...plain);
  const open = (await paintings(app)).at(-1);
  for (const arrive of arrivals) {
    await arrive();
    await app.page.getByTestId(/^(task-)?question$/).waitFor();
    const all = await paintings(app);
    const count = (painting, mark) => painting.filter((each) => each === mark).length;
    const keptBack = (painting) => open.filter((mark) => count(painting, mark) > count(all.at(-1), mark));
    expect(keptBack(open)).not.toEqual([]);
    expect(all.flatMap(keptBack)).toEqual([]);
  }
}

const pageOf = (task, view) => ({ view: fragment(...view), text: { en: "Your turn." }, task });
const firstCheck = allSteps(Ladder.parse(LADDER).trace()).findIndex(({ kind }) => kind === "check");
const BEFORE_CHECK = ["ladder", LADDER, {}, String(firstCheck - 1)];

for (const [task, view] of [
  [{ kind: "table" }, ["city", TOWN, {}, "11"]],
  [{ kind: "predict", ask: "destination", token: 1 }, BEFORE_CHECK],
]) {
  test(`no frame gives away a lesson's ${task.kind} task, as its page is turned to or on a reload`, async ({
    app,
    page,
  }) => {
    const reload = async () => {
      await expect(page).toHaveURL(/page=1/);
      await page.reload();
    };
    const turn = async () => {
      await openLink(app, linkTo(lessonOf([pageOf(undefined, view), pageOf(task, view)])));
      await app.button("Continue").waitFor();
      await paintings(app);
      await app.press("Continue");
    };
    await expectNothingGivenAway(app, view, turn, reload);
  });

  test(`no frame gives away a ${task.kind} task of homework`, async ({ app, page }) => {
    await expectNothingGivenAway(app, view, async () => {
      await page.goto("about:blank");
      await page.goto(app.site + linkOf(homeworkOf("00000000000000b1", "Frames", [pageOf(task, view)])));
      await signIn(app, "Kim");
    });
  });
}

test("no frame of a lesson's page shows the last step before it is revealed", async ({ app, page }) => {
  const finished = ["city", TOWN, {}, "12"];
  await app.open(...finished);
  const open = (await paintings(app)).at(-1);
  let sendCard;
  const card = new Promise((resolve) => {
    sendCard = resolve;
  });
  await page.route("**/reader-*.js", (route) => card.then(() => route.continue()));
  await openLink(app, linkTo(lessonOf([{ ...pageOf(undefined, finished), reveal: true }])));
  await expect(page).toHaveURL(/lesson=/);
  await app.expectStep(0);
  sendCard();
  await app.button("Reveal the answer").waitFor();
  expect(await paintings(app)).not.toContainEqual(open);
  await app.press("Reveal the answer");
  await app.expectStep(12);
  expect(await paintings(app)).toContainEqual(open);
});

test("no frame of a link to a quiz shows where the token goes", async ({ app }) => {
  const link = `#${fragment(...BEFORE_CHECK, `activity=quiz&quiz.from=${firstCheck - 1}`)}`;
  await expectNothingGivenAway(app, BEFORE_CHECK, () => openLink(app, link));
  await expect(app.question).toContainText("token");
});

test("the first frame has the code's indices, and is the same as the last", async ({ app }) => {
  await app.open("ladder", LADDER, {}, "5", "language=python");
  await app.page.getByTestId("code").waitFor();
  const all = await paintings(app);
  expect(all).toEqual(all.map(() => all.at(-1)));
  await app.showTab("Input");
  await expect.poll(async () => (await paintings(app)).at(-1) ?? all[0]).not.toEqual(all[0]);
});

// The compact player, in an iframe on another origin.
import {
  aroundScript,
  CITY,
  CLIPBOARD_ACCESS,
  clipboard,
  HARD_LINK,
  host,
  notices,
  setRange,
} from "./sharing-support.js";
import { test as base, City, expect, fragment } from "./support.js";

const test = base.extend({
  /** Shows a long article with this HTML at its top, and gives the frame in it. */
  publish: async ({ page }, use) => {
    let snippet = "";
    const blog = await host((_, response) =>
      response.setHeader("Content-Type", "text/html").end(`<!doctype html>${snippet}<div style="height:9000px"></div>`),
    );
    await use(async (html) => {
      snippet = html;
      await page.goto(blog.url, { waitUntil: "commit" });
      return page.frameLocator("iframe");
    });
    blog.stop();
  },
});
test.use({ ...CLIPBOARD_ACCESS, serviceWorkers: "allow" });

const iframe = (source) => `<iframe src="${source}" width="640" height="480"></iframe>`;

const previewOf = (app) => app.dialog.getByRole("group", { name: "Stepladder" });

async function copySnippet(app) {
  await app.press("Copy embed code");
  await expect(notices(app.page)).toHaveText("Copied.");
  return clipboard(app.page);
}

test("the snippet shows the step, takes the arrows, and leaves scrolling to the article", async ({
  app,
  page,
  publish,
}) => {
  await app.open("city", CITY, {}, "4");
  await app.press("Share", "Embed");
  const frame = await publish(await copySnippet(app));
  await expect(frame.getByTestId("step")).toHaveText("Step 5 of 13");
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  const scrolled = () => page.evaluate(() => scrollY);

  await frame.getByTestId("board").click();
  await page.keyboard.press("ArrowLeft");
  await expect(frame.getByTestId("step")).toHaveText("Step 4 of 13");
  await page.keyboard.press("ArrowRight");
  await page.mouse.wheel(0, 50);
  await expect.poll(scrolled).toBe(50);
  await page.keyboard.press("PageDown");
  await expect.poll(scrolled).toBeGreaterThan(400);
  await expect(frame.getByTestId("board")).toHaveCSS("touch-action", "auto");
  await expect(frame.getByTestId("step")).toHaveText("Step 5 of 13");

  await frame.getByRole("button", { name: "Next step" }).click();
  await expect(frame.getByTestId("step")).toHaveText("Step 6 of 13");
});

test("it neither reads nor writes the visitor's storage, and links to the full page", async ({
  app,
  page,
  publish,
}) => {
  await page.addInitScript(() => {
    if (window === top) return;
    window.touched = [];
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, { get: () => window.touched.push(name) });
    }
  });
  const link = fragment("city", CITY, {}, "4");
  const frame = await publish(iframe(`${app.site}?embed#${link}`));
  await frame.getByRole("button", { name: "Last step" }).click();
  await expect(frame.getByTestId("step")).toHaveText("Step 13 of 13");
  const traces = await frame
    .locator("body")
    .evaluate(async () => [window.touched, await navigator.serviceWorker.getRegistrations()]);
  expect(traces).toEqual([[], []]);

  const [full] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("link").click()]);
  await expect(full).toHaveURL(`${app.site}#${fragment("city", CITY, {}, "12")}`);
});

test("a loop goes round its range, and waits for Play where motion is reduced", async ({ app, page, publish }) => {
  await app.open("city", CITY);
  await app.press("Share", "Embed");
  await page.getByLabel("Loop a range").check();
  await setRange(page, 3, 5);
  const snippet = await copySnippet(app);
  const still = await publish(snippet);
  await expect(still.getByTestId("step")).toHaveText("Step 3 of 13");
  await expect(still.getByRole("button", { name: "Play" })).toBeVisible();

  await page.emulateMedia({ reducedMotion: "no-preference" });
  const frame = await publish(snippet);
  const steps = await frame.getByTestId("step").evaluate(
    (label) =>
      new Promise((resolve) => {
        const seen = [];
        const note = () => seen.push(label.textContent.split(" ")[1]) === 6 && resolve(seen);
        new MutationObserver(note).observe(label, { subtree: true, characterData: true, childList: true });
      }),
  );
  expect("345345345").toContain(steps.join(""));
});

test("a loop gives each step its time at its speed, and its link opens the step that is shown", async ({
  app,
  page,
  publish,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  // The frames are handed out by the test, so that it need not watch a clock.
  await page.addInitScript(() => {
    const waiting = new Map();
    let [now, id] = [0, 0];
    window.requestAnimationFrame = (work) => waiting.set(++id, work) && id;
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.pass = async (ms) => {
      for (const end = now + ms; now < end; now += 10) {
        for (const [request, work] of [...waiting]) if (waiting.delete(request)) work(now);
      }
      await new Promise((resolve) => setTimeout(resolve));
      return document.querySelector("[data-testid=step]").textContent.split(" ")[1];
    };
  });
  const frame = await publish(iframe(`${app.site}?embed&loop=2-4&speed=4#${fragment("city", CITY, {}, "12")}`));
  await expect(frame.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(frame.getByLabel("Speed").locator(":checked")).toHaveText("4 per s");
  const seen = [];
  for (const ms of [230, 40, 210, 40, 210, 40, 210, 40]) {
    seen.push(await frame.locator("body").evaluate((_, time) => window.pass(time), ms));
    const position = String(seen.at(-1) - 1);
    expect(await frame.getByRole("link").getAttribute("href")).toBe(
      `${app.site}#${fragment("city", CITY, {}, position)}`,
    );
  }
  expect(seen.join("")).toBe("34455334");
});

test("a range of one step stands on it, one that cannot be read is ignored, and parts can be chosen", async ({
  app,
  page,
  publish,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  for (const [query, step] of Object.entries({ "loop=4-4": 5, "loop=9-2": 13, "parts=code,controls&step=1": 2 })) {
    const frame = await publish(iframe(`${app.site}?embed&${query}#${fragment("city", CITY, {}, "12")}`));
    await expect(frame.getByTestId("step")).toHaveText(`Step ${step} of 13`);
    await expect(frame.getByRole("button", { name: "Play" })).toBeVisible();
    await expect(frame.getByTestId(query.startsWith("parts") ? "code" : "board")).toBeVisible();
  }
});

test("both of Share's codes give the player of its preview, with the chosen parts and speed", async ({
  app,
  page,
  publish,
}) => {
  await app.open("city", CITY, {}, "12");
  await app.press("Share", "Embed");
  for (const name of ["Code", "Let readers draw", "Loop a range of steps"])
    await app.dialog.getByRole("checkbox", { name, exact: true }).check();
  await setRange(page, 4, 4);
  await app.dialog.locator(".stack > .fields").getByLabel("Speed").selectOption("4 a second");
  await app.dialog.getByLabel("Theme").selectOption("Dark");
  async function expectChosen(player) {
    await expect(player.getByTestId("step")).toHaveText("Step 4 of 13");
    await expect(player.getByTestId("code")).toContainText("def ");
    await expect(player.getByTestId("answer")).toHaveText("2");
    await expect(player.getByRole("button", { name: "Blocked" })).toBeVisible();
    await expect(player.getByLabel("Speed").locator(":checked")).toHaveText("4 per s");
    await expect(player.getByTestId("sentence")).toHaveCSS("color", "rgb(233, 235, 240)");
  }
  await expectChosen(previewOf(app));
  const frameCode = await copySnippet(app);
  await app.press("Copy player code");
  await expect.poll(() => clipboard(page)).toContain("<stepladder-player");
  const frame = await publish(frameCode + (await clipboard(page)));
  for (const player of [frame, page]) {
    await expectChosen(player);
    const link = await player.getByRole("link").evaluate(({ href }) => href);
    expect(link).toBe(`${app.site}#${fragment("city", CITY, {}, "3")}`);
  }
});

test("an embed keeps the parts and the board chosen for a figure, and has room for them", async ({
  app,
  page,
  publish,
}) => {
  const link = fragment(
    "city",
    CITY,
    {},
    "2",
    "activity=compare&boards=2&left.algorithm=recursion&right.algorithm=memo",
  );
  const lengthOf = (algorithm) => City.parse(CITY).trace({ algorithm }).length;
  await page.goto(`${app.site}#${link}`);
  await app.press("Share");
  for (const name of ["Tree", "Code"]) await app.dialog.getByRole("checkbox", { name, exact: true }).check();
  await app.press("Embed");
  const preview = previewOf(app);
  await expect(preview.getByTestId("tree")).toHaveCount(2);
  expect((await preview.getByTestId("tree").first().boundingBox()).height).toBeGreaterThan(150);
  const widthOf = async (element) => (await element.boundingBox()).width;
  expect(await widthOf(preview.locator(".sentences"))).toBe((await widthOf(preview)) - 2);

  await preview.getByRole("button", { name: "Next step" }).click();
  await expect(preview.getByTestId("step")).toHaveText(`Step 4 of ${lengthOf("recursion")}`);
  await app.dialog.getByLabel("Boards").selectOption("Memo");
  await expect(preview.getByTestId("step")).toHaveText(`Step 3 of ${lengthOf("memo")}`);
  const frame = await publish(await copySnippet(app));
  await expect(frame.getByTestId("step")).toHaveText(`Step 3 of ${lengthOf("memo")}`);
  await expect(frame.getByTestId("tree")).toHaveCount(1);
});

test("the copied code holds its place before its script comes, and has room on a phone", async ({
  app,
  page,
  publish,
}) => {
  await app.open("city", CITY);
  await app.press("Share", "Embed");
  await app.dialog.getByRole("checkbox", { name: "Code", exact: true }).check();
  const frameCode = await copySnippet(app);
  const elementCode = await app.dialog.getByRole("textbox").last().inputValue();
  for (const [width, height] of [
    [1366, 480],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height: 1400 });
    const [before, after] = await aroundScript(page, () => publish(elementCode + frameCode));
    expect([before, after]).toEqual([[[8, height]], [[8, height]]]);
    for (const player of [page, page.frameLocator("iframe")])
      expect((await player.getByTestId("board").boundingBox()).height).toBeGreaterThan(200);
  }
});

test("a loop that runs backwards gives no code to copy", async ({ app, page }) => {
  await app.open("city", CITY);
  await app.press("Share", "Embed");
  await app.dialog.getByRole("checkbox", { name: "Loop a range of steps" }).check();
  const copies = app.dialog.getByRole("button", { name: /Copy (embed|player) code/ });
  await setRange(page, 9, 3);
  await expect(app.dialog.getByRole("alert")).toBeVisible();
  await expect(copies).toHaveCount(0);
  await setRange(page, 3, 9);
  expect(await copySnippet(app)).toContain("loop=2-8");
});

test("a quiz is not given away by a preview", async ({ app }) => {
  await app.open("city", CITY);
  await app.press("Quiz", "Share", "Embed");
  await expect(app.dialog).toContainText("while you are being asked");
  await expect(previewOf(app)).toHaveCount(0);
});

test("a loop on a hard ladder starts once its search ends", async ({ app, page, publish }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const frame = await publish(iframe(`${app.site}?embed&loop=2-9#${HARD_LINK}`));
  await expect(frame.getByRole("button", { name: "Pause" })).toBeVisible();
});

test("a damaged link gets a message", async ({ app, publish }) => {
  const frame = await publish(iframe(`${app.site}?embed#${fragment("city", CITY).slice(0, -2)}`));
  await expect(frame.getByRole("alert")).toContainText("damaged");
});

test("a text in the query needs no link", async ({ app, publish }) => {
  const frame = await publish(iframe(`${app.site}?embed&text=${encodeURIComponent(CITY)}`));
  await expect(frame.getByTestId("step")).toHaveText("Step 1 of 13");
});

test("Share offers no code for a learner's program, and says why", async ({ app }) => {
  await app.open("city", CITY);
  await app.press("My program", "Share", "Embed");
  await expect(app.dialog).toContainText("does not run your program");
  await expect(app.dialog.getByRole("button", { name: /Copy (embed|player) code/ })).toHaveCount(0);
});

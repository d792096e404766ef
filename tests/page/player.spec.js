// <stepladder-player>, in an article on another origin than its script.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../node/support.js";
import { aroundScript, CITY, DRAWN, FREE_SLOT, HARD_LINK, host, LADDER } from "./sharing-support.js";
import { test as base, City, emptyCity, expect, fragment, Ladder, spotsIn } from "./support.js";

const test = base.extend({
  /** Shows an article with this HTML at its top, and gives its players. It is not in UTF-8, and has a policy. */
  publish: async ({ app, page }, use) => {
    let article = "";
    const policy = `default-src 'none'; script-src ${app.site} 'wasm-unsafe-eval'; style-src 'nonce-own'; worker-src blob:`;
    const blog = await host((_, response) =>
      response
        .writeHead(200, { "Content-Type": "text/html; charset=euc-kr", "Content-Security-Policy": policy })
        .end(article),
    );
    await use(async (html, style = "") => {
      article = `<!doctype html><html lang="en"><title>Article</title><script src="${app.site}player.js"></script>
        <style nonce="own">.gap { height: 5000px } ${style}</style><main>${html}<h1 id="wasm">The end</h1><div class="gap"></div></main>`;
      await page.goto(blog.url);
      return page.locator("stepladder-player").all();
    });
    blog.stop();
  },
});
test.use({ viewport: { width: 800, height: 1500 } });

const player = (attributes, fallback = "") => `<stepladder-player ${attributes}>${fallback}</stepladder-player>`;
const CITY_LINK = `link="#${fragment("city", CITY, {}, "4")}"`;
const viewLink = (setting) => fragment("city", CITY, {}, "0", setting);
const press = (element, name) => element.getByRole("button", { name, exact: true }).click();
const stepOf = (element) => element.getByTestId("step");
const property = (element, name) => element.evaluate((each, key) => each[key], name);
const assign = (element, values) => element.evaluate((each, given) => void Object.assign(each, given), values);
const setAttribute = (element, name, value) =>
  element.evaluate((each, pair) => each.setAttribute(...pair), [name, value]);

async function drawRungIn(page, element) {
  const [{ x, y }] = spotsIn(await element.getByTestId("board").boundingBox(), "ladder", LADDER, [FREE_SLOT]);
  await page.mouse.click(x, y);
}

/** Counts wasm instances and live workers, and notes each use of storage and each event of a player. */
function spy() {
  window.seen = { engines: 0, workers: 0, storage: [], events: [], keys: [] };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...given) => ++seen.engines && instantiate(...given);
  window.Worker = class extends Worker {
    number = ++seen.workers;
    terminate() {
      if (this.number) seen.workers--;
      this.number = 0;
      super.terminate();
    }
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, { get: () => seen.storage.push(name) });
  for (const type of ["step", "edit"])
    addEventListener(type, ({ target, detail }) => seen.events.push([target.id, type, ...Object.values(detail)]));
  addEventListener("keydown", ({ key }) => seen.keys.push(key));
}
const seen = (page, name) => page.evaluate((key) => window.seen[key], name);

test("three players are driven by hand and by script, each alone, on one engine", async ({ app, page, publish }) => {
  await page.addInitScript(spy);
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  const [linked, drawn, pair] = await publish(
    player(`id="linked" link="${app.site}#${fragment("city", CITY, {}, "4")}" parts="board code legend controls"`) +
      player(`id="drawn" text="${LADDER}" editable`) +
      player(`id="pair" text="${CITY}" algorithm="recursion memo" step="3" lang="ko"`),
  );
  const [ladderLength, drawnLength] = [LADDER, DRAWN].map((text) => Ladder.parse(text).trace().length);
  const pairLength = City.parse(CITY).trace({ algorithm: "recursion" }).length;
  await expect(stepOf(linked)).toHaveText("Step 5 of 13");
  await expect(stepOf(pair)).toHaveText(`4 / ${pairLength} 단계`);
  await expect(pair.getByRole("img")).toHaveCount(2);
  await expect(linked.getByTestId("code")).toContainText("def ");
  await expect(linked.getByRole("list", { name: "Legend" })).toBeVisible();
  await expect(linked.getByTestId("sentence")).toHaveCount(0);
  await expect(drawn.getByTestId("answer")).toHaveText("2");
  await expect(stepOf(drawn)).toHaveText(`Step 1 of ${ladderLength}`);

  await press(linked, "Next step");
  await assign(pair, { step: 9 });
  await drawRungIn(page, drawn);
  await expect(drawn.getByTestId("answer")).toHaveText("1");
  await expect(stepOf(pair)).toHaveText(`10 / ${pairLength} 단계`);
  expect(await Promise.all([linked, drawn, pair].map((each) => property(each, "step")))).toEqual([5n, 0n, 9n]);
  expect(await property(drawn, "link")).toBe(`#${fragment("ladder", DRAWN)}`);
  await expect(stepOf(drawn)).toHaveText(`Step 1 of ${drawnLength}`);
  await press(drawn, "Back to the first puzzle");
  await expect(stepOf(drawn)).toHaveText(`Step 1 of ${ladderLength}`);
  await expect(drawn.getByTestId("answer")).toHaveText("2");
  // Which player is ready first depends on whose search goes to a worker.
  expect((await seen(page, "events")).sort(([a], [b]) => a.localeCompare(b))).toEqual([
    ["drawn", "step", 0n, ladderLength],
    ["drawn", "edit", DRAWN],
    ["drawn", "step", 0n, drawnLength],
    ["drawn", "edit", LADDER],
    ["drawn", "step", 0n, ladderLength],
    ["linked", "step", 4n, 13n],
    ["linked", "step", 5n, 13n],
    ["pair", "step", 3n, pairLength],
    ["pair", "step", 9n, pairLength],
  ]);

  // The board is the very picture that the same step has when it is opened afresh, and not that of another.
  const picture = () => app.picture(linked.getByTestId("board"));
  const stepped = await picture();
  await assign(linked, { step: 0 });
  expect(await picture()).not.toBe(stepped);
  await assign(linked, { link: `${app.site}#${fragment("city", CITY, {}, "5")}` });
  await expect.poll(picture).toBe(stepped);

  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  expect(await page.evaluate(async (runOnly) => (await window.axe.run({ runOnly })).violations, tags)).toEqual([]);
  expect([await seen(page, "engines"), await seen(page, "storage"), complaints]).toEqual([1, [], []]);
  expect(page.url()).not.toContain("#");

  await expect(drawn.getByRole("link")).toHaveCount(0);
  const [full] = await Promise.all([page.waitForEvent("popup"), linked.getByRole("link").click()]);
  await expect(full.getByTestId("step")).toHaveText("Step 6 of 13");
});

test("ten load as they come into view, move nothing, and rest out of sight", async ({ page, publish }) => {
  await page.addInitScript(spy);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const players = await publish(`<div class="gap"></div>${player(`${CITY_LINK} loop`, "<p>A town</p>")}`.repeat(10));
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  const before = await height();
  await expect(players[0].getByText("A town")).toBeVisible();
  await assign(players[9], { step: 7 });
  expect([await seen(page, "engines"), await property(players[9], "step")]).toEqual([0, 7n]);

  for (const [at, each] of players.entries()) {
    await each.scrollIntoViewIfNeeded();
    await expect(each.getByRole("button", { name: at < 9 ? "Pause" : "Play" })).toBeVisible();
    await expect(page.getByTestId("board")).toHaveCount(at + 1);
  }
  await expect(stepOf(players[9])).toHaveText("Step 8 of 13");
  await expect(players[0].getByText("A town")).toBeHidden();
  await expect(page.getByRole("button", { name: "Pause" })).toHaveCount(0);
  await players[0].scrollIntoViewIfNeeded();
  await expect(players[0].getByRole("button", { name: "Pause" })).toBeVisible();
  expect([await seen(page, "engines"), await height()]).toEqual([1, before]);
});

test("it keeps clear of the host's styles, keys and scrolling, and follows its theme", async ({ page, publish }) => {
  await page.addInitScript(spy);
  const html = `<p id="own"><button>Own</button></p>${player(`text="${LADDER}" parts="board code sentence controls" editable`)}`;
  const looks = (element) =>
    element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".player, .sentence, button")].map((part) => {
        const { font, color, letterSpacing, textTransform, textAlign, direction, width, height } =
          getComputedStyle(part);
        return [font, color, letterSpacing, textTransform, textAlign, direction, width, height].join();
      }),
    );
  const [plain] = await publish(html);
  await plain.getByTestId("code").waitFor();
  const expected = await looks(plain);
  await expect(page.getByRole("button", { name: "Own" })).toHaveCSS("border-radius", "0px");

  const loud = `html { font-size: 62.5%; --ink: red } button, p { padding: 3em !important }
    * { font: italic 10px/3 serif; color: maroon; letter-spacing: 4px; text-transform: uppercase; text-align: right; direction: rtl }`;
  const [styled] = await publish(html, loud);
  await styled.getByTestId("code").waitFor();
  expect(await looks(styled)).toEqual(expected);
  await page.locator("stepladder-player").evaluate(({ style }) => style.setProperty("color", "oklch(0.9 0.02 250)"));
  await expect(styled.locator(".root")).toHaveAttribute("data-theme", "dark");
  await setAttribute(styled, "theme", "light");
  await expect(styled.locator(".root")).toHaveAttribute("data-theme", "light");

  const [element] = await publish(html);
  await element.getByTestId("code").waitFor();
  await page.keyboard.press("ArrowRight");
  await element.getByRole("slider").press("ArrowRight");
  await drawRungIn(page, element);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Home");
  await assign(element, { step: 0 });
  await page.keyboard.press("PageDown");
  expect([await property(element, "text"), await property(element, "step")]).toEqual([LADDER, 1n]);
  expect(await seen(page, "keys")).toEqual(["ArrowRight", "Control", "Home"]);

  // The top of the code is out of sight, and the lit line goes there on its way back.
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  const scrolled = () => element.getByTestId("code").evaluate(({ scrollTop }) => scrollTop);
  for (const step of [0, 1, 0, 1]) {
    const before = await scrolled();
    await assign(element, { step });
    await expect.poll(scrolled).not.toBe(before);
    expect(await page.evaluate(() => scrollY)).toBe(200);
  }
});

test("it goes on when moved, keeps its place when put back, and leaves nothing when removed", async ({
  page,
  publish,
  context,
}) => {
  await page.addInitScript(spy);
  const [element] = await publish(player(`text="${LADDER}" editable parts="board code tree answer controls"`));
  await element.getByTestId("code").waitFor();
  await drawRungIn(page, element);
  await press(element, "Next step");
  await element.evaluate((each) => document.body.prepend(each));
  await expect(element.getByRole("button", { name: "Undo" })).toBeEnabled();
  const handle = await element.elementHandle();
  await handle.evaluate((each) => each.remove());
  expect(await handle.evaluate((each) => [each.shadowRoot.querySelector("canvas"), each.step])).toEqual([null, 1n]);
  await handle.evaluate((each) => document.body.prepend(each));
  await expect(stepOf(element)).toContainText("Step 2 of");
  expect(await property(element, "text")).toBe(DRAWN);

  // A search in a worker ends with its player, and then nothing holds the element.
  await page.evaluate(async (link) => {
    const extra = Object.assign(document.createElement("stepladder-player"), { link });
    extra.setAttribute("parts", "board code tree sentence controls");
    window.removed = new WeakRef(extra);
    document.body.prepend(extra);
    while (seen.workers === 0) await new Promise((resolve) => setTimeout(resolve));
    extra.remove();
  }, HARD_LINK);
  expect(await seen(page, "workers")).toBe(0);
  // CodeMirror keeps hold of the last text that it measured, until it measures another.
  await setAttribute(element, "code-language", "java");
  const browser = await context.newCDPSession(page);
  const isHeld = () =>
    browser.send("HeapProfiler.collectGarbage").then(() => page.evaluate(() => !!window.removed.deref()));
  await expect.poll(isHeld).toBe(false);
});

test("each attribute can change, and a bad one is named until it is mended", async ({ publish }) => {
  const [element, empty, hard] = await publish(
    player(CITY_LINK) + player("") + player(`link="#${HARD_LINK}" step="2"`),
  );
  await expect(empty.getByRole("alert")).toContainText("nothing to show");
  await expect(stepOf(hard)).toContainText("Step 3 of");
  expect(await property(hard, "answer")).toBe(15);

  await press(element, "Next step");
  await setAttribute(element, "parts", "code controls");
  await setAttribute(element, "code-language", "java");
  await setAttribute(element, "speed", "10");
  await expect(element.getByTestId("code")).toContainText("static ");
  await expect(element.getByLabel("Speed").locator(":checked")).toHaveText("10 per s");
  await expect(element.getByTestId("board")).toHaveCount(0);
  await expect(stepOf(element)).toHaveText("Step 6 of 13");
  await setAttribute(element, "step", "last");
  await expect(stepOf(element)).toHaveText("Step 13 of 13");
  await assign(element, { step: -1 });
  await expect(element.getByRole("alert")).toContainText('"-1" is not a valid step');
  await assign(element, { step: 2 });
  await expect(stepOf(element)).toHaveText("Step 3 of 13");

  const bad = {
    parts: "bored",
    algorithm: "guess",
    step: "1e3",
    speed: "fast",
    loop: "9-2",
    theme: "blue",
    "code-language": "go",
  };
  for (const [name, value] of Object.entries(bad)) {
    await setAttribute(element, name, value);
    await expect(element.getByRole("alert")).toContainText(`"${value}" is not a valid ${name}`);
    await element.evaluate((each, key) => each.removeAttribute(key), name);
    await expect(stepOf(element)).toContainText(" of 13");
  }
  await assign(element, { text: "3 1 4\n9 1\n" });
  await expect(element.getByRole("alert")).toContainText(/line 2/i);
  await assign(element, { link: `javascript:void(0)#${fragment("ladder", LADDER)}` });
  await expect(element.getByTestId("board")).toHaveAccessibleName(/3 lines/);
  await expect(element.getByRole("link")).toHaveCount(0);

  const huge = 10n ** 200n;
  await assign(element, {
    link: fragment("city", `500 500\n${"0 ".repeat(250_000)}`, { algorithm: "dfs" }),
    step: huge,
  });
  expect(await property(element, "step")).toBe(huge);
});

test("going back to the first puzzle gives its step, keeps the focus, and can be undone", async ({ page, publish }) => {
  const [element] = await publish(player(`text="${LADDER}" step="3" editable`));
  const reset = element.getByRole("button", { name: "Back to the first puzzle" });
  await expect(stepOf(element)).toContainText("Step 4 of");
  await expect(reset).toBeDisabled();
  await drawRungIn(page, element);
  await expect(reset).toBeEnabled();
  await reset.press("Enter");
  await expect(stepOf(element)).toHaveText(`Step 4 of ${Ladder.parse(LADDER).trace().length}`);
  await expect(reset).toBeFocused();
  await expect(reset).toBeDisabled();
  await press(element, "Undo");
  expect(await property(element, "text")).toBe(DRAWN);
});

test("the arrows step a player that has the focus and controls, and no other", async ({ page, publish }) => {
  await page.addInitScript(spy);
  const [usual, still] = await publish(player(CITY_LINK) + player(`${CITY_LINK} parts="board"`));
  await press(usual, "Next step");
  await page.keyboard.press("ArrowRight");
  await expect(stepOf(usual)).toHaveText("Step 7 of 13");
  await usual.getByRole("slider").press("ArrowRight");
  await expect(stepOf(usual)).toHaveText("Step 8 of 13");
  await usual.getByTestId("board").click();
  await page.keyboard.press("ArrowLeft");
  expect(await seen(page, "keys")).toEqual([]);
  await still.getByTestId("board").click();
  await page.keyboard.press("ArrowLeft");
  expect([await property(usual, "step"), await property(still, "step")]).toEqual([6n, 4n]);
  expect(await seen(page, "keys")).toEqual(["ArrowLeft"]);
});

test("a tree with no board has its own legend alone, and asks for no choice", async ({ publish }) => {
  const [element] = await publish(player(`text="${CITY}" algorithm="memo" step="last" parts="tree legend"`));
  await expect(element.getByRole("list", { name: "Legend of the tree" })).toBeVisible();
  await expect(element.getByRole("list", { name: "Legend" })).toHaveCount(1);
  await setAttribute(element, "algorithm", "table");
  await expect(element.getByTestId("recurrence")).toContainText("answer = ");
});

test("a text keeps the algorithm and the boards of a link of its kind", async ({ publish }) => {
  const [other, memo] = [emptyCity(3, 3), fragment("city", CITY, { algorithm: "memo" }, "4")];
  const lengthOf = (algorithm) => City.parse(other).trace({ algorithm }).length;
  const [one, two] = await publish(
    player(`link="#${memo}"`) + player(`link="#${viewLink("boards=2&left.algorithm=dfs&right.algorithm=table")}"`),
  );
  await expect(stepOf(one)).toContainText("Step 5 of");
  for (const each of [one, two]) await assign(each, { text: other });
  await expect(stepOf(one)).toHaveText(`Step 1 of ${lengthOf("memo")}`);
  expect(await property(one, "link")).toBe(`#${fragment("city", other, { algorithm: "memo" })}`);
  await expect(stepOf(two)).toHaveText(`Step 1 of ${lengthOf("dfs")}`);
  await expect(two.getByRole("img")).toHaveCount(2);

  await assign(two, { text: LADDER });
  await expect(two.getByRole("img")).toHaveCount(1);
  expect(await property(two, "link")).toBe(`#${fragment("ladder", LADDER)}`);
});

test("a learner's program is refused by name, unless an algorithm takes its place", async ({ publish }) => {
  const [element] = await publish(player(`link="#${viewLink("activity=program&boards=1&left.program=own")}"`));
  await expect(element.getByRole("alert")).toContainText("a learner's program");
  await setAttribute(element, "algorithm", "table");
  await expect(stepOf(element)).toHaveText("Step 1 of 13");
});

test("its height follows from its parts, however they are written", async ({ publish }) => {
  const heights = { "": 440, " ": 440, "board,controls": 440, "board,tree": 640, "tree, code": 640, "board tree": 640 };
  const [element] = await publish(player(CITY_LINK));
  await stepOf(element).waitFor();
  for (const [parts, height] of Object.entries(heights)) {
    await setAttribute(element, "parts", parts);
    await expect(element).toHaveCSS("height", `${height}px`);
  }
  await setAttribute(element, "parts", "answer,controls");
  expect((await element.boundingBox()).height).toBeLessThan(120);
});

test("it takes properties as a framework sets them: in any order, and absent as null", async ({ page, publish }) => {
  await publish("");
  await page.evaluate(
    ([text, link]) => {
      for (const given of [
        { step: "last", text, link: undefined },
        { step: 3, link, text: null },
        { step: undefined, link, text: "" },
      ])
        document.body.prepend(Object.assign(document.createElement("stepladder-player"), given));
    },
    [CITY, fragment("city", CITY, {}, "4")],
  );
  await expect(stepOf(page)).toHaveText(["Step 5 of 13", "Step 4 of 13", "Step 13 of 13"]);
  const element = page.locator("stepladder-player").first();
  await assign(element, { step: "last" });
  await expect(stepOf(element)).toHaveText("Step 13 of 13");
  await assign(element, { link: null });
  await expect(element.getByRole("alert")).toContainText("nothing to show");
});

test("a bad value costs the reader nothing that they have drawn", async ({ page, publish }) => {
  const [element] = await publish(player(`text="${LADDER}" editable`));
  await drawRungIn(page, element);
  await press(element, "Next step");
  await setAttribute(element, "speed", "fast");
  await element.getByRole("alert").waitFor();
  await setAttribute(element, "speed", "4");
  await expect(stepOf(element)).toContainText("Step 2 of");
  expect(await property(element, "text")).toBe(DRAWN);
});

test("a player that is centred keeps its width", async ({ publish }) => {
  const [element] = await publish(
    `<div style="display:flex;justify-content:center">${player(`text="${LADDER}"`)}</div>`,
  );
  await expect(element.getByTestId("sentence")).not.toBeEmpty();
  expect((await element.boundingBox()).width).toBeGreaterThan(300);
});

test("a hidden answer is not in the last sentence", async ({ publish }) => {
  const links = [viewLink("answer=hidden"), fragment("ladder", LADDER, {}, "0", "answer=hidden")];
  for (const element of await publish(links.map((link) => player(`link="#${link}" step="last"`)).join("")))
    await expect(element.getByTestId("sentence")).toHaveText("The answer is hidden.");
});

test("nor is it among the last step's variables", async ({ publish }) => {
  const last = (view) => player(`link="#${fragment("ladder", LADDER, {}, "0", view)}" step="last" parts="code"`);
  const [shown, hidden] = await publish(last("tab=data") + last("answer=hidden"));
  await expect(shown.getByTestId("code")).toContainText(/answer = \d/);
  await expect(hidden.locator(".cm-line.lit")).toBeVisible();
  await expect(hidden.getByTestId("code")).not.toContainText(/answer = \d/);
});

test("a Why? link shows what the page shows, until it is stepped", async ({ app, page, publish }) => {
  const links = [
    fragment("ladder", LADDER, {}, "0", "activity=why"),
    fragment("city", CITY, {}, "0", "activity=why&why.show=route&why.route=2"),
  ];
  for (const link of links) {
    await page.goto(`${app.site}#${link.replace(/\/activity=[^/]*/, "/tab=data")}`);
    await expect(app.sentence).not.toBeEmpty();
    const ofStep = await app.sentence.textContent();
    await page.goto(`${app.site}#${link}`);
    await expect(app.sentence).not.toHaveText(ofStep);
    const ofReason = await app.sentence.textContent();
    const [asLinked, atStep] = await publish(player(`link="#${link}"`) + player(`link="#${link}" step="0"`));
    await expect(asLinked.getByTestId("sentence")).toHaveText(ofReason);
    await expect(atStep.getByTestId("sentence")).toHaveText(ofStep);
    await press(asLinked, "Next step");
    await press(asLinked, "Previous step");
    await expect(asLinked.getByTestId("sentence")).toHaveText(ofStep);
  }
});

/** A player whose code is longer than its pane, and which never rests. */
async function loopingCode(page, publish) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const [element] = await publish(player(`text="${LADDER}" parts="code controls" loop speed="10"`));
  await element.getByRole("button", { name: "Pause" }).waitFor();
  return [element, await element.getByTestId("code").boundingBox()];
}

test("the wheel scrolls the article over code that plays, and the code once it rests", async ({ page, publish }) => {
  const [element, { x, y, width, height }] = await loopingCode(page, publish);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  await press(element, "Pause");
  await expect(element.getByTestId("code")).toHaveCSS("overflow-y", "auto");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  async function swipeUp(page, { x, y, width, height }) {
    const browser = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    const finger = (up) => ({ x: x + width / 2, y: y + height - up });
    await send("touchStart", finger(20));
    for (const up of [60, 120, 180]) await send("touchMove", finger(up));
    await send("touchEnd");
  }

  test("a finger scrolls the article over code that plays", async ({ page, publish }) => {
    const [, box] = await loopingCode(page, publish);
    await swipeUp(page, box);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });

  test("a finger scrolls the article over a zoomed tree", async ({ page, publish }) => {
    const [element] = await publish(player(`text="${CITY}" algorithm="recursion" step="last" parts="tree"`));
    await press(element, "Zoom in on the tree");
    const tree = element.getByTestId("tree");
    await expect(tree).toHaveCSS("touch-action", "pan-y pinch-zoom");
    await swipeUp(page, await tree.boundingBox());
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
});

test("the example article works from disk, and its text follows its figures", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("/").at(-1)));
  await page.goto(pathToFileURL(join(root, "examples/article.html")).href);
  const [pair, table] = [page.locator("#pair"), page.locator("#table")];
  await page.getByRole("button", { name: "Go to the end" }).click();
  await expect(stepOf(pair)).toHaveText(/Step (\d+) of \1$/);

  await table.scrollIntoViewIfNeeded();
  const town = await table.getAttribute("text");
  await expect(page.locator("output")).toHaveText([String(City.parse(town).solve().answer), "13"]);
  await table.getByTestId("code").waitFor();
  await table.getByRole("button", { name: "Back to the first puzzle" }).focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  // With (1, 1) blocked, the car goes along the top, and turns down at one of its last two corners.
  await expect(page.locator("output")).toHaveText(["2", "13"]);
  expect(requests).toEqual(["article.html", "player.js"]);
});

test("the example article stands still while its script comes, at any width", async ({ page, app }) => {
  for (const width of [360, 1366]) {
    await page.setViewportSize({ width, height: 700 });
    const [before, after] = await aroundScript(page, () =>
      page.goto(`${app.site}article.html`, { waitUntil: "commit" }),
    );
    expect(before).toEqual(after);
  }
});

for (const [width, height] of [
  [360, 640],
  [1280, 800],
])
  test(`nothing shifts in a player with code, as it loads or plays, at ${width} px`, async ({ page, publish }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.addInitScript(() => {
      window.shifts = [];
      const note = ({ value, sources }) =>
        window.shifts.push([value, ...sources.map((each) => [each.previousRect.y, each.currentRect.y])].join(" "));
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "layout-shift" });
    });
    const link = "#v1/ladder/backtracking/5/eJxjZuEEAAAdABE";
    const [figure] = await publish(player(`link="${link}" parts="board sentence controls code"`));
    await expect(figure.locator(".keyword").first()).toBeAttached();
    await expect(figure.locator(".variables p")).toBeInViewport({ ratio: 0.9 });
    await figure.evaluate(
      (each) =>
        new Promise((done) => {
          let last = 0n;
          each.setAttribute("speed", "10");
          each.setAttribute("loop", "");
          each.addEventListener("step", ({ detail: { step } }) => {
            if (step < last) done();
            last = step;
          });
        }),
    );
    expect(await page.evaluate(() => window.shifts)).toEqual([]);
  });

// Each kind of figure that Share makes, opened and inspected.
import { stepladder } from "../node/support.js";
import { MyProgram, mended, PYTHON_CITY, PYTHON_LADDER } from "./my-program-support.js";
import {
  CITY,
  CLIPBOARD_ACCESS,
  clipboard,
  download,
  HARD_LINK,
  LADDER,
  noisyCity,
  notices,
  setRange,
} from "./sharing-support.js";
import { allSteps, City, emptyCity, expect, fragment, Ladder, test } from "./support.js";

test.use(CLIPBOARD_ACCESS);

const USUAL = { parts: ["board", "sentence", "legend"], width: 720 };
const PARTS = { board: "Board", tree: "Tree", code: "Code", sentence: "Sentence", legend: "Legend" };
/** Some hundreds of steps of backtracking. */
const LONG_LADDER = "4 5 6\n1 1\n2 2\n3 3\n5 1\n6 2\n";

const withFields = (link, fields) => link.replace(/^v1(.*)\//, `v2$1/${fields}/`);
const svgOf = async (app) => String((await download(app, "SVG")).bytes);
const tick = (app, name) => app.dialog.getByRole("checkbox", { name, exact: true });
const pick = (app, label, option) => app.dialog.getByLabel(label, { exact: true }).selectOption({ label: option });

async function tickOnly(app, parts) {
  for (const part of parts) await tick(app, PARTS[part]).check();
  for (const [part, name] of Object.entries(PARTS)) {
    if (!parts.includes(part) && (await tick(app, name).count())) await tick(app, name).uncheck();
  }
}

async function render(link, { parts, width }, ...flags) {
  const { stdout, stderr } = await stepladder([
    "render",
    link,
    "--parts",
    parts.join(),
    "--width",
    `${width}`,
    ...flags,
  ]);
  expect(stderr).toBe("");
  return stdout;
}

/** As a browser reads it: its words, those that stray off it, and the line of code that is lit. */
function read(page, svg) {
  return page.evaluate((text) => {
    const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    if (root.querySelector("parsererror")) throw new Error(root.textContent);
    document.body.append(root);
    const sheet = root.getBoundingClientRect();
    const texts = [...root.querySelectorAll("text")].map((each) => ({ each, box: each.getBoundingClientRect() }));
    const bar = root.querySelector('rect[width="3.50"]')?.getBoundingClientRect();
    const say = (list) => list.map(({ each }) => each.textContent);
    root.remove();
    return {
      words: say(texts).join(" "),
      astray: say(
        texts.filter(({ box }) => box.left < sheet.left || box.right > sheet.right || box.bottom > sheet.bottom),
      ),
      lit: say(
        texts.filter(({ box }) => bar && box.left > bar.left && Math.abs(box.y + box.bottom - bar.y - bar.bottom) < 9),
      )
        .slice(1)
        .join("")
        .replaceAll(" ", ""),
    };
  }, svg);
}

/** The size and duration of each frame of a picture, and which of the SVGs it is most like, with its mean error. */
function inspect(page, bytes, type, svgs = []) {
  return page.evaluate(
    async ([base64, type, svgs]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(base64), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const pixels = (image, width, height) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
      };
      const [frames, wanted] = [[], []];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const [width, height] = [image.displayWidth, image.displayHeight];
        for (const svg of svgs.slice(wanted.length)) {
          const figure = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
          await figure.decode();
          wanted.push(pixels(figure, width, height));
        }
        const found = svgs.length ? pixels(image, width, height) : [];
        const errors = wanted.map((each) => {
          let total = 0;
          for (let at = 0; at < each.length; at++) total += Math.abs(each[at] - found[at]);
          return total / (width * height * 3);
        });
        const error = Math.min(...errors);
        frames.push({ width, height, ms: image.duration / 1000, closest: errors.indexOf(error), error });
        image.close();
      }
      return frames;
    },
    [bytes.toString("base64"), type, svgs],
  );
}

for (const [kind, text, Puzzle, algorithm] of [
  ["ladder", LADDER, Ladder, "backtracking"],
  ["city", CITY, City, "memo"],
]) {
  test(`a ${kind}'s preview, SVG, PNG and copy are the library's figure and the command's`, async ({ app, page }) => {
    const trace = Puzzle.parse(text).trace({ algorithm });
    const svgs = [5, 6, 7].map((step) => trace.svg(step, USUAL));
    await app.open(kind, text, { algorithm }, "6", "language=python");
    const [sentence, place] = [await app.sentence.textContent(), await app.step.textContent()];
    const lit = (await page.getByTestId("code").locator("[aria-current]").textContent()).replaceAll(" ", "");
    const legend = await page
      .getByRole("list", { name: "Legend", exact: true })
      .getByRole("listitem")
      .allTextContents();
    await app.press("Zoom in", "Zoom in");
    const zoomed = await app.picture();
    await app.press("Share");

    const file = await download(app, "SVG");
    expect([file.name, String(file.bytes)]).toEqual([`${kind}.svg`, svgs[1]]);
    expect((await read(page, svgs[1])).words).toContain([...legend, sentence, place].join(" "));
    expect(trace.sentence(6)).toBe(sentence);
    const height = Number(/height="(\d+)"/.exec(svgs[1])[1]);
    await expect(page.getByTestId("figure-size")).toHaveText(`720 × ${height} px`);

    await app.press("Copy image");
    await expect(notices(page)).toHaveText("Copied.");
    const copied = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return new Uint8Array(await (await item.getType("image/png")).arrayBuffer()).toBase64();
    });
    for (const bytes of [(await download(app, "PNG")).bytes, Buffer.from(copied, "base64")]) {
      const [png] = await inspect(page, bytes, "image/png", svgs);
      expect(png).toMatchObject({ width: 1440, height: 2 * height, closest: 1 });
      expect(png.error).toBeLessThan(2);
    }
    const shown = await app.dialog.getByRole("img").evaluate((canvas) => canvas.toDataURL().split(",")[1]);
    expect((await inspect(page, Buffer.from(shown, "base64"), "image/png", svgs))[0].closest).toBe(1);

    const link = await page.getByLabel("Link to this step").inputValue();
    await pick(app, "Theme", "Dark");
    for (const [parts, size, width] of [
      [["code"], "Small, 480 px", 480],
      [["tree"], "Blog, 720 px", 720],
      [Object.keys(PARTS), "Large, 1280 px", 1280],
    ]) {
      await tickOnly(app, parts);
      await pick(app, "Width", size);
      const svg = await svgOf(app);
      expect(svg).toBe(trace.svg(6, { parts, width, theme: "dark" }));
      expect(svg).toBe(await render(link, { parts, width }, "--dark"));
      expect(await read(page, svg)).toMatchObject({ astray: [], lit: parts.includes("code") ? lit : "" });
    }

    await tick(app, "Bare puzzle").check();
    await expect(tick(app, "Code")).toBeDisabled();
    const bare = { parts: ["puzzle", "legend"], width: 1280, theme: "dark" };
    expect(await svgOf(app)).toBe(trace.svg(trace.length - 1n, bare));
    await app.press("Close");
    expect(await app.picture()).toBe(zoomed);
  });
}

for (const [name, fields] of [
  ["Compare", "visit=activity&activity=compare&boards=2&left.algorithm=recursion&right.algorithm=memo"],
  ["Mistakes", "visit=activity&activity=mistakes&boards=2&left.algorithm=table&right.mistake=counts-start-twice"],
]) {
  test(`from ${name}, a figure has both boards unless one is chosen`, async ({ app, page }) => {
    await page.goto(`${app.site}#${withFields(fragment("city", CITY, {}, "9"), fields)}`);
    await expect(app.sentence).toHaveCount(2);
    await app.press("Share");
    const link = await page.getByLabel("Link to this step").inputValue();
    const both = await svgOf(app);
    const [titles, sentences] = [
      await page.locator(".board-frame h2").allTextContents(),
      await app.sentence.allTextContents(),
    ];
    const { words, astray } = await read(page, both);
    for (const said of [...titles, ...sentences]) expect(words).toContain(said);
    expect(astray).toEqual([]);
    expect(both).toBe(await render(link, USUAL));

    await pick(app, "Boards", titles[1]);
    await tick(app, "Code").check();
    const one = await svgOf(app);
    expect((await read(page, one)).words).not.toContain(titles[0]);
    expect(one).toBe(await render(link, { ...USUAL, parts: [...USUAL.parts, "code"] }, "--board", "right"));
  });
}

test("a route across a 500 × 500 city can be seen at a blog's width", async ({ app, page }) => {
  await app.open("city", emptyCity(500, 500), { algorithm: "dfs" }, String(10n ** 299n / 2n));
  await app.press("Share");
  await tickOnly(app, ["board"]);
  for (const size of ["Blog, 720 px", "Fit the puzzle"]) {
    await pick(app, "Width", size);
    const { side, rows } = await page.evaluate(
      async (base64) => {
        const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
        const context = new OffscreenCanvas(700, 700).getContext("2d");
        context.drawImage(image, 0, 0, 700, 700);
        const { data } = context.getImageData(0, 0, 700, 700);
        // The route is orange, and nothing else on the map has so much more red than blue.
        const isRoute = (at) => data[at * 4] - data[at * 4 + 2] > 140;
        const across = (y) => Array.from({ length: 700 }, (_, x) => isRoute(y * 700 + x)).filter(Boolean).length;
        const rows = Array.from({ length: 700 }, (_, y) => across(y)).filter((pixels) => pixels >= 2).length;
        return { side: Math.max(image.width, image.height), rows };
      },
      (await download(app, "PNG")).bytes.toString("base64"),
    );
    expect(rows, size).toBeGreaterThan(550);
    expect(side, "a phone's largest canvas").toBeLessThanOrEqual(4096);
  }
});

test("a GIF has the steps, speed, length and size that were shown first", async ({ app, page }) => {
  const trace = Ladder.parse(LONG_LADDER).trace();
  const steps = allSteps(trace);
  const facts = page.getByTestId("gif-facts");
  await app.open("ladder", LONG_LADDER, {}, "1");
  const before = await app.picture();
  await app.press("Share", "Animation");
  await pick(app, "Width", "Small, 480 px");

  for (const [filter, kinds, last, speed, parts] of [
    ["Every step", undefined, 9, 2, ["board", "tree"]],
    ["Board changes", ["place", "remove"], 16, 4, ["board", "code"]],
    ["Checks only", ["check"], 40, 10, ["board"]],
  ]) {
    await tickOnly(app, parts);
    await pick(app, "Steps to show", filter);
    await pick(app, "Speed", `${speed} a second`);
    await setRange(page, 6, last);
    const kept = [...steps.keys()]
      .slice(5, last)
      .filter((at) => !kinds || at === 5 || at === last - 1 || kinds.includes(steps[at].kind));
    await expect(facts).toContainText(`${kept.length} frames · ${Math.round((kept.length - 1) / speed + 3)} s · about`);
    const svgs = kept.map((at) => trace.svg(at, { parts, width: 480 }));
    const frames = await inspect(page, (await download(app, "GIF")).bytes, "image/gif", svgs);
    expect(frames.map(({ closest, ms }) => [svgs[closest], ms])).toEqual(
      svgs.map((svg, at) => [svg, at === svgs.length - 1 ? 3000 : 1000 / speed]),
    );
    for (const { error } of frames) expect(error).toBeLessThan(3);
  }

  await tickOnly(app, USUAL.parts);
  await app.press("Whole run");
  const count = steps.filter(({ kind }) => kind === "check").length + 2;
  await expect(facts).toContainText(new RegExp(`^${count} frames.*about`));
  const [, size, unit] = /about\s([\d.]+)\s(\w+)/.exec(await facts.textContent());
  const { bytes } = await download(app, "GIF");
  expect(await inspect(page, bytes, "image/gif")).toHaveLength(count);
  expect(Math.abs(Math.log(bytes.length / (size * { KB: 1e3, MB: 1e6 }[unit])))).toBeLessThan(Math.log(1.3));
  await app.press("Close");
  expect(await app.picture()).toBe(before);
});

test("a huge run is refused whole, and can be sampled", async ({ app, page }) => {
  await app.open("city", emptyCity(40, 40), { algorithm: "dfs" });
  await app.press("Share", "Animation", "Whole run");
  await expect(page.getByTestId("gif-facts")).toContainText("over 1,000 frames");
  await expect(app.button("GIF")).toBeDisabled();
  await pick(app, "Steps to show", "60, evenly spaced");
  await expect(page.getByTestId("gif-facts")).toContainText("60 frames · 1 min 2 s");
  await expect(app.button("GIF")).toBeEnabled();
});

test("no export gives a hidden answer away, and a quiz keeps its steps", async ({ app, page }) => {
  const trace = City.parse(CITY).trace();
  const board = { parts: ["board"], width: 720 };
  const link = (step) => `${app.site}#${withFields(fragment("city", CITY, {}, step), "answer=hidden")}`;
  await page.goto(link("10"));
  await app.press("Share");
  expect(await svgOf(app)).toBe(await render(link("10"), USUAL));
  expect((await read(page, await render(link("12"), USUAL))).words).toContain("The answer is hidden. Step 13");
  await tickOnly(app, ["board"]);
  expect(await svgOf(app)).toBe(trace.svg(0, { ...board, parts: ["puzzle"] }));
  expect(await render(link("9"), board)).toBe(trace.svg(9, board));

  await app.press("Animation", "Whole run");
  await expect(page.getByLabel("To step")).toHaveValue("10");
  await setRange(page, 1, 11);
  await expect(app.button("GIF")).toBeDisabled();
  await app.press("As text");
  await expect(app.button("Table (CSV)")).toBeDisabled();
  await app.press("Whole run");
  expect(
    String((await download(app, "JSON Lines")).bytes)
      .trimEnd()
      .split("\n"),
  ).toHaveLength(10);

  const search = Ladder.parse(LADDER).trace();
  const repaired = allSteps(search).findLastIndex(({ kind }) => kind === "place");
  expect(await render(withFields(fragment("ladder", LADDER, {}, `${repaired}`), "answer=hidden"), board)).toBe(
    search.svg(0, { ...board, parts: ["puzzle"] }),
  );
  // These two searches are alike until one of them gives up, so nothing so far may tell them apart.
  const trees = (fields) =>
    Promise.all(
      ["1", "3"].map((budget) =>
        render(withFields(fragment("ladder", LADDER, { budget }, "6"), fields), { parts: ["tree"], width: 720 }),
      ),
    );
  expect(new Set(await trees("answer=hidden")).size).toBe(1);
  expect(new Set(await trees("tab=code")).size).toBe(2);

  await app.open("ladder", LADDER);
  await app.press("Quiz", "Share");
  await expect(app.dialog.getByRole("checkbox")).toHaveCount(3);
  await app.press("Animation");
  await expect(app.dialog.getByRole("alert")).toContainText("cannot be exported");
});

test("opening Share does not search a hard ladder again", async ({ app, page }) => {
  await page.goto(`${app.site}#${HARD_LINK}`);
  await expect(app.answer).toHaveText("15");
  let workers = 0;
  page.on("worker", () => workers++);
  await app.press("Share");
  expect((await read(page, await svgOf(app))).words).toContain(await app.sentence.textContent());
  await expect(app.answer).toHaveText("15");
  expect(workers).toBe(0);
});

test("a learner's run is drawn with their own code, and filtered by its changes", async ({ app, page }) => {
  const mine = new MyProgram(app);
  const source = PYTHON_LADDER.source.replace("def search(left, first):", "$& # <b>&]]> 탐색");
  await mine.replay({ ...PYTHON_LADDER, source });
  await expect(mine.verdict).toContainText(/^Wrong answer/);
  await expect(mine.lit).toHaveText(PYTHON_LADDER.fault);
  const sentence = await app.sentence.textContent();
  await app.press("Share");
  await tickOnly(app, Object.keys(PARTS));
  const { words, lit, astray } = await read(page, await svgOf(app));
  expect({ lit, astray }).toEqual({ lit: PYTHON_LADDER.fault.replaceAll(" ", ""), astray: [] });
  for (const said of [sentence, "# <b>&]]> 탐색"]) expect(words).toContain(said);

  await app.press("Animation");
  await pick(app, "Width", "Small, 480 px");
  await pick(app, "Steps to show", "Board changes");
  await setRange(page, 1, 120);
  await expect(page.getByTestId("gif-facts")).toContainText("about");
  const count = Number.parseInt(await page.getByTestId("gif-facts").textContent(), 10);
  expect(count).toBeGreaterThan(2);
  expect(count).toBeLessThan(30);
  expect(await inspect(page, (await download(app, "GIF")).bytes, "image/gif")).toHaveLength(count);
});

async function openBesideRightRun(app, program) {
  await new MyProgram(app).replay(program);
  await app.press("Compare with a correct solution");
  await expect(app.sentence).toHaveCount(2);
}

/** The step on screen, and the run's length. */
const placeOf = async (app) => (await app.step.textContent()).replaceAll(",", "").match(/\d+/g).map(Number);

test("a learner's GIF has the program's length, and room for the sign that only its finding has", async ({
  app,
  page,
}) => {
  const source = mended(PYTHON_LADDER).replace("range(first, h", "range(max(first, 1), h");
  await openBesideRightRun(app, { ...PYTHON_LADDER, source });
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("never tried");
  const [finding, length] = await placeOf(app);
  await app.press("Share", "Animation");
  await pick(app, "Width", "Small, 480 px");
  await app.press("Whole run");
  await expect(page.getByLabel("To step")).toHaveValue(String(length));
  await setRange(page, finding - 2, finding);
  await expect(page.getByTestId("gif-facts")).toContainText(/^3 frames.*about/);
  expect(await inspect(page, (await download(app, "GIF")).bytes, "image/gif")).toHaveLength(3);
});

test("beside a learner's run, the right one follows it in a figure and a GIF as on the page", async ({ app, page }) => {
  await openBesideRightRun(app, PYTHON_CITY);
  await app.press("First step");
  const [steps, svgs] = [[], []];
  for (let change = 0; change < 3; change++) {
    await app.press("On to the next change of the board");
    steps.push((await placeOf(app))[0]);
    const said = [...(await app.sentence.allTextContents()), await app.step.textContent()];
    await app.press("Share");
    await tickOnly(app, ["board", "sentence"]);
    expect((await read(page, await svgOf(app))).words).toContain(said.join(" "));
    await tickOnly(app, ["board"]);
    svgs.push(await svgOf(app));
    await app.press("Close");
  }
  await app.press("Share", "Animation");
  await pick(app, "Steps to show", "Board changes");
  await setRange(page, steps[0], steps[2]);
  await expect(page.getByTestId("gif-facts")).toContainText(/^3 frames.*about/);
  const frames = await inspect(page, (await download(app, "GIF")).bytes, "image/gif", svgs);
  expect(frames.map(({ closest }) => closest)).toEqual([0, 1, 2]);
  for (const { error } of frames) expect(error).toBeLessThan(1);
});

test("a figure has the tree that is on screen, until its parts are chosen", async ({ app }) => {
  await app.open("ladder", LADDER, {}, "9");
  await app.showTab("Tree");
  await app.press("Share");
  await expect(tick(app, "Tree")).toBeChecked();
  expect(await svgOf(app)).toBe(
    Ladder.parse(LADDER)
      .trace()
      .svg(9, { ...USUAL, parts: [...USUAL.parts, "tree"] }),
  );
  await tick(app, "Tree").uncheck();
  await app.press("Close", "Share");
  await expect(tick(app, "Tree")).not.toBeChecked();
});

test("a link that is too long for its field is copied from it whole", async ({ app, page }) => {
  const text = noisyCity(300);
  await app.open("city", text);
  await app.press("Share");
  const field = page.getByLabel("Link to this step");
  await expect(field).toHaveValue(/…$/);
  await field.focus();
  await app.keys("ControlOrMeta+C");
  expect(await clipboard(page)).toBe(`${app.site}#${fragment("city", text)}`);
});

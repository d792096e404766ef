// The site as it is hosted, the single file, and the library in a browser.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../node/support.js";
import {
  CITY,
  DRAWN,
  download,
  drawRung,
  expectPuzzle,
  HARD_LINK,
  host,
  LADDER,
  notices,
  setRange,
} from "./sharing-support.js";
import { App, test as base, expect, fragment } from "./support.js";

const PREFIX = "some/class%20room/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

function filesIn(folder) {
  const paths = readdirSync(join(root, folder), { recursive: true }).filter(
    (path) => !path.startsWith("runtimes") && statSync(join(root, folder, path)).isFile(),
  );
  return new Map(paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(root, folder, path))]));
}

const test = base.extend({
  /** A static host that lets browsers keep its files for ten minutes, as many do. It starts with the site. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  hosting: async ({}, use) => {
    const hosting = { files: filesIn("dist/site"), hangs: false };
    const server = await host(({ url }, response) => {
      if (hosting.hangs) return;
      const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
      const file = path.startsWith(`/${PREFIX}`) && hosting.files.get(path.slice(PREFIX.length + 1));
      if (file)
        response.writeHead(200, { "Content-Type": TYPES[extname(path)], "Cache-Control": "max-age=600" }).end(file);
      else response.writeHead(404).end();
    });
    await use(Object.assign(hosting, { url: server.url + PREFIX, stop: server.stop }));
    server.stop();
  },
});

test.use({ serviceWorkers: "allow" });

const installed = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

/** Uses the worker, the exports and the dialogs, and gives every request and complaint that they cause. */
async function tour(app) {
  const [requests, complaints] = [[], []];
  app.page.context().on("request", (request) => requests.push(request.url()));
  app.page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await app.page.goto(`${app.site}#${HARD_LINK}`);
  await expect(app.answer).toHaveText("15");
  await app.press("Examples", "Close", "Lessons", "Close", "Share", "Animation");
  await setRange(app.page, 1, 2);
  expect((await download(app, "GIF")).bytes.toString("latin1", 0, 6)).toBe("GIF89a");
  await app.press("Figure");
  expect((await download(app, "PNG")).bytes.toString("latin1", 1, 4)).toBe("PNG");
  await app.press("Close");
  return { requests: requests.filter((url) => !/^(blob|data):/.test(url)), complaints };
}

/** Tries what injected markup would, and gives the directives that refuse it. */
function refusals(page, url) {
  return page.evaluate(
    (target) =>
      new Promise((resolve) => {
        const refused = [];
        addEventListener(
          "securitypolicyviolation",
          (event) => refused.push(event.effectiveDirective) === 4 && resolve(refused.sort()),
        );
        for (const name of ["script", "style"])
          document.head.append(Object.assign(document.createElement(name), { textContent: "a\n{}" }));
        new Image().src = target;
        fetch(target).catch(() => {});
      }),
    url,
  );
}
const REFUSED = ["connect-src", "img-src", "script-src-elem", "style-src-elem"];

test("the site works under a prefix, asks for its own files alone, and has a strict policy", async ({
  app,
  page,
  hosting,
}) => {
  const { requests, complaints } = await tour(new App(page, hosting.url));
  expect(complaints).toEqual([]);
  expect(requests.length).toBeGreaterThan(3);
  expect(requests.filter((url) => !url.startsWith(hosting.url))).toEqual([]);
  expect(await refusals(page, app.site)).toEqual(REFUSED);
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).not.toMatch(/'unsafe-|\*|https?:/);
});

test("after one visit it works with a network that hangs, and with none", async ({ page, context, hosting }) => {
  const app = new App(page, hosting.url);
  await app.open();
  await installed(page);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  hosting.hangs = true;
  await app.open("city", CITY);
  await expect(app.answer).toHaveText("2");

  hosting.stop();
  await page.goto("about:blank");
  await tour(app);
  await page.goto(`${hosting.url}index.html?embed#${fragment("city", CITY)}`);
  await expect(app.step).toHaveText("Step 1 of 13");
  await page.goto(`${hosting.url}help.html#learner`);
  await expect(page.getByRole("heading", { name: "Guide for learners" })).toBeVisible();
});

test("the site can be installed under a prefix, and keeps its icons for use with no network", async ({
  page,
  context,
  hosting,
}) => {
  await new App(page, hosting.url).open();
  await installed(page);
  const browser = await context.newCDPSession(page);
  await browser.send("Network.clearBrowserCache");
  hosting.stop();
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    name: "Stepladder",
    startUrl: hosting.url,
    scope: hosting.url,
    display: "kStandalone",
  });
  const sizes = await page.evaluate(async () => {
    const { icons } = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
    const load = async ({ src, sizes }) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${sizes} is ${image.width}x${image.height}`;
    };
    return Promise.all(icons.map(load));
  });
  expect(sizes).toEqual(["192x192 is 192x192", "512x512 is 512x512", "512x512 is 512x512"]);
});

test("a new release shows on the next visit, and replaces the offline copy", async ({ page, hosting }) => {
  const app = new App(page, hosting.url);
  const cacheNames = () => page.evaluate(() => caches.keys());
  await app.open("ladder", LADDER);
  await drawRung(app);
  await installed(page);
  const [oldCache] = await cacheNames();

  const renamed = (text) => text.replace(/index-([\w-]+\.(js|css))/g, "next-$1");
  const marked = (text) => renamed(text).replace('"version":"', "$&next").replace("<html", "$& data-next");
  hosting.files = new Map(
    [...hosting.files].map(([path, file]) => [
      renamed(path),
      /\.(wasm|png)$/.test(path) ? file : (path.startsWith("assets/") ? renamed : marked)(String(file)),
    ]),
  );
  await app.open();
  await expect(page.locator("html[data-next]")).toHaveCount(1);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(cacheNames).not.toContain(oldCache);
  expect(await cacheNames()).toHaveLength(1);

  hosting.stop();
  await app.open();
  await expect(page.locator("html[data-next]")).toHaveCount(1);
  await expectPuzzle(app, DRAWN);
});

for (const [name, engine] of Object.entries({ missing: undefined, "answered with a page": "<!doctype html>" })) {
  test(`a new release whose engine is ${name} gives way to the stored one`, async ({ page, browser, hosting }) => {
    const app = new App(page, hosting.url);
    await app.open();
    await installed(page);
    for (const [path, file] of [...hosting.files].filter(([each]) => /^(index\.html|service-worker\.js)$/.test(each)))
      hosting.files.set(
        path,
        String(file).replace("core_bg", "next_bg").replace('"version":"', "$&next").replace("<html", "$& data-next"),
      );
    const core = [...hosting.files.keys()].find((path) => path.includes("core_bg"));
    for (const path of [core, core.replace("core_bg", "next_bg")]) hosting.files.set(path, engine);
    for (let visits = 0; visits < 2; visits++) {
      await app.open("city", CITY);
      await expect(app.answer).toHaveText("2");
      await expect(page.locator("html[data-next]")).toHaveCount(0);
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    }

    const newcomer = await browser.newPage();
    await newcomer.goto(hosting.url);
    await expect(newcomer.locator("#app")).toContainText("could not fetch its engine");
    await newcomer.close();
  });
}

test("the site is small enough for any static host", () => {
  const site = join(root, "dist/site");
  const sizes = readdirSync(site, { recursive: true }).map((path) => statSync(join(site, path)).size);
  expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100e6);
});

test("the single file works alone from disk, with its worker and its storage", async ({ page, site }, info) => {
  const file = info.outputPath("사다리 copy.html");
  await copyFile(join(root, "dist/stepladder.html"), file);
  const app = new App(page, pathToFileURL(file).href);
  const { requests, complaints } = await tour(app);
  expect(complaints).toEqual([]);
  expect(requests.map((url) => url.replace(/#.*/, ""))).toEqual([app.site]);
  expect(await refusals(page, site)).toEqual(REFUSED);

  await app.open("ladder", LADDER);
  await drawRung(app);
  // `open` writes to the storage before the page begins, and Chromium may then give a file an empty one.
  await app.arrive();
  await expectPuzzle(app, DRAWN);
  await expect(notices(page)).toHaveCount(0);
});

test("the library loads in a browser with no bundler", async ({ page, hosting }) => {
  hosting.files = filesIn("dist/lib").set("index.html", "<!doctype html>");
  await page.goto(hosting.url);
  const answers = await page.evaluate(
    async ([url, ladder, city]) => {
      const { init, Ladder, City } = await import(url);
      await init();
      return [Ladder.parse(ladder).solve().answer, City.parse(city).trace().length];
    },
    [`${hosting.url}index.js`, LADDER, CITY],
  );
  expect(answers).toEqual([2, 13n]);
});

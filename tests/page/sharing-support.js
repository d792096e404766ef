// What the tests of pasting, sharing and saving have in common.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { cityText } from "../node/support.js";
import { expect } from "./support.js";

/** Two rungs repair it. */
export const LADDER = "3 2 4\n1 1\n2 2\n";
/** `LADDER` with one more rung, at `FREE_SLOT`. One rung repairs it. */
export const DRAWN = "3 3 4\n1 1\n2 2\n3 2\n";
export const FREE_SLOT = [3, 2];
/** Two routes. */
export const CITY = "3 4\n0 0 0 1\n0 2 0 0\n0 0 1 0\n";
/** Too hard to solve within a frame, so a worker finds its 15 rungs. */
export const HARD_LINK =
  "v1/ladder/cycles.unlimited.early-exit/0/eJwBMwDM_w4eFSoEUhUliQREBZJMkVJASkAQFSUiICRBipBKkRQikSQoKlQBUCCSFEJAAAQFAAhVCST8Ctw";
export const MARKUP = "<img src=x onerror=alert(1)><b>bold";

/** A city that compresses badly. */
export function noisyCity(side) {
  let seed = 1;
  return cityText(side, side, () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 3;
  });
}

export const notices = (page) => page.locator(".notice");
/** All but the mark of an earlier visit, which `App.open` makes. */
export const stored = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key !== "stepladder/welcomed")),
  );
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const CLIPBOARD_ACCESS = { permissions: ["clipboard-read", "clipboard-write"] };

export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** `files` holds the contents of each file, by name. */
export async function drop(page, files) {
  const entries = Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]);
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, entries);
  await page.getByTestId("board").dispatchEvent("drop", { dataTransfer });
}

export async function chooseFile(app, button, name, contents) {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press(button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function download(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export async function expectPuzzle(app, text) {
  // A file may still be on its way, and the tabs are built again when its puzzle comes.
  const shown = async () => {
    await app.showTab("Input");
    return app.page.getByLabel("Puzzle text").evaluateAll(([box]) => box?.value);
  };
  await expect.poll(shown).toBe(text);
}

/** Turns `LADDER` into `DRAWN`. */
export async function drawRung(app) {
  await app.drag(await app.locate("ladder", LADDER, FREE_SLOT));
}

export async function setRange(page, from, to) {
  await page.getByLabel("From step").fill(String(from));
  await page.getByLabel("To step").fill(String(to));
}

/** A server on a free loopback port. */
export async function host(respond) {
  const server = createServer(respond);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The boxes of an article's players before their script has come, and once the first is drawn. */
export async function aroundScript(page, open) {
  const held = new Promise((hold) => page.route("**/player.js", hold, { times: 1 }));
  await open();
  const script = await held;
  await page.waitForFunction(() => document.readyState !== "loading");
  const players = page.locator("stepladder-player");
  const boxes = () => players.evaluateAll((all) => all.map(({ offsetTop, offsetHeight }) => [offsetTop, offsetHeight]));
  const before = await boxes();
  await script.continue();
  await players.first().scrollIntoViewIfNeeded();
  await players.first().getByTestId("step").waitFor();
  return [before, await boxes()];
}

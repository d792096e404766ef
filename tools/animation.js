// Makes the READMEs' animations as a user would, in the built page: Share → Animation → GIF.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, findTestBrowser } from "./lib/browser.js";
import { root } from "./lib/shell.js";

/** @param {string} path */
const built = (path) => import(new URL(`../dist/${path}`, import.meta.url).href);
/** @type {typeof import("../js/lib/node.ts")} */
const { Ladder, init } = await built("lib/node.js");
/** @type {typeof import("../js/cli/server.ts")} */
const { serve } = await built("cli/server.js");

const LADDER = "4 4 5  1 3  2 2  4 1  5 3";
const LANGUAGES = [
  { locale: "en", file: "animation.gif", way: ["Share", "Animation", "Whole run"], tree: "Tree", speed: "Speed" },
  { locale: "ko", file: "animation.ko.gif", way: ["공유", "애니메이션", "전체"], tree: "트리", speed: "속도" },
];

await init();
const address = (await serve(0)) + Ladder.parse(LADDER).trace().link(0);
const browser = await chromium.launch({ executablePath: findTestBrowser(), args: BROWSER_FLAGS });
for (const { locale, file, way, tree, speed } of LANGUAGES) {
  const page = await browser.newPage({ locale, colorScheme: "light", serviceWorkers: "block" });
  await page.goto(address);
  for (const name of way) await page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("checkbox", { name: tree, exact: true }).check();
  await page.getByRole("dialog").getByRole("combobox", { name: speed }).selectOption("4");
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 300_000 }),
    page.getByRole("button", { name: "GIF", exact: true }).click({ timeout: 300_000 }),
  ]);
  await download.saveAs(join(root, "docs", file));
}
await browser.close();
// The server would keep the script alive.
process.exit();

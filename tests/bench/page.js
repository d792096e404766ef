// The built page in Chromium, for the rows that measure what a person waits for.
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, findTestBrowser } from "../../tools/lib/browser.js";
import { importBuilt } from "../../tools/lib/shell.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Gives the address of the site, as `npm start` serves it. */
export async function serveSite() {
  /** @type {typeof import("../../js/cli/server.ts")} */
  const { serve } = await importBuilt("cli/server.js");
  return serve(0);
}

/**
 * @template T
 * @param {(page: Page) => Promise<T>} work
 * @param {string} [address] With none, the single file is opened.
 */
export async function withPage(work, address = new URL("../../dist/stepladder.html", import.meta.url).href) {
  const browser = await chromium.launch({ executablePath: findTestBrowser(), args: BROWSER_FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US" });
    await page.addInitScript(() => localStorage.setItem("stepladder/welcomed", '{"version":1}'));
    await page.goto(address);
    await page.getByTestId("code").waitFor();
    return await work(page);
  } finally {
    await browser.close();
  }
}

/**
 * @param {Page} page
 * @param {string} puzzle
 */
export function paste(page, puzzle) {
  return page.getByTestId("board").evaluate((board, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    board.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, puzzle);
}

/** @param {Page} page */
export const algorithmsOf = (page) =>
  page
    .getByLabel("Algorithm")
    .locator("option")
    .evaluateAll((options) => options.map((option) => option.getAttribute("value") ?? ""));

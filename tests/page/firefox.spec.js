// The main flow in Firefox. Playwright drives only its own build of it, so Puppeteer drives the installed one.
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../tools/lib/browser.js";
import { HARD_LINK } from "./sharing-support.js";
import { emptyCity, expect, fragment, spotsIn, TOWN, test } from "./support.js";

test("in Firefox a city is drawn, stepped through, reloaded and shared, and a worker solves a ladder", async ({
  site,
}) => {
  test.skip(!findFirefox() && !process.env.CI, "Firefox is not installed");
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const press = (name) => page.locator(`button::-p-text(${name})`).click();
    const shown = (selector) =>
      expect.poll(() => page.evaluate((all) => document.querySelector(all)?.textContent, selector));
    const paint = async (cell) => {
      const board = await page.waitForSelector("[data-testid=board]");
      const [{ x, y }] = spotsIn(await board.boundingBox(), "city", TOWN, [cell]);
      await page.mouse.click(x, y);
    };

    await page.setViewport({ width: 1366, height: 650 });
    await page.goto(`${site}#${fragment("city", emptyCity(3, 4))}`);
    await shown("[data-testid=code] [aria-current]").toBeTruthy();
    await paint([2, 1]);
    await press("No turn");
    await paint([1, 2]);
    await shown("[data-testid=answer]").toBe("4");
    await press("Next step");
    await page.keyboard.press("PageDown");
    await page.reload();
    await shown("[data-testid=step]").toBe("Step 3 of 13");
    await page.locator(".header button[data-part=share]:not(.menu-panel *)").click();
    const link = await page.waitForSelector("dialog input[readonly]");
    expect(await link.evaluate(({ value }) => value)).toBe(`${site}#${fragment("city", TOWN, {}, "2")}`);
    await page.evaluate((hash) => location.assign(hash), `#${HARD_LINK}`);
    await shown("[data-testid=answer]").toBe("15");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../node/support.js";
import { expect, test } from "./support.js";

const FIRST_SIGHTS = {
  "the first answer": ["[data-testid=answer]", (app) => app.open()],
  "a newcomer's first task": ["[data-testid=activity] [role=status]", ({ page, site }) => page.goto(site)],
};

for (const [name, [selector, arrive]] of Object.entries(FIRST_SIGHTS))
  test(`all that is asked for before ${name} is at most 400 KB gzipped`, async ({ app, page }) => {
    await page.addInitScript((wanted) => {
      new MutationObserver(() => {
        if (document.querySelector(wanted)) window.answeredAt ??= performance.now();
      }).observe(document, { childList: true, subtree: true });
    }, selector);
    await arrive(app);
    await page.locator(selector).waitFor();
    await page.waitForLoadState("networkidle");
    const paths = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ startTime }) => startTime < window.answeredAt)
        .map(({ name }) => new URL(name).pathname),
    );
    const sizes = ["index.html", ...new Set(paths)].map(
      (path) => gzipSync(readFileSync(join(root, "dist/site", path))).length,
    );
    const bytes = sizes.reduce((sum, size) => sum + size);
    console.log(`The first load is ${bytes} bytes.`);
    expect(paths.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
    expect(bytes).toBeLessThanOrEqual(400_000);
  });

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../node/support.js";
import { expect, test } from "./support.js";

test("all that is asked for before the first answer is at most 400 KB gzipped", async ({ app, page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector("[data-testid=answer]")) window.answeredAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await app.open();
  await page.getByTestId("code").waitFor();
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

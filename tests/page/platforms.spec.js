// What users' phones and browsers do, as far as it can be simulated.
import { download } from "./sharing-support.js";
import { emptyCity, expect, fragment, LADDER, TOWN, test } from "./support.js";

test.describe("in KakaoTalk", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/120.0 Mobile KAKAOTALK 10.4.3" });

  test("a download offers to open this view in a real browser", async ({ app, page }) => {
    await app.open("ladder", LADDER, {}, "3");
    await app.press("Share", "PNG");
    await expect(app.notice).toContainText("cannot save files");
    await page.evaluate(() =>
      navigation.addEventListener("navigate", (event) => {
        window.leftFor = event.destination.url;
        event.preventDefault();
      }),
    );
    await app.press("Open in a browser");
    const view = `${app.site}#${fragment("ladder", LADDER, {}, "3")}`;
    expect(await page.evaluate(() => window.leftFor)).toBe(
      `kakaotalk://web/openExternal?url=${encodeURIComponent(view)}`,
    );
  });
});

test.describe("on an iPhone", () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test("a file picker is in the document until it has reported", async ({ app, page }) => {
    await app.open();
    await app.showTab("Input");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.tap("Open a file")]);
    expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
    await chooser.setFiles({ name: "town.txt", mimeType: "text/plain", buffer: Buffer.from(TOWN) });
    await expect(app.textBox).toHaveValue(TOWN);
    await expect(page.locator("input[type=file]")).toHaveCount(0);
  });

  test("no field has text under 16 px", async ({ app, page }) => {
    await app.open();
    await app.showTab("Input");
    for (const dialog of ["Share", "Saved", "Random"]) {
      await app.tap(dialog);
      await app.dialog.waitFor();
      const sizes = await page
        .locator("textarea, select, input:not([type=range], [type=checkbox])")
        .evaluateAll((fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)));
      expect(Math.min(...sizes), dialog).toBe(16);
      await app.tap("Close");
    }
  });

  test("no control lies under the notch or the home bar", async ({ app, page, context }) => {
    const insets = { left: 47, right: 47, top: 0, bottom: 21 };
    await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
    await app.open();
    for (const control of await page.locator("button, select, input, canvas").filter({ visible: true }).all()) {
      const { x, y, width, height } = await control.boundingBox();
      const clear = x >= insets.left && x + width <= 844 - insets.right && y + height <= 390 - insets.bottom;
      expect(clear, await control.evaluate((element) => element.outerHTML)).toBe(true);
    }
  });
});

test("the shelf asks to be kept, and warns that Safari may delete it", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    navigator.storage.persist = async () => (window.askedToKeep = true);
  });
  await app.press("Saved");
  await expect(app.dialog).toContainText("Safari deletes it if you stay away for seven days");
  await page.getByLabel("Name for the puzzle").fill("homework");
  await app.press("Save");
  expect(await page.evaluate(() => window.askedToKeep)).toBe(true);
});

test("an image in an SVG is given as drawing programs read it", async ({ app, page }) => {
  await app.open("city", emptyCity(500, 500), {}, "9000");
  await app.press("Share");
  const source = await page.evaluate(
    (svg) =>
      new DOMParser()
        .parseFromString(svg, "image/svg+xml")
        .querySelector("image")
        .getAttributeNS("http://www.w3.org/1999/xlink", "href"),
    String((await download(app, "SVG")).bytes),
  );
  expect(source).toMatch(/^data:image\/png/);
});

test("the ladder's whole task is stated, with no link to its closed judge", async ({ app }) => {
  await app.open();
  await app.press("The rules");
  await expect(app.dialog.getByRole("heading", { level: 3 })).toHaveText(["Input", "Output", "Limits", "Example"]);
  await expect(app.dialog).toContainText("2 ≤ N ≤ 10, 1 ≤ H ≤ 30");
  await expect(app.dialog.getByRole("link")).toHaveCount(0);
});

for (const [lack, script] of Object.entries({
  WebAssembly: "delete window.WebAssembly",
  SIMD: "WebAssembly.validate = () => false",
  "current CSS": "CSS.supports = () => false",
})) {
  test(`a browser with no ${lack} is told which browsers work`, async ({ app, page }) => {
    await page.addInitScript(script);
    await page.goto(app.site);
    await expect(page.locator("body")).toHaveText(/too old.*Chrome or Edge 111, Firefox 121, Safari 16\.4/, {
      useInnerText: true,
    });
    await expect(app.board).toHaveCount(0);
  });
}

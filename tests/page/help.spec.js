// The guides and the licence notices, as Help opens them.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { root } from "../node/support.js";
import { App, expect, test } from "./support.js";

const READERS = {
  en: { help: "Help and keys", guides: ["Guide for learners", "Guide for teachers"] },
  ko: { help: "도움말과 단축키", guides: ["학습자 안내서", "교사 안내서"] },
};

async function follow({ page }, name) {
  const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name }).click()]);
  return tab;
}

/** Only one article is shown, so only one title is. */
const title = (tab) => tab.getByRole("heading", { level: 1 });

for (const [form, address] of Object.entries({
  "the site": (site) => site,
  "the single file": () => pathToFileURL(join(root, "dist/stepladder.html")).href,
})) {
  for (const [locale, { help, guides }] of Object.entries(READERS)) {
    test.describe(`in ${locale}`, () => {
      test.use({ locale });
      test(`Help in ${form} opens the reader's guides, with their pictures`, async ({ page, site }) => {
        const app = new App(page, address(site));
        await app.open();
        await app.press(help);
        for (const name of guides) {
          const tab = await follow(app, name);
          await expect(title(tab)).toHaveText(name);
          await expect(tab.getByRole("article")).toHaveAttribute("lang", locale);
          const widths = () =>
            tab.getByRole("img").evaluateAll((all) => [...new Set(all.map((it) => it.naturalWidth))]);
          await expect.poll(widths).toEqual([1200]);
        }
      });
    });
  }

  test(`Help in ${form} leads on to the reference and the licences`, async ({ page, site }) => {
    const app = new App(page, address(site));
    await app.open();
    await app.press("Help and keys");
    const tab = await follow(app, "All the docs");
    await tab.getByRole("link", { name: "Debugging a program" }).click();
    await expect(title(tab)).toHaveText("Debugging a program");
    await tab.getByRole("link", { name: "note", exact: true }).click();
    await expect(title(tab)).toHaveText("Checking a program");
    await expect(tab.getByRole("heading", { name: "Notes" })).toBeInViewport();
    await tab.evaluate(axe.source);
    expect((await tab.evaluate(() => window.axe.run())).violations).toEqual([]);
    await tab.goBack();
    await expect(title(tab)).toHaveText("Debugging a program");

    const licences = await follow(app, "Licences");
    await expect(licences.getByRole("article")).toContainText(/\bpreact \d.*Permission is hereby granted/s);
  });
}

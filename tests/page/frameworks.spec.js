// The player as React and Vue drive it.
import { join } from "node:path";
import { build, normalizePath } from "vite";
import { root } from "../node/support.js";
import { CITY, host } from "./sharing-support.js";
import { City, expect, fragment, TOWN, test } from "./support.js";

/** Each gives `show(props)`, which renders a heading and a player. */
const APPS = {
  React: `
    import { createElement as h } from "react";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    window.show = (props) => root.render(h("div", null, h("h1", null, "Mine"), h("stepladder-player", props)));`,
  Vue: `
    import { h, render } from "vue";
    const main = document.querySelector("main");
    window.show = (props) => render(h("div", [h("h1", "Mine"), h("stepladder-player", props)]), main);`,
};

async function bundled(source) {
  const entry = normalizePath(join(root, "framework-app.js"));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [
      { name: "app", resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? source : null) },
    ],
    build: { write: false, minify: false, lib: { entry, name: "app", formats: ["iife"] } },
  });
  return output[0].code;
}

for (const [name, source] of Object.entries(APPS)) {
  test(`${name} sets its properties in any order, and survives a bad one`, async ({ app, page }) => {
    const script = await bundled(source);
    const html = `<!doctype html><html lang="en"><script src="${app.site}player.js"></script><main></main>`;
    const blog = await host((_, response) => response.setHeader("Content-Type", "text/html").end(html));
    await page.goto(blog.url);
    blog.stop();
    await page.addScriptTag({ content: script });
    const show = (props) => page.evaluate((given) => window.show(given), props);
    const linkTo = (algorithm) => fragment("city", "1 1\n0\n", { algorithm });
    const lengthOf = (text, algorithm) => City.parse(text).trace({ algorithm }).length;
    const [brush, pause] = [app.button("Blocked"), app.button("Pause")];
    await page.emulateMedia({ reducedMotion: "no-preference" });

    await show({ step: 2, text: CITY, link: linkTo("memo"), editable: false, loop: false });
    await expect(app.step).toHaveText(`Step 3 of ${lengthOf(CITY, "memo")}`);
    await expect(brush.or(pause)).toHaveCount(0);

    const changed = { step: 4, text: TOWN.replace("2", "0"), link: linkTo("dfs"), editable: true, loop: false };
    await show(changed);
    await expect(app.step).toHaveText(`Step 5 of ${lengthOf(changed.text, "dfs")}`);
    await expect(brush).toBeVisible();

    // Only what has changed is set again.
    for (const step of [4, "last"])
      for (const [text, algorithm] of [
        [CITY, "dfs"],
        [TOWN, "dfs"],
        [TOWN, "memo"],
      ]) {
        await show({ ...changed, step, text, algorithm });
        const length = lengthOf(text, algorithm);
        await expect(app.step).toHaveText(`Step ${step === "last" ? length : 5} of ${length}`);
      }

    await show({ ...changed, step: -1 });
    await expect(page.getByRole("alert")).toContainText('"-1" is not a valid step');
    await expect(page.getByRole("heading")).toHaveText("Mine");
    await show({ ...changed, step: 0 });
    await app.expectStep(0);
    await show({ ...changed, step: 0, loop: true });
    await expect(pause).toBeVisible();
  });
}

// axe on every view and dialog, in both languages and themes, and on a phone.
import axe from "axe-core";
import { emptyCity, expect, LADDER, TOWN, test } from "./support.js";

/** Views are reached by hooks that are the same in both languages. */
const tab = (name) => `#tab-${name}`;
const part = (name) => `[data-part=${name}]`;
const BACK = ".activity-head button";
const CLOSE = ".dialog-head button";

/** Each is what to click, and what shows that the view is complete. */
const PANEL_VIEWS = [
  [[], "[data-testid=code] [aria-current]"],
  [[tab("calls")], "[role=tabpanel] [aria-current]"],
  [[tab("data")], ".array"],
  [[tab("text")], "textarea"],
  [[part("why")], ".activity button:nth-child(2)"],
  [[BACK, part("compare")], ".chart"],
  [[BACK, part("challenge"), ".activity .row:not(.job) button"], "[data-testid=verdict]"],
  [[BACK, part("mistakes")], ".choices"],
  [[".choices button", ".mistake .row button:last-child"], ".verdict.error"],
  [[BACK, part("by-hand")], ".activity .row button"],
  [[BACK, part("program")], "[data-testid=program]"],
  [[BACK, part("quiz")], "[data-testid=question]"],
];
const DIALOGS = [
  [[part("why"), ".activity .link"], ".digits"],
  [[CLOSE, part("statement")], "dialog pre"],
  [[CLOSE, part("examples")], ".cards"],
  [[CLOSE, part("shelf")], "dialog"],
  [[CLOSE, part("share")], "dialog"],
  [[CLOSE, part("random")], "dialog"],
  [[CLOSE, part("help")], ".keys"],
  [[CLOSE, "[data-testid=step]", "dialog [type=submit]"], "[role=alert]"],
  [[CLOSE, ".header .more > button"], ".menu-panel:visible"],
  [[part("lessons")], "[data-lesson]"],
  [[".our-lessons .menu > button", ".menu-panel:visible hr + button"], ".page-fields textarea"],
  [[".editor-head > button:last-child", part("lessons")], ".saved-lessons"],
  [["[data-lesson=city-direction]", ".lesson .primary", ".lesson .primary"], ".lesson form"],
];

/** Rules that axe leaves off unless asked, WCAG 2.2's target size among them. Level AAA is not a goal. */
const rules = Object.fromEntries(
  axe
    .getRules()
    .filter(({ tags }) => !tags.some((tag) => /aaa$|experimental|deprecated/.test(tag)))
    .map(({ ruleId }) => [ruleId, { enabled: true }]),
);

async function audit(app, views) {
  const { page } = app;
  // The page's policy forbids an inline script tag.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [clicks, ready] of views) {
    for (const selector of clicks) await (await app.unfold(page.locator(selector))).first().click();
    await expect(page.locator(ready).first()).toBeVisible();
    await expect(page.locator(".job.running")).toHaveCount(0);
    const faults = await page.evaluate(
      async (options) => {
        const { violations } = await window.axe.run(options);
        return violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
        );
      },
      { rules, resultTypes: ["violations"], preload: false },
    );
    expect.soft(faults, `the view with ${ready}`).toEqual([]);
  }
}

const WIDE = { width: 1366, height: 768 };
const PHONE = { width: 360, height: 740 };

for (const [locale, colorScheme, viewport] of [
  ["en-US", "light", WIDE],
  ["en-US", "dark", WIDE],
  ["ko-KR", "light", WIDE],
  ["ko-KR", "dark", WIDE],
  ["en-US", "dark", PHONE],
  ["ko-KR", "light", PHONE],
]) {
  test.describe(`${locale}, ${colorScheme}, ${viewport.width} px`, () => {
    test.use({ locale, colorScheme, viewport });

    test("the ladder's views", async ({ app, page }) => {
      await app.open("ladder", LADDER, {}, "3");
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await audit(app, [...PANEL_VIEWS, [[".activity .row button"], ".feedback"]]);
    });

    test("the first minute, a recurrence and a stage", async ({ app, page }) => {
      await page.goto(app.site);
      await audit(app, [
        [[], ".welcome p"],
        [[BACK, ".segments button:last-child", tab("calls")], ".equation"],
      ]);
      await audit(app, [[[part("lessons"), "[data-lesson=ladder-write]", ".lesson-hints button"], ".task-source"]]);
    });

    test("the city's views", async ({ app }) => {
      await app.open("city", TOWN, { algorithm: "memo" }, "9");
      await audit(app, PANEL_VIEWS);
    });

    test("the dialogs, a lesson, bad text and presenting", async ({ app, page }) => {
      await app.open("city", emptyCity(40, 40));
      await audit(app, [...DIALOGS, [[".lesson-head > button:last-child", BACK], ".tab-row"]]);
      await page.locator(tab("text")).click();
      await page.locator("textarea").fill("2 2\n0 x\n0 0\n");
      await audit(app, [[[], "[aria-invalid=true]"]]);
      await page.locator("textarea").fill(`${LADDER}\n${LADDER}`);
      await audit(app, [[[".text .primary"], "dialog"]]);
      await page.locator(CLOSE).click();
      await app.board.press("p");
      await audit(app, [[[], ".presenting"]]);
    });
  });
}

test("on a phone, the transport never hides the control that has the focus", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("city", TOWN);
  await app.board.focus();
  const hidden = [];
  for (let tabs = 0; tabs < 30; tabs++) {
    await app.keys("Tab");
    const name = await page.evaluate(() => {
      const [focused, transport] = [document.activeElement, document.querySelector(".transport")];
      const [inner, outer] = [focused, transport].map((element) => element.getBoundingClientRect());
      return (
        !transport.contains(focused) && inner.top >= outer.top && inner.bottom <= outer.bottom && focused.outerHTML
      );
    });
    if (name) hidden.push(name);
  }
  expect(hidden).toEqual([]);
});

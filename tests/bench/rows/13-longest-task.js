import { ms } from "../measure.js";
import { algorithmsOf, paste, serveSite, withPage } from "../page.js";
import { randomCity, randomLadder } from "../puzzles.js";

/** The browser reports no task that is shorter. */
const LIMIT = 50;
const TABS = ["calls", "data", "text", "code"];
const ACTIVITIES = ["why", "compare", "mistakes", "quiz", "challenge"];

/** @typedef {import("../page.js").Page} Page */

/** Runs in the page: gives the longest task since the last call, once the page has had time to settle. */
async function longestTask() {
  const scope = /** @type {{ tasks?: number[] }} */ (window);
  if (!scope.tasks) {
    scope.tasks = [];
    const note = (/** @type {PerformanceObserverEntryList} */ list) =>
      scope.tasks?.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  }
  await new Promise((resolve) => setTimeout(resolve, 300));
  return Math.max(0, ...scope.tasks.splice(0));
}

/** @param {string} puzzle */
function otherForms(puzzle) {
  const [sizes = "", ...rows] = puzzle.trim().split("\n");
  const lists = rows.map((row) => `[${row.replaceAll(" ", ", ")}]`);
  return {
    "one line": puzzle.replaceAll("\n", " "),
    literal: `${sizes}\n[${lists.join(", ")}]`,
    "damaged text": `${puzzle.slice(0, -2)}x`,
    plain: puzzle,
  };
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} puzzle
 * @returns {AsyncGenerator<string>}
 */
async function* typeAndPaste(page, name, puzzle) {
  await page.locator("#tab-text").click();
  const box = page.getByRole("textbox", { name: "Puzzle text" });
  await box.waitFor();
  yield `${name}: text`;
  for (const [form, text] of Object.entries(otherForms(puzzle))) {
    await paste(page, text);
    yield `${name}: paste, ${form}`;
  }
  await page.getByTestId("board").click();
  yield `${name}: edit beside the text`;
  await page.getByRole("button", { name: "Undo" }).click();
  yield `${name}: undo`;
  for (const key of ["ControlOrMeta+End", "1", "Backspace"]) {
    await box.press(key);
    yield `${name}: ${key} in the text`;
  }
  await page.locator("#tab-code").click();
  yield `${name}: code`;
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} puzzle
 * @returns {AsyncGenerator<string>} What has just been done.
 */
async function* tour(page, name, puzzle) {
  await paste(page, puzzle);
  yield `${name}: paste`;
  // The searches come first: the site fetches its full module for the tree, and opens the run again.
  for (const algorithm of (await algorithmsOf(page)).reverse()) {
    await page.getByLabel("Algorithm").selectOption(algorithm);
    yield `${algorithm}: open`;
    await page.getByRole("slider").click();
    yield `${algorithm}: seek`;
    for (const tab of TABS) {
      await page.locator(`#tab-${tab}`).click();
      yield `${algorithm}: ${tab}`;
    }
    await page.getByTestId("board").click();
    yield `${algorithm}: edit`;
  }
  yield* typeAndPaste(page, name, puzzle);
  for (const activity of ACTIVITIES) {
    await page.locator(`[data-part=${activity}]`).dispatchEvent("click");
    yield `${name}: ${activity}`;
    await page.locator(".activity-head button").first().click();
    yield `${name}: back from ${activity}`;
  }
}

/**
 * Each puzzle has a browser of its own, so that it meets cold code.
 * @param {string} [address]
 */
async function timeTours(address) {
  /** @type {{ action: string, time: number }[]} */
  const results = [];
  for (const [name, puzzle] of Object.entries({ ladder: randomLadder(10, 30, 30, 1), city: randomCity(500, 2, 5) })) {
    await withPage(async (page) => {
      // A first visit copies the site for use offline, which would take both cores.
      if (address) await page.evaluate(async () => void (await navigator.serviceWorker.ready));
      await page.evaluate(longestTask);
      for await (const action of tour(page, name, puzzle))
        results.push({ action, time: await page.evaluate(longestTask) });
    }, address);
  }
  return results;
}

/** @type {import("../row.js").Row} */
export default async () => {
  const figures = [];
  for (const [place, address] of Object.entries({ site: await serveSite(), "single file": undefined })) {
    const results = await timeTours(address);
    const long = results.filter(({ time }) => time > LIMIT).sort((a, b) => b.time - a.time);
    figures.push({
      work: `The ${place}'s longest task at contest size, over ${results.length} actions`,
      target: `none over ${LIMIT} ms`,
      measured: long[0] ? `${ms(long[0].time)}; ${long.length} are over` : "none is over",
      met: long.length === 0,
      details: long.map(({ action, time }) => `${action}: ${ms(time)}`),
    });
  }
  return figures;
};

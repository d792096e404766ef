import { figure, ms } from "../measure.js";
import { algorithmsOf, paste, withPage } from "../page.js";
import { randomCity, times } from "../puzzles.js";

const FRAMES = 90;
const ROUNDS = 2;

/** @typedef {import("../page.js").Page} Page */

/**
 * Runs in the page: waits for frames, and while `painting` moves the pointer to another cell in each.
 * @param {{ frames: number, painting: boolean }} options
 */
async function passFrames({ frames, painting }) {
  const board = /** @type {HTMLElement} */ (document.querySelector("[data-testid=board]"));
  const { left, top, width, height } = board.getBoundingClientRect();
  for (let frame = 0; frame < frames; frame++) {
    const [clientX, clientY] = [left + width / 2 + (frame % 9) * 20, top + height / 2 + (frame % 7) * 20];
    if (painting)
      board.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, pointerType: "mouse", clientX, clientY }));
    await new Promise(requestAnimationFrame);
  }
}

/**
 * @param {Page} page
 * @param {boolean} painting
 * @returns {Promise<{ cpu: number, interval: number }>} Milliseconds for one frame.
 */
async function timeFrames(page, painting) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const cpu = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ??
    Number.NaN;
  const [before, began] = [await cpu(), performance.now()];
  await page.evaluate(passFrames, { frames: FRAMES, painting });
  return { interval: (performance.now() - began) / FRAMES, cpu: (((await cpu()) - before) * 1000) / FRAMES };
}

/** @param {Page} page */
async function playing(page) {
  const scrubber = page.getByRole("slider");
  await scrubber.fill(String(Math.floor(Number(await scrubber.getAttribute("max")) / 4)));
  await page.getByLabel("Speed").selectOption({ label: "All in 5 s" });
  await page.getByRole("button", { name: "Play" }).click();
  const frame = await timeFrames(page, false);
  await page.getByRole("button", { name: "First step" }).click();
  return frame;
}

/** @param {Page} page */
async function painting(page) {
  await page.getByRole("button", { name: "Last step" }).click();
  await page.getByTestId("board").hover();
  await page.mouse.down();
  const frame = await timeFrames(page, true);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  return frame;
}

/** @type {import("../row.js").Row} */
export default async function () {
  /** @type {{ name: string, side: number, cpu: number, interval: number }[]} */
  const results = [];
  await withPage(async (page) => {
    for (const side of times(2 * ROUNDS, (round) => (round % 2 ? 500 : 30))) {
      await paste(page, randomCity(side, 2, 5));
      const algorithms = await algorithmsOf(page);
      for (const algorithm of algorithms.toReversed()) {
        await page.getByLabel("Algorithm").selectOption(algorithm);
        results.push({ name: `playing ${algorithm}`, side, ...(await playing(page)) });
        await page.getByRole("tab", { name: /Tree|Recurrence/ }).click();
        await page.getByTestId(/^(tree|recurrence)$/).waitFor();
        results.push({ name: `playing ${algorithm} with the tree`, side, ...(await playing(page)) });
        await page.getByRole("tab", { name: "Code" }).click();
      }
      results.push({ name: `painting under ${algorithms[0]}`, side, ...(await painting(page)) });
    }
  });

  const pairs = [...new Set(results.map(({ name }) => name))].map((name) => {
    /** @type {(side: number, field: "cpu" | "interval") => number} */
    const least = (side, field) =>
      Math.min(...results.filter((each) => each.name === name && each.side === side).map((each) => each[field]));
    return { name, small: least(30, "cpu"), large: least(500, "cpu"), rate: 1000 / least(500, "interval") };
  });
  const ratio = Math.max(...pairs.map(({ small, large }) => large / small));
  return [
    {
      work: "A frame while playing or painting on 500 × 500, with the code or the tree open",
      target: "at most 2 × a frame on 30 × 30",
      measured: `${figure(ratio)} ×`,
      met: ratio <= 2,
      details: pairs.map(
        ({ name, small, large, rate }) =>
          `${name}: ${ms(large)} of CPU at ${figure(rate)} frames a second, and ${ms(small)} on 30 × 30`,
      ),
    },
  ];
}

// Reads a printed page as a student would, and works out its answers with no help from the engine.
import { download } from "./sharing-support.js";
import { expect } from "./support.js";

/** Downloads what the dialog shows, and opens it as the printer sees it. */
export async function printed(app, ...buttons) {
  await app.press(...buttons);
  const { name, bytes } = await download(app, "Download");
  const page = await app.page.context().newPage();
  await page.emulateMedia({ media: "print" });
  await page.setContent(String(bytes));
  return Object.assign(page, { name });
}

/** Every text is 8 pt or more and on its page, no page runs over, and each is used to more than half its height. */
export async function expectWellPrinted(paper, label) {
  const pages = await paper.locator(".page").evaluateAll((all) =>
    all.map((page) => {
      const [box, texts] = [page.getBoundingClientRect(), document.createTreeWalker(page, NodeFilter.SHOW_TEXT)];
      let [points, right] = [Infinity, 0];
      while (texts.nextNode()) {
        const { parentElement: element, data } = texts.currentNode;
        if (!data.trim()) continue;
        const scale = element.getScreenCTM?.().a ?? 1;
        points = Math.min(points, Number.parseFloat(getComputedStyle(element).fontSize) * scale * 0.75);
        right = Math.max(right, (element.ownerSVGElement ?? element).getBoundingClientRect().right - box.right);
      }
      const inked = [...page.querySelectorAll("p, table, figcaption, .picture > svg, .working")];
      const used = Math.max(...inked.map((each) => each.getBoundingClientRect().bottom - box.top)) / box.height;
      return { points, right, used };
    }),
  );
  for (const [at, { points, right, used }] of pages.entries()) {
    expect(points, `${label}, page ${at + 1}`).toBeGreaterThanOrEqual(8);
    expect(right, `${label}, page ${at + 1}`).toBeLessThan(1);
    if (pages.length > 1) expect(used, `${label}, page ${at + 1}`).toBeGreaterThan(0.55);
  }
  const pdf = (await paper.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g), label).toHaveLength(pages.length);
  expect(pdf).toMatch(/\/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]/);
}

/** Each item's words and table, and what its picture shows, found by the numbers along the picture's edges. */
export const itemsOf = (paper, selector = ".item") =>
  paper.locator(selector).evaluateAll((items) =>
    items.map((item) => {
      const all = (selector, within = item) => [...within.querySelectorAll(selector)];
      const middle = (shape) => {
        const { x, y, width, height } = shape.getBBox();
        return { x: x + width / 2, y: y + height / 2, number: Number(shape.textContent) };
      };
      const labels = all('.picture text:is([fill="#5d6472"], [fill="#1d4ed8"])');
      const anchored = (anchor) => labels.filter((text) => text.getAttribute("text-anchor") === anchor).map(middle);
      const [rows, centred] = [anchored("end"), anchored("middle")];
      const columns = centred.filter(({ y }) => y < Math.min(...centred.map((each) => each.y)) + 2);
      const nearest = (list, axis, at) =>
        list.reduce((a, b) => (Math.abs(a[axis] - at[axis]) < Math.abs(b[axis] - at[axis]) ? a : b)).number;
      // What lies past a part's first or last row is covered.
      const isAmongRows = ({ y }) => {
        const ys = rows.map((row) => row.y);
        const reach = ys.length > 1 ? Math.abs(ys[1] - ys[0]) / 2 : Infinity;
        return y > Math.min(...ys) - reach && y < Math.max(...ys) + reach;
      };
      const spots = (selector) =>
        [
          ...new Set(
            all(`.picture ${selector}`)
              .map(middle)
              .filter(isAmongRows)
              .map((at) => `${nearest(rows, "y", at)} ${nearest(columns, "x", at)}`),
          ),
        ].sort();
      const cells = all("td");
      const mapped = (name) =>
        cells.flatMap((cell) =>
          cell.className === name ? `${cell.parentElement.rowIndex - 1} ${cell.cellIndex - 1}` : [],
        );
      const isMap = item.querySelector("td.start") !== null;
      return {
        prompt: item.querySelector(".prompt")?.textContent ?? "",
        text: item.textContent,
        table: cells.map((cell) => all("b", cell).map((entry) => entry.textContent)),
        puzzle: {
          rows: isMap ? all("tr").length - 1 : rows.length,
          columns: isMap ? all("tr:first-child th").length - 1 : columns.length,
          rungs: spots('polyline[stroke="#1f2430"][stroke-width]').filter(
            () => !item.querySelector(".picture polygon"),
          ),
          walls: isMap ? mapped("blocked") : spots('rect[fill="#3a4150"]'),
          noTurns: isMap ? mapped("no-turn") : spots('polyline[stroke="#9a5b00"]'),
        },
        tried: spots('polyline:is([stroke="#b34800"], [stroke="#147a3a"])').filter((spot) => spot),
        // A bare ladder writes its axes and a row of tokens, and a bare city only its axes.
        extraTexts: all(".picture text").length - rows.length - columns.length,
        colouredLines: all(
          '.picture polyline:not([stroke="#1f2430"], [stroke="#9a5b00"], [stroke="#5d6472"], [stroke="#ffffff"], [stroke="#868b94"])',
        ).length,
      };
    }),
  );

const range = (count, from = 0) => Array.from({ length: count }, (_, at) => from + at);

/** For each row, the line of each token after it. */
export function walk({ rows, columns, rungs }, added = []) {
  const has = (row, gap) => rungs.includes(`${row} ${gap}`) || added.includes(`${row} ${gap}`);
  let lines = range(columns + 1, 1);
  return range(rows, 1).map((row) => {
    lines = lines.map((line) => line + (has(row, line) ? 1 : has(row, line - 1) ? -1 : 0));
    return lines;
  });
}

export function cycleCount(ends) {
  const least = (token, at = ends[token - 1]) => (at === token ? true : at > token && least(token, ends[at - 1]));
  return range(ends.length, 1).filter((token) => least(token)).length;
}

export function fewestRungs(ladder) {
  const slots = range(ladder.rows, 1).flatMap((row) => range(ladder.columns, 1).map((gap) => [row, gap]));
  const isFree = ([row, gap], added) =>
    [gap - 1, gap, gap + 1].every((near) => ![...ladder.rungs, ...added].includes(`${row} ${near}`));
  const repairs = (added, left, from) =>
    left === 0
      ? cycleCount(walk(ladder, added).at(-1)) === ladder.columns + 1
      : slots.some(
          (slot, at) => at >= from && isFree(slot, added) && repairs([...added, slot.join(" ")], left - 1, at + 1),
        );
  return [0, 1, 2, 3].find((count) => repairs([], count, 0)) ?? -1;
}

/** Drives every route, and counts at each cell those that arrive and those that may leave: down, then right. */
export function drive({ rows, columns, walls, noTurns }) {
  const cells = range(rows).map(() => range(columns).map(() => ({ arriving: [0, 0], leaving: [0, 0] })));
  const enter = (row, column, way) => {
    const cell = cells[row]?.[column];
    if (!cell || walls.includes(`${row} ${column}`)) return;
    cell.arriving[way]++;
    for (const onward of noTurns.includes(`${row} ${column}`) ? [way] : [0, 1]) {
      cell.leaving[onward]++;
      enter(row + 1 - onward, column + onward, onward);
    }
  };
  enter(0, 0, 0);
  return cells;
}

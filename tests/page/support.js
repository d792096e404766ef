// What the page tests share: the built site on a free port, and the page as a user sees it.
import { test as base, expect } from "@playwright/test";
import { serve } from "../../dist/cli/server.js";
import { call } from "../../dist/lib/engine.js";
import { init } from "../../dist/lib/node.js";
import { BoardHandle, decodeLink, encodeLink, parse } from "../../dist/lib/wasm/stepladder.js";

export { City, Ladder } from "../../dist/lib/node.js";
export { expect };

await init();

export const fragment = (kind, text, options = {}, position = "0") =>
  call(() => encodeLink(kind, parse(kind, text), options, position));
export const emptyCity = (rows, columns) => `${rows} ${columns}\n${`${"0".repeat(columns)}\n`.repeat(rows)}`;

export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    for (const id of ["board", "answer", "step", "sentence"]) this[id] = page.getByTestId(id);
  }

  /** With no arguments, opens the page as a new visitor would. */
  async open(...puzzle) {
    await this.page.goto("about:blank");
    await this.page.goto(this.site + (puzzle.length ? `#${fragment(...puzzle)}` : ""));
    await this.board.waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async showTab(name) {
    await this.page.getByRole("tab", { name }).click();
  }

  /** The page coordinates of slots or cells, on a fitted board that shows this puzzle. */
  async locate(kind, text, ...spots) {
    const box = await this.board.boundingBox();
    const { puzzle } = decodeLink(fragment(kind, text));
    const board = new BoardHandle(kind, puzzle, {});
    board.resize(box.width, box.height);
    const points = spots.map(([row, column]) => board.locate({ row, column }));
    board.free();
    return points.map(([x, y]) => ({ x: box.x + x, y: box.y + y }));
  }

  /** One point is a click. */
  async drag([first, ...rest]) {
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: [async ({}, use) => use(await serve(0, undefined)), { scope: "worker" }],
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await use(new App(page, site));
    expect(faults).toEqual([]);
  },
});

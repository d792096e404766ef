// What the page tests share: the built site on a free port, and the page as a user sees it.
import { createHash } from "node:crypto";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../dist/cli/server.js";
import { call } from "../../dist/lib/engine.js";
import { init } from "../../dist/lib/node.js";
import { BoardHandle, decodeLink, encodeLink, parse } from "../../dist/lib/wasm/stepladder.js";

export { City, Ladder } from "../../dist/lib/node.js";
export { expect };

await init();

/** `fields` are those of the view, as a link writes them. */
export function fragment(kind, text, options = {}, position = "0", fields = undefined) {
  const link = call(() => encodeLink(kind, parse(kind, text), options, position));
  return fields ? link.replace(/^v1(.*)\//, `v2$1/${fields}/`) : link;
}
export const emptyCity = (rows, columns) => `${rows} ${columns}\n${`${"0".repeat(columns)}\n`.repeat(rows)}`;
/** A map as the text box writes it. `rows` is each row's digits, separated by spaces. */
export function cityText(rows) {
  const lines = rows.split(" ");
  return `${lines.length} ${lines[0].length}\n${lines.map((line) => `${[...line].join(" ")}\n`).join("")}`;
}
export const grouped = (count) => BigInt(count).toLocaleString("en");
export const allSteps = (trace) => trace.steps(0n, Infinity);

/** Two rungs repair it. */
export const LADDER = "4 4 5\n1 3\n2 2\n4 1\n5 3\n";
/** Four routes, and each kind of cell. */
export const TOWN = cityText("0000 0020 0100");

/** Where slots or cells are, on a fitted board that shows this puzzle in this box. */
export function spotsIn(box, kind, text, spots) {
  const { puzzle } = decodeLink(fragment(kind, text));
  const board = new BoardHandle({ kind, puzzle, options: {} });
  board.resize(box.width, box.height);
  const points = spots.map(([row, column]) => board.locate({ row, column }));
  board.free();
  return points.map(([x, y]) => ({ x: box.x + x, y: box.y + y }));
}

const TEST_IDS = ["board", "answer", "step", "sentence", "announcer", "activity", "question", "verdict"];

function haveBeenHere() {
  try {
    localStorage.setItem("stepladder/welcomed", '{"version":1}');
  } catch {
    // A blank page or a sandbox has no storage.
  }
}

export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    for (const id of TEST_IDS) this[id] = page.getByTestId(id);
    this.textBox = page.getByRole("textbox", { name: "Puzzle text" });
    this.dialog = page.getByRole("dialog");
    this.notice = page.locator(".notice");
  }

  /** With no arguments, opens the page for someone who has seen the first minute, and drawn nothing. */
  async open(...puzzle) {
    if (puzzle.length === 0) await this.page.addInitScript(haveBeenHere);
    await this.arrive(puzzle.length ? `#${fragment(...puzzle)}` : "");
  }

  /** Comes from another page, with the storage as it was left. */
  async arrive(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.site + hash);
    await this.board.waitFor();
  }

  /** The link that Share gives. */
  async link() {
    await this.press("Share");
    const link = await this.page.getByLabel("Link to this step").inputValue();
    await this.keys("Escape");
    return link;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A control, whether or not a menu has folded it away. */
  control(role, name) {
    return this.page.getByRole(role, { name, exact: true, includeHidden: true });
  }

  /** Gives the control where it can be seen, having opened its menu if need be. */
  async unfold(control) {
    await control.first().waitFor({ state: "attached" });
    const seen = control.filter({ visible: true });
    const menu = this.page.locator(".menu", { has: control }).locator("> button");
    if ((await seen.count()) === 0 && (await menu.count()) > 0) await menu.click();
    return seen;
  }

  async press(...names) {
    for (const name of names) await (await this.unfold(this.control("button", name))).click();
  }

  async tap(...names) {
    for (const name of names) await (await this.unfold(this.control("button", name))).tap();
  }

  async showTab(name) {
    await this.page.getByRole("tab", { name }).click();
    await this.page.locator("[role=tabpanel] > *").first().waitFor();
  }

  async choose(label, option) {
    await (await this.unfold(this.control("combobox", label))).selectOption({ label: option });
    await this.closeMenu();
  }

  async closeMenu() {
    if (await this.page.locator(".menu > [aria-expanded=true]").count()) await this.keys("Escape");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** `index` counts from 0, as the library does; the page counts from 1. */
  async expectStep(index) {
    await expect(this.step).toContainText(`Step ${grouped(BigInt(index) + 1n)} of `);
  }

  /** Its button is absent, or is there only beside Redo. */
  async expectNoUndo() {
    await expect(this.page.getByRole("button", { name: "Undo", exact: true, disabled: false })).toHaveCount(0);
  }

  async goTo(typed) {
    await this.step.click();
    await this.dialog.getByRole("textbox").fill(String(typed));
    await this.keys("Enter");
  }

  /** Whether the board has any ink of the colour of this custom property. */
  shows(name) {
    return this.board.evaluate((canvas, property) => {
      const colour = getComputedStyle(canvas)
        .getPropertyValue(property)
        .match(/\w\w/g)
        .map((pair) => parseInt(pair, 16));
      // The margins hold the row and column numbers, which take the same colour.
      const { data } = canvas.getContext("2d").getImageData(50, 40, canvas.width - 50, canvas.height - 40);
      for (let at = 0; at < data.length; at += 4)
        if (colour.every((value, part) => data[at + part] === value)) return true;
      return false;
    }, `--${name}`);
  }

  /** A digest of the canvas's pixels, once what is pending has been painted. */
  async picture(board = this.board) {
    const pixels = await board.evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });
    return createHash("sha1").update(pixels).digest("hex");
  }

  /** Clicks each spot in turn. */
  async click(kind, text, ...spots) {
    for (const point of await this.locate(kind, text, ...spots)) await this.drag([point]);
  }

  async locate(kind, text, ...spots) {
    return spotsIn(await this.board.boundingBox(), kind, text, spots);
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

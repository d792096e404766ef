// Students and teachers in browsers of their own, and the hand-in's code by its specification.
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { decodeLink, write } from "../../dist/lib/wasm/stepladder.js";
import { homeworkOf } from "../bench/hand-ins.js";
import { drive, fewestRungs, readCity, readLadder } from "../node/tasks-support.js";
import { App, test as base, expect, fragment, LADDER, TOWN } from "./support.js";

export const test = base.extend({
  /** Opens an address in a fresh profile. */
  visitor: async ({ browser, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, options = {}) => {
      contexts.push(await browser.newContext(options));
      const page = await contexts.at(-1).newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(address);
      return new App(page, site);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export const data = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url), "utf8");
export const pageOf = (kind, text, task, words = "") => ({ view: fragment(kind, text), text: { en: words }, task });
export const numberField = ({ page }) => page.getByTestId("task").getByRole("spinbutton");
export const notCounted = ({ page }) => page.getByRole("region", { name: "Not counted" }).getByRole("listitem");

export const SUMS = homeworkOf("00000000000000a1", "Sums", [
  pageOf("ladder", LADDER, { kind: "answer" }),
  pageOf("city", TOWN, { kind: "answer" }),
]);

export function rightNumber({ doc: { kind, puzzle } }) {
  const text = write(kind, puzzle, null);
  return { numbers: [kind === "city" ? drive(readCity(text)).routes : fewestRungs(readLadder(text))] };
}

export const linkOf = (homework) => `#homework/${deflateSync(JSON.stringify(homework)).toString("base64url")}`;
export const codeOf = (handIn) => `stepladder-hand-in-1(${deflateSync(JSON.stringify(handIn)).toString("base64")})`;
export const readCode = (code) => JSON.parse(inflateSync(Buffer.from(/\((.*)\)/.exec(code)[1], "base64")));

export function textOf(link) {
  const { kind, puzzle } = decodeLink(link);
  return write(kind, puzzle, null);
}

export async function signIn(app, name) {
  await app.page.getByLabel("Your name or number").fill(name);
  await app.keys("Enter");
  await expect(app.page.getByTestId("lesson")).toBeVisible();
}

export async function turnTo(app, number) {
  await app.page.getByRole("button", { name: new RegExp(`^Page ${number}\\b`) }).click();
  await expect(app.page.locator("[data-testid=task][aria-busy=true]")).toHaveCount(0);
}

export async function takeCode(app) {
  await app.press("Hand in");
  const field = app.page.getByLabel("Code to paste into a chat");
  await expect(field).not.toHaveValue("");
  const code = await field.inputValue();
  await app.keys("Escape");
  return code;
}

/** `files` holds each file's text, by name. */
export const dropFiles = ({ page }, files) =>
  page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files));

export const pasteText = ({ page }, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** Each row as its name and its cells' outcomes. */
export const tableOf = ({ page }) =>
  page
    .locator("[data-testid=class-table] tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.cells[0].textContent,
        ...[...row.querySelectorAll("button")].map(({ dataset }) => dataset.outcome),
      ]),
    );

export const cellOf = ({ page }, student, number) => page.getByRole("button", { name: `${student}, Page ${number}:` });

// What a file in rows/ exports, and what it is given. Each row runs in a process of its own, with fresh wasm memory.
import { readFileSync } from "node:fs";
import { contestCities, contestLadders } from "./puzzles.js";

/**
 * @typedef {object} Result One line of the table.
 * @property {string} work
 * @property {string} target
 * @property {string} measured
 * @property {boolean} met
 * @property {string[]} details The figures behind it.
 *
 * @typedef {object} Puzzles Plain texts, within the contest's limits.
 * @property {string[]} ladders
 * @property {string[]} cities
 *
 * @typedef {(puzzles: Puzzles) => Result[] | Promise<Result[]>} Row The default export of a row's file.
 */

/**
 * @param {string[]} files JSON arrays of objects with a `text`.
 * @param {RegExp} size Matches the first line of the cases to keep.
 */
function cases(files, size) {
  /** @type {{ text: string }[]} */
  const all = files.flatMap((file) => JSON.parse(readFileSync(file, "utf8")));
  return all.map(({ text }) => text).filter((text) => size.test(text));
}

/**
 * @param {string} file
 * @param {{ ladders: string[], cities: string[] }} caseFiles
 * @returns {Promise<Result[]>}
 */
async function measureRow(file, caseFiles) {
  /** @type {{ default: Row }} */
  const { default: row } = await import(new URL(`rows/${file}`, import.meta.url).href);
  return row({
    ladders: [...contestLadders(), ...cases(caseFiles.ladders, /^10 \d+ 30\s/)],
    cities: [...contestCities(), ...cases(caseFiles.cities, /^500 500\s/)],
  });
}

process.once("message", async (/** @type {Parameters<typeof measureRow>} */ job) => {
  // A row may leave a server open.
  process.send?.(await measureRow(...job), () => process.exit());
});

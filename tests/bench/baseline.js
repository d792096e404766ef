// Compiles and runs the C++ programs that the wasm is measured against.
import { execFileSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../tools/lib/shell.js";
import { contestCities } from "./puzzles.js";

export const COMPILER = process.env.CXX ?? "g++";

/**
 * @typedef {object} Baseline A puzzle, with C++'s answer and times.
 * @property {string} text
 * @property {number} answer
 * @property {number} solving
 * @property {number} whole From text to answer.
 */

/**
 * @param {"ladder" | "city"} kind
 * @param {string[]} texts
 * @returns {Baseline[]}
 */
export function runBaseline(kind, texts) {
  const program = join(root, "build/bench", kind);
  mkdirSync(join(root, "build/bench"), { recursive: true });
  run(COMPILER, ["-O2", "-std=c++17", `tests/bench/cpp/${kind}.cpp`, "-o", program]);
  writeFileSync(`${program}.txt`, texts.join("\n"));
  const input = openSync(`${program}.txt`, "r");
  const lines = execFileSync(program, { stdio: [input, "pipe", "inherit"], encoding: "utf8" }).split("\n");
  closeSync(input);
  return texts.map((text, at) => {
    const [answer, solving, reading] = (lines[at] ?? "").split(" ");
    return { text, answer: Number(answer), solving: Number(solving), whole: Number(solving) + Number(reading) };
  });
}

/** The unit of several targets: the milliseconds of C++'s 500 × 500 table, on the map where it is fastest. */
export const oneTable = () => Math.min(...runBaseline("city", contestCities()).map(({ solving }) => solving));

// Compiles and runs the C++ programs that the wasm is measured against.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../scripts/lib/shell.js";

export const COMPILER = process.env.CXX ?? "g++";

/** @typedef {{ text: string, answer: number, ms: number }} Baseline A puzzle, with C++'s answer and time. */

/**
 * @param {"ladder" | "city"} kind
 * @param {string[]} texts
 * @returns {Baseline[]}
 */
export function runBaseline(kind, texts) {
  const program = join(root, "build/bench", kind);
  mkdirSync(join(root, "build/bench"), { recursive: true });
  run(COMPILER, ["-O2", "-std=c++17", `bench/cpp/${kind}.cpp`, "-o", program]);
  const lines = execFileSync(program, { input: texts.join("\n"), encoding: "utf8" }).split("\n");
  return texts.map((text, at) => {
    const [answer, ms] = (lines[at] ?? "").split(" ");
    return { text, answer: Number(answer), ms: Number(ms) };
  });
}

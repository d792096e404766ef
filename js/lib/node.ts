// Node cannot fetch a file, so it gets an `init` of its own.
import { readFile } from "node:fs/promises";
import { load } from "./engine.ts";

export { City, Ladder } from "./puzzles.ts";

export function init(): Promise<void> {
  return load(() => readFile(new URL("./wasm/stepladder_bg.wasm", import.meta.url)));
}

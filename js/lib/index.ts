import { load } from "./engine.ts";

export type { InputError } from "./errors.ts";
export type { CityOptions, CityStep, LadderOptions, LadderStep, LadderTraceOptions } from "./puzzles.ts";
export { City, Ladder } from "./puzzles.ts";
export type { SvgOptions, Trace } from "./trace.ts";
export type { CityAlgorithm, CitySolution, LadderAlgorithm, LadderSolution, Prune, Spot } from "./wasm/stepladder.js";

/** Loads the engine. Await it once before anything else. */
export function init(): Promise<void> {
  return load(() => new URL("./wasm/stepladder_bg.wasm", import.meta.url));
}

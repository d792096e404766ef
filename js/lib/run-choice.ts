import type { RunChoice, RunSpec } from "./wasm/stepladder.js";

export function choiceOf({ program, mistake, moves }: RunSpec): RunChoice {
  if (program) return "recording";
  return mistake ? { mistake } : moves === undefined ? "algorithm" : { moves };
}

import type { Kind, Options } from "../../lib/wasm/stepladder.js";
import { t } from "../messages/common.ts";
import { city } from "./city/index.ts";
import { ladder } from "./ladder/index.ts";
import type { PuzzleView } from "./types.ts";

/** A new puzzle is registered here. */
export const PUZZLES: Record<Kind, PuzzleView> = { ladder, city };
export const KINDS = Object.keys(PUZZLES) as Kind[];

/** The algorithm's name, and its check if that is not the usual one. */
export function runName(kind: Kind, { algorithm = "table", check }: Options, alwaysCheck = false): string {
  const name = PUZZLES[kind].words().algorithms[algorithm] ?? algorithm;
  const shown = algorithm !== "cycles" && (check === "full" || (alwaysCheck && check === "early-exit"));
  return shown ? `${name} · ${t.value.checks[check]}` : name;
}

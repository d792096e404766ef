// The arguments and options that several commands share.
import { Argument, InvalidArgumentError, Option } from "commander";
import type { Kind, Options } from "../lib/wasm/stepladder.js";
import { UsageError } from "./io.ts";

export interface RunOptions {
  algorithm?: string;
  budget?: string;
  check?: string;
}

export const puzzleArgument = (name = "<puzzle>"): Argument =>
  new Argument(name, "which puzzle").choices(["ladder", "city"]);
export const fileArgument = (): Argument => new Argument("[file]", "its text; standard input if left out");
export const algorithmOption = (): Option =>
  new Option(
    "--algorithm <name>",
    "ladder: backtracking, combinations, cycles; city: table, table-outgoing, recursion, memo, dfs",
  );
export const budgetOption = (): Option =>
  new Option("--budget <rungs>", 'ladder: the most rungs to add, or "unlimited" (default: 3)');
export const checkOption = (): Option => new Option("--check <name>", "ladder: early-exit (default) or full");

export function wholeNumber(text: string): bigint {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Use a whole number from 0.");
  return BigInt(text);
}

/** The options of a run. One that the puzzle does not have is refused, not dropped. */
export function runOptions(kind: Kind, { algorithm, budget, check }: RunOptions): Options {
  if (kind === "city" && (budget !== undefined || check !== undefined)) {
    throw new UsageError(`${budget === undefined ? "--check" : "--budget"} is for ladders only.`);
  }
  // Rust checks each value, and names those that it allows.
  return { algorithm, budget, check } as Options;
}

import type { Cause } from "./wasm/stepladder.js";

/** What bad input throws. `code` and `details` are stable; `line` counts from 1. */
export type InputError = Error & Cause & { name: "InputError"; line?: number };

export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}

/** For what JavaScript alone can get wrong: a value of another type, which never reaches Rust. */
export function badOption(option: string, value: unknown, allowed: string): InputError {
  const found = String(value).slice(0, 40);
  const error = new Error(`${JSON.stringify(found)} is not a valid ${option}. Use ${allowed}.`);
  return Object.assign(error, { name: "InputError", code: "bad-option", details: { option, found, allowed } } as const);
}

export function oneOf<const Value>(option: string, value: unknown, allowed: readonly Value[]): Value {
  const found = allowed.find((each) => each === value);
  if (found === undefined) throw badOption(option, value, allowed.join(", "));
  return found;
}

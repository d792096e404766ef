// A program can take over its worker, so a reply is rebuilt from plain, bounded values before anything reads it.
import type { Attempt, Compiled } from "./engine.ts";
import { type CompileError, ENDINGS, type Fault, NOTES, type RunError } from "./runtime.ts";

const MOST_ITEMS = 20;
const MOST_MESSAGE = 1000;
const MOST_PRINTS = 40_000;
const MOST_BYTES = 256 << 20;

export const fields = (value: unknown): Record<string, unknown> =>
  typeof value === "object" && value ? (value as Record<string, unknown>) : {};
export const text = (value: unknown, most = MOST_MESSAGE): string =>
  typeof value === "string" ? value.slice(0, most) : "";
export const bytes = (value: unknown): Uint8Array | undefined =>
  value instanceof Uint8Array && value.length <= MOST_BYTES ? value : undefined;

const items = (value: unknown): unknown[] => (Array.isArray(value) ? Array.from(value.slice(0, MOST_ITEMS)) : []);
const amount = (value: unknown): number | undefined =>
  typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? Math.round(value) : undefined;
const position = (value: unknown): number | undefined => Math.min(amount(value) ?? 0, 2 ** 31 - 1) || undefined;

function compileError(value: unknown): CompileError {
  const { line, column, message } = fields(value);
  return { line: position(line), column: position(column), message: text(message) };
}

function runError(value: unknown): RunError {
  const { name, message, line } = fields(value);
  return { name: text(name, 100), message: text(message), line: position(line) };
}

function fault(value: unknown): Fault {
  const { kind, line, message } = fields(value);
  return { kind: kind === "overflow" ? kind : "out-of-bounds", line: position(line) ?? 1, message: text(message) };
}

export function asCompiled(reply: unknown): Compiled {
  const { errors, hasSolution } = fields(reply);
  return { errors: items(errors).map(compileError), hasSolution: hasSolution === true };
}

export function asAttempt(reply: unknown): Attempt {
  const run = fields(reply);
  return {
    ending: ENDINGS.find((ending) => ending === run.ending) ?? "unsupported",
    answer: text(run.answer),
    prints: text(run.prints, MOST_PRINTS),
    error: run.error ? runError(run.error) : undefined,
    faults: items(run.faults).map(fault),
    notes: NOTES.filter((note) => items(run.notes).includes(note)),
    ms: amount(run.ms) ?? 0,
    recording: bytes(run.recording),
    readInput: run.readInput === true,
  };
}

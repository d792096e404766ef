// A program can take over its worker, so a reply is rebuilt from plain, bounded values before anything reads it.
import type { Compiled } from "./engine.ts";
import { type CompileError, ENDINGS, type Execution, type Fault, type Note, type RunError } from "./runtime.ts";
import { NOTE_WORDS } from "./words.ts";

const MOST_ITEMS = 20;
const MOST_MESSAGE = 1000;
const MOST_PRINTS = 20_000;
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

const word = (value: unknown): string | undefined => text(value, 100) || undefined;

function fault(value: unknown): Fault {
  const { kind, line, index, length, array, expression } = fields(value);
  const at = { line: position(line) ?? 1 };
  if (kind === "overflow") return { kind, ...at, expression: word(expression) };
  return { kind: "out-of-bounds", ...at, index: word(index), length: word(length), array: word(array) };
}

function note(value: unknown): Note[] {
  // A Java file of the first release wrote the kind alone.
  const { kind, line, name } = typeof value === "string" ? fields({ kind: value }) : fields(value);
  const isKnown = typeof kind === "string" && Object.hasOwn(NOTE_WORDS, kind);
  return isKnown ? [{ kind, line: position(line), name: word(name) }] : [];
}

export function asCompiled(reply: unknown): Compiled {
  const { errors, hasSolution, notes, unsupported } = fields(reply);
  return {
    errors: items(errors).map(compileError),
    hasSolution: hasSolution === true,
    notes: items(notes).flatMap(note),
    unsupported: unsupported ? runError(unsupported) : undefined,
  };
}

export function asExecution(reply: unknown): Execution {
  const run = fields(reply);
  return {
    ending: ENDINGS.find((ending) => ending === run.ending) ?? "unsupported",
    stdout: text(run.stdout, MOST_PRINTS),
    stderr: text(run.stderr, MOST_PRINTS),
    returned: typeof run.returned === "string" ? text(run.returned) : undefined,
    readInput: run.readInput === true,
    error: run.error ? runError(run.error) : undefined,
    busiestLine: position(run.busiestLine),
    faults: items(run.faults).map(fault),
    notes: items(run.notes).flatMap(note),
    ms: amount(run.ms) ?? 0,
    recording: bytes(run.recording),
  };
}

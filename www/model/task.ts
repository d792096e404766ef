// Tasks and answers as plain JSON. `docs/formats.md` specifies both, and Rust poses and marks them.
import type { Ask, Counter, Spot } from "../../lib/wasm/stepladder.js";
import type { Language } from "../../runtimes/runtime.ts";

/** A number that a whole run gives. */
export type Quantity = "answer" | "steps" | "bound" | Counter;

/** A task is set on a view, and is about that view's puzzle, options and position. */
export type Task =
  /** A question about the step after the view's. `only` asks for one of a cell's two counts. */
  | { kind: "predict"; ask: Ask; token?: number; only?: "down" | "right" }
  /** With no `of`, the puzzle's answer. */
  | { kind: "answer"; of?: Quantity }
  | { kind: "table" }
  | { kind: "repair" }
  /** Block cells until this many routes are left. */
  | { kind: "routes"; target: number }
  /** Draw a puzzle that this mistake of the gallery gets wrong. */
  | { kind: "break"; mistake: string }
  | { kind: "program" }
  /** Add to the drawing until it has this answer. */
  | { kind: "draw"; answer: number }
  | { kind: "add-rung"; slot: Spot }
  /** Step to the line of code with this tag. */
  | { kind: "reach"; tag: string };

/** `null` is a field left empty. */
export type Answer =
  | { numbers: (number | null)[] }
  | { yes: boolean }
  | { spots: Spot[] }
  /** For each cell in reading order, its entries. */
  | { table: (number | null)[][] }
  /** The plain text of a drawing. */
  | { puzzle: string }
  | { position: string }
  | { program: { language: Language; source: string } };

/** The most characters in an answer's program. */
export const MOST_SOURCE = 100_000;
const MOST_ITEMS = 1000;
const MOST_TEXT = 20_000;

type Test = (value: unknown) => boolean;
type Fields = Record<string, Test>;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const whole =
  (least: number, most: number): Test =>
  (value) =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const text =
  (most: number): Test =>
  (value) =>
    typeof value === "string" && value.length <= most;
const oneOf =
  (names: string): Test =>
  (value) =>
    typeof value === "string" && names.split(" ").includes(value);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const list =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.length <= MOST_ITEMS && value.every(test);
const record =
  (fields: Fields): Test =>
  (value) =>
    isRecord(value) && Object.entries(fields).every(([name, test]) => test(value[name]));

const spot = record({ row: whole(0, 9999), column: whole(0, 9999) });
const entries = list((value) => value === null || Number.isSafeInteger(value));

const TASKS: Readonly<Record<Task["kind"], Fields>> = {
  predict: {
    ask: oneOf(
      "next-slot combination rungs-touch gets-home destination bound cycles feeds counts next-cell ways returns memo-hit",
    ),
    token: optional(whole(1, 9999)),
    only: optional(oneOf("down right")),
  },
  answer: { of: optional(oneOf("answer steps bound placements combinations checks calls hits routes filled")) },
  table: {},
  repair: {},
  routes: { target: whole(0, 999_999_999) },
  break: { mistake: text(60) },
  program: {},
  draw: { answer: whole(-1, 999_999_999) },
  "add-rung": { slot: spot },
  reach: { tag: text(60) },
};

const ANSWERS: Readonly<Fields> = {
  numbers: entries,
  yes: (value) => typeof value === "boolean",
  spots: list(spot),
  table: list(entries),
  puzzle: text(MOST_TEXT),
  position: text(MOST_TEXT),
  program: record({ language: oneOf("python cpp c java"), source: text(MOST_SOURCE) }),
};

/** The task in someone else's JSON, less any unknown field, if it has the shape of one. It may still not fit its view. */
export function readTask(value: unknown): Task | undefined {
  if (!isRecord(value) || typeof value.kind !== "string" || !Object.hasOwn(TASKS, value.kind)) return undefined;
  const fields = TASKS[value.kind as Task["kind"]];
  const known = ["kind", ...Object.keys(fields)].filter((name) => value[name] !== undefined);
  return record(fields)(value) ? (Object.fromEntries(known.map((name) => [name, value[name]])) as Task) : undefined;
}

/** The answer in someone else's JSON, if it has the shape of one. */
export function readAnswer(value: unknown): Answer | undefined {
  const [only, ...others] = isRecord(value) ? Object.entries(value) : [];
  if (!only || others.length > 0 || !Object.hasOwn(ANSWERS, only[0])) return undefined;
  return ANSWERS[only[0]]?.(only[1]) ? (value as Answer) : undefined;
}

/** It is answered with the drawing tools, so the board is meant to differ from the view's. */
export const asksToDraw = ({ kind }: Task): boolean => kind === "draw" || kind === "add-rung" || kind === "break";

/** It is answered by stepping the run, which homework hides and paper lacks. */
export const asksToStep = ({ kind }: Task): boolean => kind === "reach";

// ---- What the engine gives back ----

/** Why a task cannot be set on a view. */
export interface Unfit {
  why: string;
}

export interface TableCell {
  spot: Spot;
  /** The right entries: one, or down and right. */
  entries: number[];
  /** It is filled in for the student. */
  given: boolean;
  content: "free" | "rung" | "added" | "touches" | "blocked" | "no-turn" | "start" | "goal";
}

export interface Table {
  /** `lines`: the line of token `column` after row `row`. The others are a city's two tables. */
  holds: "lines" | "arriving" | "leaving";
  columns: number;
  /** In reading order. */
  cells: TableCell[];
}

export interface Posing {
  /** A right answer. A program has none. */
  model?: Answer;
  /** What that answer puts on the board. */
  added: Spot[];
  question?: import("../../lib/wasm/stepladder.js").Question;
  table?: Table;
}

export interface Mark {
  /** `unjudged`: a program, which only running can mark. `void`: the task does not fit its view. */
  verdict: "right" | "wrong" | "blank" | "damaged" | "unjudged" | "void";
  reason?: { why: string };
}

// Tasks and answers as plain JSON. `docs/formats.md` specifies both, and Rust poses and marks them.
import type { Attempt, Task } from "../../js/lib/wasm/stepladder.js";

export type { Mark, Posing, Quantity, Table, TableCell, Task, Unfit } from "../../js/lib/wasm/stepladder.js";
export type Answer = Attempt;

/** The most characters in an answer's program. */
export const MOST_SOURCE = 100_000;
/** And in its drawing, which is far past what any task has room for. */
export const MOST_TEXT = 20_000;
const MOST_ITEMS = 1000;

type Test = (value: unknown) => boolean;
type Fields = Record<string, Test>;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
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

/** The puzzle's answer would give it away. */
export const hidesAnswer = (task: Task): boolean =>
  task.kind === "table" || task.kind === "repair" || (task.kind === "answer" && (task.of ?? "answer") === "answer");

/** It is answered by stepping the run, which homework hides and paper lacks. */
export const asksToStep = ({ kind }: Task): boolean => kind === "reach";

// What a student hands in, as a file and as a code. `docs/formats.md` specifies them.
import { LESSON_LIMITS } from "../../model/lesson.ts";
import { packText, unpackText } from "../../model/packing.ts";
import { type Answer, readAnswer } from "../../model/task.ts";
import { formatOf } from "../../ui/documents.ts";
import { digestName } from "./digest.ts";
import { isHomeworkId } from "./homework.ts";
import { CODE_START, HAND_IN_FORMAT } from "./signs.ts";
import { LONGEST_NAME, tidyName } from "./student.ts";

const VERSION = 1;
const MOST_CHARACTERS = 1_000_000;
/** How much of what precedes a code is kept, to tell who sent it. */
const LONGEST_SENDER = 60;

export interface Answered {
  /** Counted from 0. */
  page: number;
  /** A link's fragment: the puzzle and the step that the student was asked about. */
  puzzle: string;
  answer?: Answer;
}

export interface HandIn {
  format: typeof HAND_IN_FORMAT;
  version: typeof VERSION;
  student: string;
  homework: string;
  title: string;
  /** Milliseconds since 1970, by the student's clock. */
  madeAt: number;
  tasks: Answered[];
}

export const PLAIN_DAMAGE = ["not-a-hand-in", "not-json", "cut-short", "changed", "too-large"] as const;

export type Damage =
  | { code: (typeof PLAIN_DAMAGE)[number] }
  | { code: "too-new"; version: number }
  | { code: "field"; name: string; page?: number };

/** Where a hand-in was found. */
export interface Origin {
  file?: string;
  /** Of a code, counted from 1. */
  line?: number;
  /** What stands before a code, which in a chat's log is its sender. */
  sender?: string;
}

export type Reading = { handIn: HandIn } | { damage: Damage; student?: string };

export interface Damaged {
  /** The same each time that this very text is dropped. */
  id: string;
  origin: Origin;
  damage: Damage;
  student?: string;
}

type Received = { handIn: HandIn; origin: Origin } | Damaged;

const received = (reading: Reading, origin: Origin, text: string): Received =>
  "handIn" in reading ? { ...reading, origin } : { ...reading, origin, id: digestName(text) };

export const makeHandIn = (fields: Omit<HandIn, "format" | "version">): HandIn => ({
  format: HAND_IN_FORMAT,
  version: VERSION,
  ...fields,
});

function reviveAnswered(value: unknown): Answered | Damage {
  const { page, puzzle, answer: given } = Object(value) as Record<string, unknown>;
  if (typeof page !== "number" || !Number.isInteger(page) || page < 0) return { code: "field", name: "page" };
  if (typeof puzzle !== "string") return { code: "field", name: "puzzle", page };
  const answer = readAnswer(given);
  return answer || given === undefined ? { page, puzzle, answer } : { code: "field", name: "answer", page };
}

/** Unknown fields are dropped, so a score that someone has written in counts for nothing. */
export function reviveHandIn(value: unknown): Reading {
  const { format, version, student: name, homework, title, madeAt, tasks } = Object(value) as Record<string, unknown>;
  const student = typeof name === "string" && name.length <= LONGEST_NAME ? tidyName(name) : "";
  const wrong = (name: string): Reading => ({ damage: { code: "field", name }, student });
  if (format !== HAND_IN_FORMAT) return { damage: { code: "not-a-hand-in" } };
  if (typeof version === "number" && version > VERSION) return { damage: { code: "too-new", version }, student };
  if (version !== VERSION) return wrong("version");
  if (!student) return wrong("student");
  if (!isHomeworkId(homework)) return wrong("homework");
  if (typeof title !== "string" || title.length > LESSON_LIMITS.title) return wrong("title");
  if (typeof madeAt !== "number" || Number.isNaN(new Date(madeAt).getTime())) return wrong("madeAt");
  if (!Array.isArray(tasks) || tasks.length > LESSON_LIMITS.pages) return wrong("tasks");
  const read = tasks.map(reviveAnswered);
  const damage = read.find((each) => "code" in each);
  if (damage) return { damage, student };
  return { handIn: makeHandIn({ student, homework, title, madeAt, tasks: read as Answered[] }) };
}

function readJson(text: string): Reading {
  if (text.length > MOST_CHARACTERS) return { damage: { code: "too-large" } };
  try {
    return reviveHandIn(JSON.parse(text.trim()));
  } catch {
    const [, name = ""] = /"student"\s*:\s*"([^"\\]{1,60})"/.exec(text) ?? [];
    return { damage: { code: "not-json" }, student: tidyName(name) };
  }
}

export const handInFile = (handIn: HandIn): string => `${JSON.stringify(handIn)}\n`;

/** Plain base64, since chat tools make italics and dashes of the `_` and `-` in a link's alphabet. */
export async function handInCode(handIn: HandIn): Promise<string> {
  const packed = (await packText(JSON.stringify(handIn))).replaceAll("-", "+").replaceAll("_", "/");
  return `${HAND_IN_FORMAT}-${VERSION}(${packed})`;
}

/** `rest` follows the opening bracket. Mail wraps and quotes a long line, and chat tools put unseen breaks in it. */
async function readCode(version: number, rest: string): Promise<Reading> {
  if (version > VERSION) return { damage: { code: "too-new", version } };
  const end = rest.indexOf(")");
  const body = rest.slice(0, Math.max(end, 0)).replace(/[\s>\p{Cf}]/gu, "");
  if (!/^[A-Za-z0-9+/]+=*$/.test(body)) return { damage: { code: "cut-short" } };
  const text = await unpackText(body, MOST_CHARACTERS);
  return text === undefined ? { damage: { code: "changed" } } : readJson(text);
}

/** Every hand-in in a file or a paste, which may be a chat's whole log. */
export async function* handInsIn(text: string, file?: string): AsyncGenerator<Received, void> {
  const isFile = formatOf(text) === HAND_IN_FORMAT;
  // Text, then a version and a text for each code.
  const pieces = isFile ? [] : text.split(CODE_START);
  if (pieces.length < 2) {
    const reading: Reading = /^\s*\{/.test(text) ? readJson(text) : { damage: { code: "not-a-hand-in" } };
    yield received(reading, { file }, `${file} ${text.slice(0, MOST_CHARACTERS)}`);
    return;
  }
  let line = 1;
  for (let at = 1; at < pieces.length; at += 2) {
    const lines = (pieces[at - 1] ?? "").split("\n");
    line += lines.length - 1;
    const sender = at === 1 || lines.length > 1 ? tidyName((lines.at(-1) ?? "").slice(-LONGEST_SENDER)) : "";
    const rest = pieces[at + 1] ?? "";
    yield received(await readCode(Number(pieces[at]), rest), { file, line, sender }, `${sender} ${/^\S*/.exec(rest)}`);
  }
}

// The file that a handed-out check writes: a heading, and then each of the harness's replies on a line.
import type { Kind } from "../../lib/wasm/stepladder.js";
import { SAMPLES } from "../debug.ts";
import { type Job, type Runtime, SKIPPED } from "../runtime.ts";
import type { Transcript } from "../transcript.ts";
import { text as asText, fields } from "../untrusted.ts";
import { asJavaExecution, asPrepared } from "./wire.ts";

const MARK = "stepladder-java-run";
const VERSION = 2;
const YARDSTICK = "yardstick";
/** Version 1 has no timing of our listing, and stopped a run at 2 s. This timing gives a little less than that. */
const YARDSTICK_OF_VERSION_1 = { key: YARDSTICK, isRecorded: false, ending: "exit", ms: 200 };
const MOST_EARLIER = 16;
const LONGEST_EARLIER = 4000;

/** It is cut short, altered, or from another version. */
export class DamagedJavaRun extends Error {}

export interface JavaRun extends Omit<Transcript, "runs"> {
  /** Answers from the file, and skips any job that the file lacks. */
  runtime: Runtime;
  /** The puzzles that a session must try first, to come to the failure that the file recorded. */
  earlier: string[];
}

export const isJavaRun = (text: string): boolean => text.trimStart().startsWith(MARK);

export const headingOf = (kind: Kind, seed: number, source: string, earlier: string[]): string =>
  `${MARK} ${VERSION}\n${JSON.stringify({ kind, seed, source, earlier })}\n`;

/** Stands for a job's puzzles, which would make the file megabytes long. */
export function keyOf({ input, before = "", listing }: Job): string {
  if (listing) return YARDSTICK;
  const text = `${before}|${input}`;
  let [first, second] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ text.charCodeAt(index), 0x5bd1e995);
  }
  return [text.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join(".");
}

type Reply = Record<string, unknown>;

function parsed(line: string): Reply {
  try {
    return fields(JSON.parse(line));
  } catch {
    throw new DamagedJavaRun("The file is damaged.");
  }
}

function records(text: string): Reply[] {
  const [first, ...lines] = text.trim().split(/\r?\n/);
  if (first === `${MARK} ${VERSION}`) return lines.map(parsed);
  if (first !== `${MARK} 1`) throw new DamagedJavaRun("The file is from another version.");
  // Version 1 ran the probes only to record them.
  const alsoPlain = (reply: Reply): Reply[] =>
    reply.isRecorded && reply.returned !== ""
      ? [reply, { ...reply, isRecorded: false, recording: undefined, ms: 0 }]
      : [reply];
  return lines.map(parsed).flatMap(alsoPlain).toSpliced(2, 0, YARDSTICK_OF_VERSION_1);
}

/** Answers each job with the next run that the file has of it. */
function replayOf(replies: Reply[]): Runtime["run"] {
  const places = new Map<string, number[]>();
  for (const [at, { key, isRecorded }] of replies.entries()) {
    if (!places.get(`${key} ${isRecorded}`)?.push(at)) places.set(`${key} ${isRecorded}`, [at]);
  }
  let latest = 0;
  return async (job) => {
    const known = places.get(`${keyOf(job)} ${job.steps !== undefined}`) ?? [];
    const at = job.listing ? (known.find((place) => place > latest) ?? known.at(-1)) : known[0];
    if (at === undefined) return SKIPPED;
    if (!job.listing) {
      latest = at;
      // A run that was timed is evidence only once. Any other may be asked for again.
      if (known.length > 1 || replies[at + 1]?.key === YARDSTICK) known.shift();
    }
    return asJavaExecution(replies[at]);
  };
}

const isKind = (kind: unknown): kind is Kind => typeof kind === "string" && Object.hasOwn(SAMPLES, kind);

export function readJavaRun(text: string): JavaRun {
  const [{ kind, seed, source, earlier: listed } = {}, compiled, ...replies] = records(text);
  const { isWhole, shrunk } = replies.pop() ?? {};
  if (!isWhole) throw new DamagedJavaRun("The file is cut short.");
  if (!isKind(kind) || typeof seed !== "number" || seed >>> 0 !== seed || typeof source !== "string") {
    throw new DamagedJavaRun("The file is damaged.");
  }
  const prepared = asPrepared(compiled);
  const runtime = { prepare: async () => prepared, run: replayOf(replies), cancel() {} };
  const earlier = [shrunk, listed]
    .flat()
    .slice(0, MOST_EARLIER)
    .map((each) => asText(each, LONGEST_EARLIER));
  return { kind, seed, language: "java", source, prepared, runtime, earlier: earlier.filter(Boolean) };
}

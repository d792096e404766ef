// The file that a handed-out check writes: a heading, and then each of the harness's replies on a line.
import type { Kind } from "../../lib/wasm/stepladder.js";
import { SAMPLES } from "../debug.ts";
import { type Job, type Run, type Runtime, SKIPPED } from "../runtime.ts";
import type { Transcript } from "../transcript.ts";
import { text as asText, fields } from "../untrusted.ts";
import { asJavaRun, asPrepared } from "./wire.ts";

const MARK = "stepladder-java-run";
const FIRST_LINE = `${MARK} 1`;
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
  `${FIRST_LINE}\n${JSON.stringify({ kind, seed, source, earlier })}\n`;

/** Stands for a job's puzzles, which would make the file megabytes long. */
export function keyOf({ input, before = "" }: Job): string {
  const text = `${before}|${input}`;
  let [first, second] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ text.charCodeAt(index), 0x5bd1e995);
  }
  return [text.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join(".");
}

function records(text: string): Record<string, unknown>[] {
  const [first, ...lines] = text.trim().split(/\r?\n/);
  if (first !== FIRST_LINE) throw new DamagedJavaRun("The file is from another version.");
  try {
    return lines.map((line) => fields(JSON.parse(line)));
  } catch {
    throw new DamagedJavaRun("The file is damaged.");
  }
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
  const known = new Map(replies.map((reply) => [`${reply.key} ${reply.isRecorded}`, reply]));
  // A session spares a slow program the harder puzzles, and so might never ask for the one that it got wrong.
  const hidesSlowness = replies.some(({ isWrong }) => isWrong);

  async function run(job: Job): Promise<Run> {
    const reply = known.get(`${keyOf(job)} ${job.steps !== undefined}`);
    if (!reply) return SKIPPED;
    const made = asJavaRun(reply);
    if (!hidesSlowness || job.steps !== undefined) return made;
    return made.ending === "time-out" ? SKIPPED : { ...made, ms: 0 };
  }
  const runtime = { prepare: async () => prepared, run, cancel() {} };
  const earlier = [shrunk, listed]
    .flat()
    .slice(0, MOST_EARLIER)
    .map((each) => asText(each, LONGEST_EARLIER));
  return { kind, seed, language: "java", source, prepared, runtime, earlier: earlier.filter(Boolean) };
}

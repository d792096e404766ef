// How the Java harness is built and started, what it is asked, and what it answers. Its own end is harness/Wire.java.
import { readOutput, Stream } from "../output.ts";
import { type Job, MOST_MEMORY, type Prepared, type Run } from "../runtime.ts";
import { cleanSource } from "../source.ts";
import { asAttempt, asCompiled, fields, text } from "../untrusted.ts";

/** The one source in harness/ that is no part of the harness: it starts a handed-out file. */
export const LAUNCHER = "Launcher.java";

/** Arguments of `java`. Each run has new classes, so the optimising compiler would cost more than it gave. */
const QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xshare:auto"];
export const TO_COMPILE = [
  ...QUICK,
  ...["-m", "jdk.compiler/com.sun.tools.javac.Main"],
  ...["--release", "11", "-XDstringConcat=inline", "-proc:none", "-cp", "classes", "-d", "classes"],
];
export const TO_RUN = [...QUICK, `-Xmx${MOST_MEMORY >> 20}m`, "-XX:-OmitStackTraceInFastThrow", "-cp", "classes"];

const MOST_PRINTED = 20_000;

export function request(...words: (string | number)[]): string {
  const escaped = (word: string | number): string => String(word).replace(/[%+\t\n\r\0]/g, encodeURIComponent);
  return `${words.map(escaped).join("\t")}\n`;
}

export const preparation = (source: string, sample: string): string =>
  request("prepare", cleanSource(source).code, sample);

export function jobFields({ input, before, steps, seconds }: Job): (string | number)[] {
  return [input, before ?? "", steps ?? 0, seconds];
}

export function asPrepared(reply: unknown, source: string): Prepared {
  const { errors, hasSolution } = asCompiled(reply);
  const notes: Prepared["notes"] = cleanSource(source).hadInvisible ? ["invisible-characters"] : [];
  return { errors, shape: hasSolution ? "solution" : "stdin", notes };
}

function stream(printed: unknown): Stream {
  const result = new Stream();
  result.write(new TextEncoder().encode(text(printed, MOST_PRINTED)));
  return result;
}

/** A reply may come from anyone's file, so it is rebuilt like a worker's. */
export function asRun(reply: unknown): Run {
  const { stdout, stderr, returned, recording, obstacle, ...rest } = fields(reply);
  const { readInput: _, ...run } = asAttempt(rest);
  if (obstacle) {
    return { ...run, ending: "unsupported", error: { name: "recorder", message: text(obstacle) } };
  }
  const given = typeof returned === "string" ? returned : undefined;
  const { answer, prints, notes } = readOutput(stream(stdout), stream(stderr), run.ending === "exit", given);
  return {
    ...run,
    answer: text(answer),
    prints,
    notes: [...run.notes, ...notes],
    recording: typeof recording === "string" ? new TextEncoder().encode(recording) : undefined,
  };
}

// How the Java harness is built and started, what it is asked, and what it answers. Its own end is harness/Wire.java.
import { type Execution, type Job, MOST_MEMORY, type Prepared } from "../runtime.ts";
import { asCompiled, asExecution, fields, text } from "../untrusted.ts";

/** The one source in harness/ that is no part of the harness: it starts a handed-out file. */
export const LAUNCHER = "Launcher.java";

/** Arguments of `java`. */
const LEAN = ["-XX:+UseSerialGC", "-Xshare:auto"];
export const TO_COMPILE = [
  ...LEAN,
  "-XX:TieredStopAtLevel=1",
  ...["-m", "jdk.compiler/com.sun.tools.javac.Main"],
  ...["--release", "11", "-XDstringConcat=inline", "-proc:none", "-cp", "classes", "-d", "classes"],
];
/** It keeps the optimising compiler, as a judge does. Without it, a program that clones arrays is five times slower. */
export const TO_RUN = [
  ...LEAN,
  ...[`-Xmx${MOST_MEMORY >> 20}m`, "-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8", "-cp", "classes"],
  // A parallel stream then runs on the program's own thread, so that nothing outlives a run.
  "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0",
];

export function request(...words: (string | number)[]): string {
  const escaped = (word: string | number): string => String(word).replace(/[%+\t\n\r\0]/g, encodeURIComponent);
  return `${words.map(escaped).join("\t")}\n`;
}

export const preparation = (source: string, sample: string): string => request("prepare", source, sample);

export function jobFields({ input, before, steps, seconds, listing }: Job): (string | number)[] {
  return [input, before ?? "", steps ?? 0, seconds, listing ?? ""];
}

export function asPrepared(reply: unknown): Prepared {
  const { hasSolution, ...compiled } = asCompiled(reply);
  return { ...compiled, shape: hasSolution ? "solution" : "stdin" };
}

/** A reply may come from anyone's file, so it is rebuilt like a worker's. */
export function asJavaExecution(reply: unknown): Execution {
  const { recording, obstacle, ...rest } = fields(reply);
  // A Java file of the first release does not say whether the input was read.
  const run = asExecution({ readInput: true, ...rest });
  if (obstacle) return { ...run, ending: "unsupported", error: { name: "recorder", message: text(obstacle) } };
  return { ...run, recording: typeof recording === "string" ? new TextEncoder().encode(recording) : undefined };
}

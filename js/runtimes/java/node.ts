// Java for the command: one JVM of the user's JDK takes all the jobs. The harness confines the program.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { type Execution, type Job, type Prepared, type Runtime, RuntimeFailure } from "../runtime.ts";
import { fields } from "../untrusted.ts";
import { asJavaExecution, asPrepared, jobFields, LAUNCHER, preparation, request, TO_COMPILE, TO_RUN } from "./wire.ts";

const HARNESS = fileURLToPath(new URL("./harness/", import.meta.url));
const MOST_COMPLAINT = 1000;
/** Beyond a job's own limit, which the harness keeps. A compiler on a busy machine needs it. */
const SECONDS_OF_GRACE = 120;
/** What a JRE says of the compiler's module, a JDK before 11 of the arguments, and macOS if it has no Java. */
const NO_JDK = /jdk\.compiler not found|Unrecognized option|release version 11|Unable to locate a Java/;
/** What finds a JDK, as a version manager does, and what the JVM needs to start and to read a path. */
const NEEDED_VARIABLE = /^(PATH|HOME|JAVA_HOME|SYSTEMROOT|TE?MP|LANG|LC_ALL|LC_CTYPE)$/i;

function javaCommand(): string {
  const atHome = join(process.env.JAVA_HOME ?? "", "bin", process.platform === "win32" ? "java.exe" : "java");
  return process.env.JAVA_HOME && existsSync(atHome) ? atHome : "java";
}

class Jvm {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;
  /** The exit code, or the error that kept it from starting. */
  readonly ended: Promise<unknown>;
  complaint = "";

  constructor(folder: string, words: string[]) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => NEEDED_VARIABLE.test(name)));
    this.#child = spawn(javaCommand(), words, { cwd: folder, env, windowsHide: true });
    this.ended = new Promise((resolve) => this.#child.once("close", resolve).on("error", resolve));
    this.#child.stdin.on("error", () => {});
    this.#child.stderr.on("data", (data) => this.#note(String(data)));
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  #note(words: string): void {
    this.complaint = (this.complaint + words).slice(0, MOST_COMPLAINT);
  }

  /** Undefined if the JVM ends first. */
  async ask(line: string, seconds = 0): Promise<Record<string, unknown> | undefined> {
    const timer = setTimeout(() => this.end(), (seconds + SECONDS_OF_GRACE) * 1000);
    try {
      this.#child.stdin.write(line);
      for (let next = await this.#lines.next(); !next.done; next = await this.#lines.next()) {
        if (next.value.startsWith("{")) return fields(JSON.parse(next.value));
        // The JVM writes some of its own troubles to standard output.
        this.#note(`${next.value}\n`);
      }
      await this.ended;
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  end(): void {
    this.#child.kill("SIGKILL");
  }
}

export class JavaRuntime implements Runtime {
  /** Holds the compiled harness. */
  #folder?: string;
  #jvm?: Jvm;
  #preparation = "";

  async prepare(source: string, sample: string): Promise<Prepared> {
    this.#preparation = preparation(source, sample);
    return asPrepared(await this.#load());
  }

  async run(job: Job): Promise<Execution> {
    if (!this.#jvm) await this.#load();
    const jvm = this.#jvm;
    const reply = await this.#ask(request("run", ...jobFields(job)), job.seconds);
    if (!reply || reply.isStuck) this.#stop();
    return asJavaExecution(reply ?? { ending: "unsupported", error: { name: "JVM", message: jvm?.complaint } });
  }

  cancel(): void {
    this.#stop();
    const folder = this.#folder;
    this.#folder = undefined;
    try {
      if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      // Windows keeps the folder of a process that is still ending.
    }
  }

  #stop(): void {
    this.#jvm?.end();
    this.#jvm = undefined;
  }

  async #ask(line: string, seconds?: number): Promise<Record<string, unknown> | undefined> {
    const jvm = this.#jvm;
    const reply = await jvm?.ask(line, seconds);
    if (!jvm || jvm !== this.#jvm) throw new Error("Cancelled.");
    return reply;
  }

  async #compileHarness(): Promise<string> {
    const folder = mkdtempSync(join(tmpdir(), "stepladder-java-"));
    const sources = readdirSync(HARNESS).filter((name) => name !== LAUNCHER);
    const compiler = new Jvm(folder, [...TO_COMPILE, ...sources.map((name) => join(HARNESS, name))]);
    [this.#folder, this.#jvm] = [folder, compiler];
    await this.#ask("");
    const status = await compiler.ended;
    this.#jvm = undefined;
    if (status === 0) return folder;
    this.cancel();
    const isMissing = typeof status !== "number" || NO_JDK.test(compiler.complaint);
    throw isMissing ? new RuntimeFailure("no-jdk", javaCommand()) : new RuntimeFailure("start", compiler.complaint);
  }

  /** Gives the program to the JVM, which is started if need be. */
  async #load(): Promise<unknown> {
    const folder = this.#folder ?? (await this.#compileHarness());
    this.#jvm ??= new Jvm(folder, [...TO_RUN, "stepladder.Server"]);
    const jvm = this.#jvm;
    const reply = await this.#ask(this.#preparation);
    if (reply) return reply;
    this.#stop();
    throw new RuntimeFailure("start", jvm.complaint);
  }
}

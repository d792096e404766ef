// Runs the learner's program on one text at a time.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { catalogue } from "../../lib/words/catalogue.ts";
import { Stream } from "../../runtimes/output.ts";
import type { Job } from "../../runtimes/runtime.ts";
import { cannot, fileError, type UsageError } from "../io.ts";
import { say } from "../language.ts";
import { killGroup, killTree, millisecondsKeptWaiting, WINDOWS } from "./children.ts";

/** A leftover print of a large table makes megabytes, and the answer may follow it. */
export const MOST_OUTPUT = 64 << 20;
/** Of the error output, this much is kept from the start and as much from the end: the cause may be at either. */
const ERRORS_KEPT = 1500;
/** A process that escaped its group may hold the pipes open for ever. */
const MS_TO_DRAIN = 500;
/** Time in which a busy machine did not run the program is not held against it, up to this many limits. */
const MOST_EXTENSION = 9;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface Finished {
  ending: "exit" | "crash" | "time-out" | "flood";
  /** Each with the middle left out if it is long. */
  stdout: string;
  stderr: string;
  ms: number;
  /** The exit code, or the name of the signal that ended it. */
  status: number | string;
  /** Whether it took anything from standard input. */
  readInput: boolean;
}

function cureFor(command: string): string {
  if (/^[./]/.test(command)) return "";
  if (/\s/.test(command)) {
    return say(
      catalogue(
        ". No shell is used, so give the program and its arguments as separate words",
        ". 셸을 거치지 않으므로 프로그램과 인자를 따옴표로 묶지 말고 따로 쓰세요",
      ),
    );
  }
  if (/^(py|python3?)$/.test(command)) {
    return say(
      catalogue(
        ". Python is py on Windows, and python3 elsewhere",
        ". Python 명령은 Windows에서 py, 그 밖에서는 python3입니다",
      ),
    );
  }
  return say(
    catalogue(
      `. For a program in this folder, write ./${command}`,
      `. 현재 폴더의 프로그램은 ./${command} 형태로 쓰세요`,
    ),
  );
}

function startError(command: string, error: unknown): UsageError {
  if ((error as NodeJS.ErrnoException).code !== "ENOENT") return fileError("run", command, error);
  return cannot(
    "run",
    command,
    say(catalogue("there is no such program", "그런 프로그램이 없습니다")) + cureFor(command),
  );
}

function abridged(text: string): string {
  return text.length > 2 * ERRORS_KEPT ? `${text.slice(0, ERRORS_KEPT)}\n…\n${text.slice(-ERRORS_KEPT)}` : text;
}

export class Program {
  readonly #folder: string;
  #running: number | undefined;

  constructor(
    readonly command: string,
    readonly args: string[],
  ) {
    try {
      this.#folder = mkdtempSync(join(tmpdir(), "stepladder-"));
    } catch (error) {
      throw fileError("write in", tmpdir(), error);
    }
    // The program has a process group of its own, so the terminal's Ctrl-C does not reach it.
    for (const signal of SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
    process.once("exit", () => {
      if (this.#running) killTree(this.#running);
      rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
    });
  }

  /** The input is a file, as on a judge: a program may leave it unread, or open /dev/stdin, which fails on a socket. */
  #open(input: string): number {
    const file = join(this.#folder, "input.txt");
    try {
      writeFileSync(file, input);
      return openSync(file, "r");
    } catch (error) {
      throw fileError("write", file, error);
    }
  }

  async #start(stdin: number): Promise<ChildProcess> {
    try {
      const child = spawn(this.command, this.args, { stdio: [stdin, "pipe", "pipe"], detached: !WINDOWS });
      this.#running = child.pid;
      await once(child, "spawn");
      return child;
    } catch (error) {
      throw startError(this.command, error);
    }
  }

  async run({ input, seconds }: Job): Promise<Finished> {
    const stdin = this.#open(input);
    try {
      const ended = await this.#watch(await this.#start(stdin), seconds);
      // The program shares our position in the file, so what is left for us is what it has not read.
      return { ...ended, readInput: readSync(stdin, Buffer.alloc(input.length)) < input.length };
    } finally {
      closeSync(stdin);
    }
  }

  async #watch(child: ChildProcess, seconds: number): Promise<Omit<Finished, "readInput">> {
    const [output, start] = [new Stream(), performance.now()];
    let bytes = 0;
    let errors = "";
    let stoppedFor: Finished["ending"] | undefined;
    const stop = (reason: Finished["ending"]): void => {
      if (!stoppedFor && this.#running) killTree(this.#running);
      stoppedFor ??= reason;
    };
    child.stdout?.on("data", (chunk: Buffer) => {
      output.write(chunk);
      bytes += chunk.length;
      if (bytes > MOST_OUTPUT) stop("flood");
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      errors = abridged(errors + text);
    });

    const stopIfLate = (): void => {
      const [limit, spent] = [seconds * 1000, performance.now() - start];
      const left = limit + Math.min(millisecondsKeptWaiting(child.pid), MOST_EXTENSION * limit) - spent;
      if (left > 0) timer = setTimeout(stopIfLate, left);
      else stop("time-out");
    };
    let timer = setTimeout(stopIfLate, seconds * 1000);
    child.once("exit", () => {
      clearTimeout(timer);
      if (this.#running) killGroup(this.#running);
      this.#running = undefined;
      timer = setTimeout(() => {
        child.stdout?.destroy();
        child.stderr?.destroy();
      }, MS_TO_DRAIN);
    });
    const [code, signal] = await once(child, "close");
    clearTimeout(timer);
    const ending = stoppedFor ?? (code === 0 ? "exit" : "crash");
    return { ending, stdout: output.text, stderr: errors, ms: performance.now() - start, status: signal ?? code };
  }
}

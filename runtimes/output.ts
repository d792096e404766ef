// What a program prints, and which part of that is its answer.
import type { Note } from "./runtime.ts";

/** This much is kept from the start, and as much from the end. */
const KEPT = 8 << 10;
const FLOOD = 1 << 20;
const NUMBER = /^[-+]?(\d+\.?\d*(e[-+]?\d+)?|inf)$/i;

/** A stream of any length, in bounded memory. */
export class Stream {
  readonly #decoder = new TextDecoder();
  #head = "";
  #tail = "";
  #length = 0;

  /** Returns the bytes as text. */
  write(bytes: Uint8Array): string {
    const text = this.#decoder.decode(bytes, { stream: true });
    const room = KEPT - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    if (this.#tail.length > 4 * KEPT) this.#tail = this.#tail.slice(-KEPT);
    this.#length += text.length;
    return text;
  }

  get isFlood(): boolean {
    return this.#length > FLOOD;
  }

  get text(): string {
    return this.#length > 2 * KEPT ? `${this.#head}\n…\n${this.#tail.slice(-KEPT)}` : this.#head + this.#tail;
  }
}

export interface Printed {
  answer: string;
  prints: string;
  notes: Note[];
}

/** The answer is the last number on a line of its own, or else the last word. A fraction after it is a timing. */
function splitAnswer(output: string): { answer: string; rest: string } {
  const lines = output.trimEnd().split("\n");
  const numbers = [...lines.keys()].filter((at) => NUMBER.test(lines[at]?.trim() ?? ""));
  const alone = numbers.findLast((at) => !(Number(lines[at]) % 1)) ?? numbers.at(-1);
  if (alone !== undefined) return { answer: lines[alone]?.trim() ?? "", rest: lines.toSpliced(alone, 1).join("\n") };
  const answer = output.trimEnd().split(/\s/).at(-1) ?? "";
  return { answer, rest: output.trimEnd().slice(0, -answer.length) };
}

/** `returned` is what `solution` gave back. Its contest ignores all that it prints. */
export function readOutput(stdout: Stream, stderr: Stream, finished: boolean, returned?: string): Printed {
  const isPrinted = finished && returned === undefined;
  const { answer, rest } = isPrinted ? splitAnswer(stdout.text) : { answer: returned ?? "", rest: stdout.text };
  const notes: Note[] = [];
  if (isPrinted && rest.trim()) notes.push("extra-output");
  if (!finished && (stdout.isFlood || stderr.isFlood)) notes.push("flood");
  return { answer, prints: [rest.trimEnd(), stderr.text.trimEnd()].filter(Boolean).join("\n"), notes };
}

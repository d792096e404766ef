// What a program prints.
import type { Execution } from "./runtime.ts";

/** This much is kept from the start, and as much from the end. */
const KEPT = 8 << 10;
const FLOOD = 1 << 20;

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

export function printed(
  stdout: Stream,
  stderr: Stream,
  finished: boolean,
): Pick<Execution, "stdout" | "stderr" | "notes"> {
  const isFlood = !finished && (stdout.isFlood || stderr.isFlood);
  return { stdout: stdout.text, stderr: stderr.text, notes: isFlood ? [{ kind: "flood" }] : [] };
}

// The text of a recording (docs/recording.md), within its limits.

const MOST_CHARACTERS = 48e6;
const ESCAPES: Record<string, string> = { "\\": "\\\\", " ": "\\s", "\n": "\\n", "\r": "\\r" };

export const escaped = (text: string): string => text.replace(/[\\ \n\r]/g, (character) => ESCAPES[character] ?? "");

/** Thrown through the program, to stop it. */
export class Cut extends Error {}

export class Tape {
  readonly #chunks: string[] = [];
  #records = ["stepladder-recording 1"];
  #characters = 0;
  #nextId = 1;

  constructor(private stepsLeft: number) {}

  write(record: string): void {
    this.#characters += record.length + 1;
    if (this.#characters > MOST_CHARACTERS) throw new Cut();
    // Joining them early frees a million small strings.
    if (this.#records.length > 4096) this.#chunks.push(this.#records.splice(0).join("\n"));
    this.#records.push(record);
  }

  step(record: string): void {
    if (this.stepsLeft-- <= 0) throw new Cut();
    this.write(record);
  }

  /** Makes an object, which takes `ids` ids. Returns the first. */
  make(description: string, ids = 1): number {
    const id = this.#nextId;
    this.#nextId += ids;
    this.write(`N ${id} ${description}`);
    return id;
  }

  finish(last?: string): Uint8Array {
    return new TextEncoder().encode(`${[...this.#chunks, ...this.#records, ...(last ? [last] : [])].join("\n")}\n`);
  }
}

import { signal } from "@preact/signals";
import type { Doc } from "./doc.ts";

const MOST_ENTRIES = 500;
const MOST_BYTES = 64 << 20;

/** Undo and redo for one kind of puzzle. */
export class History {
  readonly past = signal<readonly Doc[]>([]);
  readonly future = signal<readonly Doc[]>([]);
  #group: string | undefined;

  constructor(public present: Doc) {}

  /** Changes in a row that name the same group, such as typing, are one undo. */
  push(doc: Doc, group?: string): void {
    if (group === undefined || group !== this.#group) {
      const past = [...this.past.value, this.present].slice(-MOST_ENTRIES);
      let bytes = past.reduce((sum, { puzzle }) => sum + puzzle.length, 0);
      while (bytes > MOST_BYTES) bytes -= past.shift()?.puzzle.length ?? bytes;
      this.past.value = past;
    }
    this.#group = group;
    this.future.value = [];
    this.present = doc;
  }

  endGroup(): void {
    this.#group = undefined;
  }

  travel(way: "undo" | "redo"): Doc | undefined {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const doc = from.value.at(-1);
    if (!doc) return undefined;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.present];
    this.present = doc;
    this.endGroup();
    return doc;
  }
}

import { signal } from "@preact/signals";
import type { Doc, Spot } from "../../js/lib/wasm/stepladder.js";

const MOST_ENTRIES = 500;
const MOST_BYTES = 64 << 20;

/** One drawing through all its edits. Autosave gives each its own record, so that no drawing is saved over another. */
export interface Draft {
  key?: string;
}

/** How a change came about. */
export interface Change {
  /** Changes in a row that name the same group, such as typing, are one undo. */
  group?: string;
  /**
   * It does away with what was drawn, so it begins a new draft. Changes in a row that give the same reason share one,
   * and so do not crowd out the drawings.
   */
  replaces?: string | true;
  /** Where it was drawn. */
  at?: Spot;
}

export interface Entry {
  doc: Doc;
  draft: Draft;
  change: Change;
}

/** Undo and redo. */
export class History {
  readonly past = signal<readonly Entry[]>([]);
  readonly future = signal<readonly Entry[]>([]);
  present: Entry;
  #group: string | undefined;

  constructor(doc: Doc) {
    this.present = { doc, draft: {}, change: {} };
  }

  push(doc: Doc, change: Change = {}): void {
    const { group, replaces } = change;
    const grouped = group !== undefined && group === this.#group;
    if (!grouped) {
      const past = [...this.past.value, this.present].slice(-MOST_ENTRIES);
      let bytes = past.reduce((sum, entry) => sum + entry.doc.puzzle.length, 0);
      while (bytes > MOST_BYTES) bytes -= past.shift()?.doc.puzzle.length ?? bytes;
      this.past.value = past;
    }
    const repeats = grouped || (replaces !== true && replaces === this.present.change.replaces);
    this.present = { doc, change, draft: replaces && !repeats ? {} : this.present.draft };
    this.#group = group;
    this.future.value = [];
  }

  endGroup(): void {
    this.#group = undefined;
  }

  /** False if there is nothing that way. */
  travel(way: "undo" | "redo"): boolean {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const entry = from.value.at(-1);
    if (!entry) return false;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.present];
    this.present = entry;
    this.endGroup();
    return true;
  }
}

// The program in the editor, and its autosave. Another program never takes its record.
import { type Signal, signal } from "@preact/signals";
import type { Kind } from "../../../js/lib/wasm/stepladder.js";
import { languageUnderDebris, plainText, tidySource } from "../../../js/runtimes/debris.ts";
import type { Language } from "../../../js/runtimes/runtime.ts";
import { languageOfFile } from "../../../js/runtimes/source.ts";
import { type Program, programsIn, type SavedProgram, saveProgram } from "../../model/storage/programs.ts";
import type { Store } from "../../model/storage/store.ts";
import { likeliestKind, type Puzzles, signsOf } from "./puzzles.ts";

/** With this many more signs of one puzzle than of the other, a guess is seldom wrong. */
const PLAIN_LEAD = 2;
const MOST_FAILURES = 8;
const LONGEST_FAILURE = 4000;

/** Someone else's program, which the editor shows and never saves. */
export interface Guest {
  /** Whose it is, or its file's name. */
  name: string;
  /** Shows again whatever it was opened from. */
  back(): void;
}

export class Manuscript {
  readonly guest = signal<Guest | undefined>(undefined);
  /** The packed source of a link's program, for as long as the editor holds it unchanged. Until then it is not saved. */
  readonly linked = signal<string | undefined>(undefined);
  readonly program: Signal<Program>;
  /** Puzzles that it has got wrong, newest first. They outlive a paste, which is often the same program mended. */
  failed: string[] = [];
  #record: SavedProgram | undefined;

  constructor(
    readonly puzzles: Puzzles,
    private readonly store: Store | undefined,
    kind: Kind,
    language: Language,
  ) {
    this.program = signal<Program>(this.starter(kind, language));
    this.openLatest(kind);
  }

  /** Whether it holds nothing that the user wrote. */
  isBlank({ kind, language, source } = this.program.peek()): boolean {
    return source.trim() === "" || source === this.puzzles[kind].starters[language];
  }

  isBorrowed(): boolean {
    return this.guest.peek() !== undefined || this.linked.peek() !== undefined;
  }

  saved(): SavedProgram[] {
    return this.store ? programsIn(this.store).filter(({ kind }) => Object.hasOwn(this.puzzles, kind)) : [];
  }

  /** It is saved once it is changed or checked. */
  open({ kind, language, source }: Program, record?: SavedProgram): void {
    if (this.isBorrowed()) this.failed = [];
    this.guest.value = undefined;
    this.linked.value = undefined;
    this.failed = record?.failed ?? (kind === this.program.peek().kind ? this.failed : []);
    this.#record = record;
    this.program.value = { kind, language, source: plainText(source) };
  }

  /** It is checked on the suite alone, as it was when it was marked. */
  host(guest: Guest): void {
    this.failed = [];
    this.guest.value = guest;
  }

  openLatest(kind: Kind): void {
    const latest = this.saved().find((each) => each.kind === kind);
    this.open(latest ?? this.starter(kind), latest);
  }

  /** The language and the puzzle that a text seems to be for. */
  guess(source: string, fileName = ""): Program {
    const now = this.program.peek();
    const language = languageOfFile(fileName) ?? languageUnderDebris(source) ?? now.language;
    return { kind: likeliestKind(this.puzzles, [tidySource(source, { language }).code], now.kind), language, source };
  }

  isPlainlyNotFor(other: Kind): boolean {
    const { kind, source } = this.program.peek();
    return signsOf(this.puzzles[kind], source) >= signsOf(this.puzzles[other], source) + PLAIN_LEAD;
  }

  /** `replaces`: most of the text went at once, so the record of what stood there is left as it is. */
  write(source: string, replaces: boolean): void {
    if (replaces) this.#record = undefined;
    this.program.value = { ...this.program.peek(), source };
    this.save();
  }

  /** The user's text stays, and is taken for the other puzzle or language. A starter makes way for theirs. */
  turnTo(change: Partial<Pick<Program, "kind" | "language">>): void {
    const program = { ...this.program.peek(), ...change };
    if (change.kind) this.failed = [];
    if (!this.isBlank()) this.program.value = program;
    else if (change.kind) this.openLatest(change.kind);
    else this.open(this.starter(program.kind, program.language));
  }

  noteFailures(texts: string[]): void {
    const all = new Set([...texts.filter((text) => text.length <= LONGEST_FAILURE), ...this.failed]);
    this.failed = [...all].slice(0, MOST_FAILURES);
    this.save();
  }

  save(): void {
    if (!this.store || this.isBorrowed() || this.isBlank()) return;
    this.#record = saveProgram(this.store, this.program.peek(), this.failed, this.#record);
  }

  starter(kind: Kind, language = this.program.peek().language): Program {
    return { kind, language, source: this.puzzles[kind].starters[language] };
  }
}

import { batch, type Signal, signal } from "@preact/signals";
import * as wasm from "../../lib/wasm/stepladder.js";
import { afterTrap, attempt, engine, instanceNumber } from "../engine/engine.ts";
import { runJob } from "../engine/jobs.ts";
import { PUZZLES, runName } from "../puzzles/index.ts";
import type { Doc } from "./doc.ts";
import { type Position, START } from "./position.ts";

export type Solution = wasm.CitySolution & Partial<wasm.LadderSolution>;
export type Overlay = wasm.Overlay & { shades?: Uint8Array };

/** How far a stage has come with its puzzle. A trace can fail while the solution stands. */
export interface Run {
  status: "ready" | "drawing" | "searching" | "cancelled" | "failed";
  solution?: Solution;
  length?: bigint;
  bounds?: wasm.Bounds;
  error?: unknown;
  parting?: string;
  runAnswer?: number;
}

export const NO_OVERLAY: Overlay = { kind: "none", spots: [] };

/** One board on the page. It is a cache: the document and the wanted position rebuild all of it. */
export class Stage {
  readonly doc: Signal<Doc>;
  readonly facts: Signal<wasm.Facts>;
  readonly run = signal<Run>({ status: "drawing" });
  readonly moment = signal<wasm.Frame | undefined>(undefined);
  readonly overlay = signal<Overlay>(NO_OVERLAY);
  /** Rises when the view is panned, zoomed or resized. */
  readonly viewChanges = signal(0);
  /** When the current step's animation began, and how long it lasts. */
  animation = { start: 0, ms: 0 };
  wanted: Position = START;

  #board: wasm.BoardHandle;
  #instance = instanceNumber();
  #size: [number, number] | undefined;
  #search = new AbortController();

  constructor(doc: Doc) {
    this.#board = engine(() => new wasm.BoardHandle(doc));
    this.doc = signal(doc);
    this.facts = signal(engine(() => this.#board.facts()));
    afterTrap.add(this.#recover);
  }

  /** What it is called beside another. */
  title(): string {
    return runName(this.doc.value.kind, this.doc.value.options, true);
  }

  sentence(moment: wasm.Frame): string {
    return PUZZLES[this.doc.value.kind].sentence(moment, this.doc.value.options);
  }

  hidesTokens(): boolean {
    return false;
  }

  /** Calls the wasm board. A failure becomes a notice, and `undefined`. */
  use<T>(work: (board: wasm.BoardHandle) => T): T | undefined {
    return this.#instance === instanceNumber() ? attempt(() => work(this.#board)) : undefined;
  }

  /** Pans, zooms or fits. */
  moveView(move: (board: wasm.BoardHandle) => void): void {
    this.use(move);
    this.viewChanges.value = this.viewChanges.peek() + 1;
  }

  resize(width: number, height: number): void {
    this.#size = [width, height];
    this.moveView((board) => board.resize(width, height));
  }

  load(doc: Doc, position: Position): void {
    batch(() => {
      this.doc.value = doc;
      this.wanted = position;
      if (this.#instance !== instanceNumber()) this.#reopen();
      this.show(NO_OVERLAY);
      this.#search.abort();
      const loaded = this.use((board) => board.load(doc, this.choice(), position));
      if (loaded && !loaded.solution) {
        this.facts.value = loaded.facts;
        this.searchOn();
      } else this.#take(loaded);
    });
  }

  /** Shows a drag that is under way. The document changes only when it ends. */
  preview(edit: wasm.Edit): void {
    batch(() => {
      this.#search.abort();
      this.show(NO_OVERLAY);
      const loaded = this.use((board) => board.preview(edit));
      if (loaded?.length || loaded?.error) this.#take(loaded);
      else this.#wait({ status: "drawing", solution: loaded?.solution });
    });
  }

  seek(position: Position, animationMs = 0): void {
    this.wanted = position;
    this.animation = { start: performance.now(), ms: animationMs };
    this.moment.value = this.use((board) => board.seek(position, false));
  }

  /** Puts something else on the board in place of the step. */
  show(overlay: Overlay): void {
    if (overlay === this.overlay.peek()) return;
    const { shades = new Uint8Array(), ...rest } = overlay;
    this.use((board) => board.setOverlay(rest, shades));
    this.overlay.value = overlay;
  }

  /** Hands a ladder that is too hard for one frame to a worker. */
  searchOn(): void {
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.#wait({ status: "searching" });
    runJob("solve", [this.doc.peek()], signal, (bounds) => this.#wait({ status: "searching", bounds })).then(
      (solution) => batch(() => this.#take(this.use((board) => board.solved(solution, this.wanted)))),
      (error: unknown) => signal.aborted || this.#wait({ status: "failed", error }),
    );
  }

  cancelSearch(): void {
    this.#search.abort();
    this.#wait({ status: "cancelled", bounds: this.run.peek().bounds });
  }

  dispose(): void {
    this.#search.abort();
    afterTrap.delete(this.#recover);
    this.use((board) => board.free());
    this.#instance = -1;
  }

  protected choice(): wasm.RunChoice {
    return "algorithm";
  }

  #wait(run: Run): void {
    this.run.value = run;
    this.moment.value = undefined;
  }

  #take(loaded: wasm.Loaded | undefined): void {
    if (loaded) this.facts.value = loaded.facts;
    const { solution, length, error, parting, runAnswer } = loaded ?? {};
    if (length === undefined) this.#wait({ status: "failed", solution, error });
    else {
      this.run.value = { status: "ready", solution, length: BigInt(length), parting, runAnswer };
      this.seek(this.wanted);
    }
  }

  #reopen(): void {
    attempt(() => {
      this.#board = new wasm.BoardHandle(this.doc.peek());
      this.#instance = instanceNumber();
      if (this.#size) this.#board.resize(...this.#size);
    });
  }

  readonly #recover = (again: boolean): void => this.load(this.doc.peek(), again ? START : this.wanted);
}

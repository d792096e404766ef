import { batch, type Signal, signal } from "@preact/signals";
import { isInputError } from "../../lib/errors.ts";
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
}

export const NO_OVERLAY: Overlay = { kind: "none", spots: [] };

/** One board on the page. It is a cache: the document and the wanted position rebuild all of it. */
export class Stage {
  readonly doc: Signal<Doc>;
  readonly facts: Signal<wasm.Facts>;
  readonly run = signal<Run>({ status: "drawing" });
  readonly moment = signal<wasm.Moment | undefined>(undefined);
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
    this.#board = engine(() => new wasm.BoardHandle(doc.kind, doc.puzzle, doc.options));
    this.doc = signal(doc);
    this.facts = signal(engine(() => this.#board.facts()));
    afterTrap.add(this.#recover);
  }

  /** What it is called beside another. */
  title(): string {
    return runName(this.doc.value.kind, this.doc.value.options, true);
  }

  sentence(moment: wasm.Moment): string {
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

  load(doc: Doc, position: Position, known?: Solution): void {
    batch(() => {
      this.doc.value = doc;
      this.wanted = position;
      if (this.#instance === instanceNumber()) this.use((board) => board.load(doc.kind, doc.puzzle, doc.options));
      else this.#reopen();
      this.facts.value = this.use((board) => board.facts()) ?? this.facts.peek();
      this.show(NO_OVERLAY);
      const solution = known ?? this.use((board) => board.quickSolution());
      this.#search.abort();
      if (solution) this.#start(solution);
      else this.searchOn();
    });
  }

  /** Shows a drag that is under way. The document changes only when it ends. */
  preview(edit: wasm.Edit): void {
    batch(() => {
      this.#search.abort();
      this.show(NO_OVERLAY);
      const traceable = this.use((board) => board.preview(edit));
      const solution = this.use((board) => board.quickSolution());
      if (traceable && solution) this.#start(solution);
      else this.#wait({ status: "drawing", solution });
    });
  }

  seek(position: Position, animationMs = 0): void {
    this.wanted = position;
    this.animation = { start: performance.now(), ms: animationMs };
    this.moment.value = this.use((board) => board.seek(position));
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
    const { kind, puzzle, options } = this.doc.peek();
    this.#wait({ status: "searching" });
    if (kind !== "ladder") return;
    runJob("solveLadder", [puzzle, options], signal, (bounds) => this.#wait({ status: "searching", bounds })).then(
      (solution) => batch(() => this.#start(solution)),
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

  /** Builds the trace, and returns its length. */
  protected trace(board: wasm.BoardHandle, solution: Solution): string {
    return board.start(solution);
  }

  #wait(run: Run): void {
    this.run.value = run;
    this.moment.value = undefined;
  }

  #start(solution: Solution): void {
    try {
      this.run.value = { status: "ready", solution, length: BigInt(engine(() => this.trace(this.#board, solution))) };
      this.seek(this.wanted);
    } catch (error) {
      this.#wait({ status: "failed", solution, error: isInputError(error) ? error : undefined });
    }
  }

  #reopen(): void {
    const { kind, puzzle, options } = this.doc.peek();
    attempt(() => {
      this.#board = new wasm.BoardHandle(kind, puzzle, options);
      this.#instance = instanceNumber();
      if (this.#size) this.#board.resize(...this.#size);
    });
  }

  readonly #recover = (again: boolean): void => this.load(this.doc.peek(), again ? START : this.wanted);
}

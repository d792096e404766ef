import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Position } from "../../js/lib/position.ts";
import { choiceOf } from "../../js/lib/run-choice.ts";
import type { BoardHandle } from "../../js/lib/wasm/core.js";
import type * as wasm from "../../js/lib/wasm/stepladder.js";
import type { Doc, RunSpec } from "../../js/lib/wasm/stepladder.js";
import type { Engine } from "../engine/engine.ts";
import { runJob } from "../engine/jobs.ts";
import { isLarge } from "./doc.ts";
import { END, START } from "./position.ts";

/** `added` is what a solution puts on the board, where it can be drawn. */
export type Solution = wasm.Solution & { added?: wasm.Spot[] };

export interface Overlay extends wasm.Overlay {
  shades?: Uint8Array;
  /** Stands in place of the step's sentence. */
  caption?: () => string;
}

/** How far a board has come with its run. A run can fail while the solution stands. */
export interface RunState {
  status: "ready" | "drawing" | "unrecorded" | "searching" | "cancelled" | "failed";
  solution?: Solution;
  length?: bigint;
  /** What the run itself answers, which for a wrong program is not the solution. */
  answer?: number;
  /** Its first step that the right algorithm does not take. */
  parting?: bigint;
  bounds?: wasm.Bounds;
  error?: unknown;
}

export const NO_OVERLAY: Overlay = { kind: "none", spots: [] };

/** A puzzle with one run on it. It is a cache: the document, the spec and the wanted position rebuild all of it. */
export class Board {
  /** With this run's own options. */
  readonly doc: Signal<Doc>;
  readonly spec = signal<RunSpec>({});
  readonly facts: Signal<wasm.Facts>;
  readonly run = signal<RunState>({ status: "drawing" });
  readonly frame = signal<wasm.Frame | undefined>(undefined);
  /** What the user has asked to see in place of the step. It goes with the next move or edit. */
  readonly passing = signal<Overlay>(NO_OVERLAY);
  readonly #directed = signal<Overlay | undefined>(undefined);
  readonly overlay = computed(() => this.#directed.value ?? this.passing.value);
  /** Rises when the viewport is panned, zoomed or resized. */
  readonly viewportChanges = signal(0);
  /** When the current step's animation began, and how long it lasts. */
  animation = { start: 0, ms: 0 };
  /** The canvas, in the board's logical pixels. */
  size: [width: number, height: number] | undefined;
  wanted: Position = START;

  #handle: BoardHandle;
  #instance: number;
  #search = new AbortController();

  constructor(
    private readonly engine: Engine,
    doc: Doc,
  ) {
    this.#handle = engine.call((wasm) => new wasm.BoardHandle(doc));
    this.#instance = engine.instance;
    this.doc = signal(doc);
    this.facts = signal(engine.call(() => this.#handle.facts()));
    engine.rebuilders.add(this.#rebuild);
  }

  /** Calls the wasm board. A failure is reported, and gives `undefined`. */
  use<T>(work: (handle: BoardHandle) => T): T | undefined {
    return this.#instance === this.engine.instance ? this.engine.attempt(() => work(this.#handle)) : undefined;
  }

  /** Pans, zooms or fits. */
  moveViewport(move: (handle: BoardHandle) => void): void {
    this.use(move);
    this.viewportChanges.value = this.viewportChanges.peek() + 1;
  }

  resize(width: number, height: number): void {
    if (width === this.size?.[0] && height === this.size[1]) return;
    const focus = this.frame.peek()?.focus;
    const kept = focus && this.isInSight(focus) ? focus : undefined;
    this.size = [width, height];
    this.moveViewport((handle) => handle.resize(width, height));
    if (kept && !this.isInSight(kept)) this.moveViewport((handle) => handle.reveal(kept));
  }

  isInSight(spot: wasm.Spot): boolean {
    const [[x = -1, y = -1], [width, height]] = [this.use((handle) => handle.locate(spot)) ?? [], this.size ?? [0, 0]];
    return x >= 0 && x <= width && y >= 0 && y <= height;
  }

  load(doc: Doc, spec: RunSpec, position: Position): void {
    batch(() => {
      this.doc.value = doc;
      this.spec.value = spec;
      this.wanted = position;
      if (this.#instance !== this.engine.instance) this.#reopen();
      this.show(NO_OVERLAY);
      this.#settle(this.use((handle) => handle.load(doc, choiceOf(spec), position)));
    });
  }

  /** Shows a recording of this board's puzzle, which `open` puts on the handle. With none, the board is left bare. */
  showRecording(open?: (handle: wasm.BoardHandle) => wasm.Loaded | undefined): void {
    batch(() => {
      this.show(NO_OVERLAY);
      // A recording exists only once the engine has moved to the full module.
      const loaded = open && this.use((handle) => open(handle as wasm.BoardHandle));
      if (loaded) return this.#take(loaded);
      this.use((handle) => handle.free());
      this.#reopen();
      this.load(this.doc.peek(), this.spec.peek(), START);
    });
  }

  /** Gives the puzzle after the edit, or nothing if it is refused. A run that waits for a worker opens at `afterSearch`. */
  edit(edit: wasm.Edit, afterSearch: Position): Uint8Array | undefined {
    const edited = this.use((handle) => handle.edit(edit));
    if (!edited) return undefined;
    batch(() => {
      this.doc.value = { ...this.doc.peek(), puzzle: edited.puzzle };
      this.wanted = afterSearch;
      this.show(NO_OVERLAY);
      this.#settle(edited);
    });
    return edited.puzzle;
  }

  /** Shows a drag that is under way. The document changes only when it ends. */
  preview(edit: wasm.Edit): void {
    batch(() => {
      this.show(NO_OVERLAY);
      const loaded = this.use((handle) => handle.preview(edit));
      if (loaded) this.#take(loaded, true);
    });
  }

  seek(position: Position, follow = false): void {
    this.wanted = position;
    this.animation = { start: performance.now(), ms: 0 };
    this.frame.value = this.use((handle) => handle.seek(position, follow));
  }

  show(overlay: Overlay): void {
    if (overlay === this.passing.peek()) return;
    this.passing.value = overlay;
    this.putOverlay();
  }

  /** The overlay that follows from the view. Moves and edits leave it there. */
  direct(overlay: Overlay | undefined): void {
    if (overlay === this.#directed.peek()) return;
    this.#directed.value = overlay;
    this.putOverlay();
  }

  /** Hands an overlay to the wasm board alone. */
  putOverlay({ shades = new Uint8Array(), table = [], caption: _, ...rest }: Overlay = this.overlay.peek()): void {
    this.use((handle) => handle.setOverlay({ ...rest, table }, shades));
  }

  /** Hands a puzzle that is too hard for one frame to a worker. */
  searchOn(): void {
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.#wait({ status: "searching" });
    runJob(this.engine, "solve", [this.doc.peek()], signal, (bounds) =>
      this.#wait({ status: "searching", bounds }),
    ).then(
      (solution) => batch(() => this.#settle(this.use((handle) => handle.solved(solution, this.wanted)))),
      (error: unknown) => signal.aborted || this.#wait({ status: "failed", error, bounds: this.run.peek().bounds }),
    );
  }

  cancelSearch(): void {
    this.#search.abort();
    this.#wait({ status: "cancelled", bounds: this.run.peek().bounds });
  }

  dispose(): void {
    this.#search.abort();
    this.engine.rebuilders.delete(this.#rebuild);
    this.use((handle) => handle.free());
    this.#instance = -1;
  }

  #wait(run: RunState): void {
    this.run.value = run;
    this.frame.value = undefined;
  }

  #take({ facts, solution, length, error, parting, runAnswer, frame }: wasm.Loaded, inDrag = false): void {
    const without = this.spec.peek().program && !inDrag ? "unrecorded" : "drawing";
    this.#search.abort();
    this.facts.value = facts;
    this.frame.value = frame;
    this.animation = { start: 0, ms: 0 };
    this.run.value = {
      status: error ? "failed" : length ? "ready" : without,
      solution,
      error,
      length: length ? BigInt(length) : undefined,
      parting: parting ? BigInt(parting) : undefined,
      answer: runAnswer,
    };
  }

  #settle(loaded: wasm.Loaded | undefined): void {
    if (!loaded) {
      this.#search.abort();
      this.#wait({ status: "failed" });
      return;
    }
    if (isLarge(this.doc.peek())) this.engine.turns.spend();
    this.#take(loaded);
    if (this.wanted !== END) this.wanted = loaded.frame?.position ?? this.wanted;
    if (!loaded.solution && !this.spec.peek().program) this.searchOn();
  }

  #reopen(): void {
    this.engine.attempt((wasm) => {
      this.#handle = new wasm.BoardHandle(this.doc.peek());
      this.#instance = this.engine.instance;
      if (this.size) this.#handle.resize(...this.size);
    });
    this.putOverlay();
  }

  readonly #rebuild = (again: boolean, intact = false): void => {
    const [overlay, { solution }] = [this.passing.peek(), this.run.peek()];
    const placement = intact ? this.#handle.placement() : undefined;
    batch(() => {
      this.load(this.doc.peek(), this.spec.peek(), again ? START : this.wanted);
      // A move to the full module must cost neither a long search nor the user's zoom.
      if (intact && solution && !this.run.peek().solution)
        this.#settle(this.use((handle) => handle.solved(solution, this.wanted)));
      if (placement) this.moveViewport((handle) => handle.place(placement));
      if (!again) this.show(overlay);
    });
  };
}

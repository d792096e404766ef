import { batch, computed, effect, signal } from "@preact/signals";
import { type Position, split } from "../../js/lib/position.ts";
import type { Frame, Move, Spot } from "../../js/lib/wasm/stepladder.js";
import { type Board, NO_OVERLAY } from "./board.ts";
import { leaders } from "./following.ts";
import { END, join, START } from "./position.ts";

/** Both ends are included. */
export interface Loop {
  first: bigint;
  last: bigint;
}

/** The steps a second that an author may give a player. */
export const RATES = [0.5, 1, 2, 4, 10, 30, 200, 5000];
/** Those that the controls offer. At the last, a whole run takes `WHOLE_RUN_SECONDS`. */
export const SPEEDS = [0.5, 2, 10, Infinity];
export const WHOLE_RUN_SECONDS = 5;
export const USUAL_SPEED = 2;
const ANIMATION_MS = 320;
/** Tokens need longer to walk a whole ladder. */
const WALK_MS = 750;
/** While playing, the side panels are redrawn no more often than this. */
const PANEL_MS = 340;
const SCALE = 1_000_000n;

export const isMotionReduced = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The position in the run. Every board that it moves is at the same step number, or at its own end. */
export class Player {
  readonly boards;
  readonly playing = signal(false);
  readonly speed = signal(USUAL_SPEED);
  readonly follows = signal(true);
  /** Rises with each move that the user makes, so that a screen reader hears those and not playback. */
  readonly manualMoves = signal(0);
  /** The shown run's frame, as seldom as a reader can follow. */
  readonly settled = signal<Frame | undefined>(undefined);
  /** Playback goes round these steps. */
  loop: Loop | undefined;
  /** Playback pauses where this move ends. */
  breakpoints = (): Move | undefined => undefined;

  /** A run beside the user's program numbers its steps in another way, so whoever put it there moves it. */
  readonly #moved = computed(() => leaders(this.boards.value));

  readonly length = computed(() =>
    this.#moved.value.reduce(
      (most, { run }) => ((run.value.length ?? 0n) > most ? (run.value.length ?? 0n) : most),
      0n,
    ),
  );

  readonly position = computed(() =>
    this.#moved.value
      .map(({ frame }) => split(frame.value?.position ?? START))
      .reduce((a, b) => (b.step > a.step || (b.step === a.step && (b.inner ?? -1) > (a.inner ?? -1)) ? b : a)),
  );

  readonly atEnd = computed(() => this.position.value.step >= this.length.value - 1n);
  readonly innerCount = computed(() => Math.max(...this.#moved.value.map(({ frame }) => frame.value?.innerCount ?? 0)));

  /** The board whose program is shown, and whose run a jump follows. A wrong program is the one to read. */
  readonly shown = computed(() => this.boards.value.find(({ spec }) => spec.value.mistake) ?? this.main);

  #request = 0;

  constructor(readonly main: Board) {
    this.boards = signal<readonly Board[]>([main]);
    let shownAt = 0;
    effect(() => {
      const frame = this.shown.value.frame.value;
      if (this.playing.value && performance.now() - shownAt < PANEL_MS) return;
      shownAt = performance.now();
      this.settled.value = frame;
    });
  }

  /** A move by the user: it pauses playback. */
  go(position: Position, animate = false): void {
    batch(() => {
      this.pause();
      this.#seek(position, animate ? WALK_MS : 0);
      this.manualMoves.value++;
    });
  }

  /** A move by a script, which a screen reader is not told of. */
  show(position: Position): void {
    batch(() => {
      this.pause();
      this.#seek(position, 0);
    });
  }

  readonly first = (): void => this.go(START);
  readonly last = (): void => this.go(END);
  readonly next = (): void => this.go(this.#ahead(1n), !this.atEnd.value);

  readonly previous = (): void => {
    const { step, inner } = this.position.value;
    if (inner === undefined) this.go(join(step > 0n ? step - 1n : 0n));
    else this.go(join(step, inner > 0 ? inner - 1 : undefined));
  };

  /** Into a check; on any other step, the same as `next`. */
  readonly into = (): void => {
    const { step, inner } = this.position.value;
    if (inner === undefined && this.innerCount.value > 0) this.go(join(step, 0), true);
    else this.next();
  };

  /** False if no later step fits the move. */
  jump(move: Move): boolean {
    const { step, inner } = this.position.value;
    const leavesCheck = inner !== undefined && (move === "out" || move === "over");
    const target = leavesCheck ? join(step) : this.shown.value.use((handle) => handle.jump(join(step, inner), move));
    if (target !== undefined) this.go(target, !leavesCheck);
    return target !== undefined;
  }

  /** Brings a spot into sight on every board: the current step's, unless another is given. */
  reveal(spot?: Spot): void {
    for (const board of this.boards.value) {
      const wanted = spot ?? board.frame.value?.focus;
      if (wanted) board.moveViewport((handle) => handle.reveal(wanted));
    }
  }

  follow(): void {
    if (this.follows.value) this.reveal();
  }

  changeSpeed(by: 1 | -1): void {
    const now = this.speed.value;
    this.speed.value = (by > 0 ? SPEEDS.find((each) => each > now) : SPEEDS.findLast((each) => each < now)) ?? now;
  }

  readonly toggle = (): void =>
    this.playing.value ? this.go(join(this.position.value.step, this.position.value.inner)) : this.play();

  pause(): void {
    cancelAnimationFrame(this.#request);
    this.playing.value = false;
  }

  /** `lingers`: nobody has looked at this step yet, so it gets its full time. */
  play({ lingers = false } = {}): void {
    if (this.length.value === 0n || this.playing.value) return;
    const restarts = this.atEnd.value;
    if (restarts) this.#seek(join(this.loop?.first ?? 0n), 0);
    this.playing.value = true;
    let before: number | undefined;
    // In millionths of a step. The first step comes at once, unless the run has just gone back to its start.
    let owed = restarts || lingers ? 0n : SCALE;
    const tick = (now: number): void => {
      // A tab that was hidden goes on from where it was.
      const elapsed = Math.min(Math.max(now - (before ?? now), 0), 250);
      before = now;
      const rate = this.#rate();
      owed += (rate * BigInt(Math.round(elapsed * 1000))) / SCALE;
      this.#request = requestAnimationFrame(tick);
      if (owed < SCALE) return;
      const steps = owed / SCALE;
      owed %= SCALE;
      this.#advance(steps, rate <= 4n * SCALE ? (0.8 * 1000 * Number(SCALE)) / Number(rate) : 0);
    };
    this.#request = requestAnimationFrame(tick);
  }

  /** Millionths of a step in a second. */
  #rate(): bigint {
    if (this.speed.value < Infinity) return BigInt(this.speed.value * Number(SCALE));
    return (this.length.value * SCALE) / BigInt(WHOLE_RUN_SECONDS) + 1n;
  }

  #advance(steps: bigint, mostMs: number): void {
    const { loop } = this;
    if (loop && (this.position.value.step >= loop.last || this.atEnd.value)) {
      this.#seek(join(loop.first), 0);
      return;
    }
    const left = loop ? loop.last - this.position.value.step : steps;
    const [target, move] = [this.#ahead(steps < left ? steps : left), this.breakpoints()];
    const stop = move && this.shown.value.use((handle) => handle.jump(join(this.position.value.step), move));
    if (stop && split(stop).step <= split(target).step) {
      this.go(stop);
      return;
    }
    this.#seek(target, mostMs);
    if (this.atEnd.value && !loop) this.go(END);
  }

  #ahead(steps: bigint): Position {
    const { step, inner } = this.position.value;
    const within = inner !== undefined && BigInt(inner) + steps < this.innerCount.value;
    return within ? join(step, inner + Number(steps)) : join(step + (inner === undefined ? steps : 1n));
  }

  #seek(position: Position, mostMs: number): void {
    batch(() => {
      for (const board of this.#moved.value) {
        const before = board.frame.peek()?.position;
        board.show(NO_OVERLAY);
        board.seek(position, this.follows.value);
        const frame = board.frame.peek();
        const usual = frame?.tag === "check" || frame?.tag === "follow" ? WALK_MS : ANIMATION_MS;
        board.animation.ms =
          mostMs === 0 || frame?.position === before || isMotionReduced() ? 0 : Math.min(usual, mostMs);
      }
    });
  }
}

import { call, handleOf } from "./engine.ts";
import { badOption } from "./errors.ts";
import { openTrace, type Trace } from "./trace.ts";
import * as wasm from "./wasm/stepladder.js";

export type LadderStep = wasm.Step<wasm.LadderEvent>;
export type CityStep = wasm.Step<wasm.CityEvent>;

export interface LadderOptions {
  /** `solve` uses `cycles` unless told, and `trace` uses `backtracking`. */
  algorithm?: wasm.LadderAlgorithm;
  /** The most rungs to add; 3 unless told. */
  budget?: number | "unlimited";
}

export interface LadderTraceOptions extends LadderOptions {
  /** `early-exit` unless told. */
  check?: wasm.Check;
  /** For `backtracking`; `none` unless told. */
  prune?: wasm.Prune;
}

export interface CityOptions {
  /** `table` unless told. */
  algorithm?: wasm.CityAlgorithm;
}

type AnyOptions = { algorithm?: string; budget?: number | string; check?: string; prune?: string };

const utf8 = new TextEncoder();

function asText(text: unknown): string {
  if (typeof text !== "string") throw badOption("text", text, "a string");
  return text;
}

/** Rust checks every option, as text. */
function written(value: unknown): string | undefined {
  return value === undefined || value === null ? undefined : String(value);
}

/** A packed puzzle, and the calls that both kinds share. */
class Packed {
  constructor(
    readonly kind: wasm.Kind,
    readonly bytes: Uint8Array,
  ) {}

  static one(kind: wasm.Kind, text: string): Packed {
    return call(() => {
      // The reader's own puzzle serves until it is dropped. The bytes are only for making it again.
      const handle = wasm.PuzzleHandle.parse(kind, utf8.encode(asText(text)));
      const packed = new Packed(kind, handle.pack());
      packed.handle(() => handle);
      return packed;
    });
  }

  static all(kind: wasm.Kind, text: string): Packed[] {
    return call(() => wasm.read(kind, asText(text))).map(({ puzzle }) => new Packed(kind, puzzle));
  }

  handle(make = (): wasm.PuzzleHandle => new wasm.PuzzleHandle(this.kind, this.bytes)): wasm.PuzzleHandle {
    return handleOf(this, make, () => this.bytes.length * 8);
  }

  text(): string {
    return call(() => this.handle().write(null));
  }

  solve({ algorithm, budget }: AnyOptions): unknown {
    return call(() => this.handle().solve(written(algorithm), written(budget)));
  }

  trace<Step>({ algorithm, budget, check, prune }: AnyOptions): Trace<Step> {
    const options = {
      algorithm: written(algorithm),
      budget: written(budget),
      check: written(check),
      prune: written(prune),
    };
    return openTrace({ kind: this.kind, puzzle: this.bytes, options: options as wasm.Options }, () =>
      this.handle().trace(options as wasm.Options),
    );
  }
}

/** A ghost-leg ladder. Rows and columns (gaps) are counted from 1. */
export class Ladder {
  readonly #packed: Packed;

  private constructor(packed: Packed) {
    this.#packed = packed;
  }

  /** Reads the one ladder in a text. */
  static parse(text: string): Ladder {
    return new Ladder(Packed.one("ladder", text));
  }

  /** Reads every ladder in a text. */
  static parseAll(text: string): Ladder[] {
    return Packed.all("ladder", text).map((packed) => new Ladder(packed));
  }

  /** The plain form: `N M H`, then one rung a line. */
  toText(): string {
    return this.#packed.text();
  }

  /** The fewest rungs that send every token home, or -1. */
  solve(options?: LadderOptions): wasm.LadderSolution {
    return this.#packed.solve(options ?? {}) as wasm.LadderSolution;
  }

  trace(options?: LadderTraceOptions): Trace<LadderStep> {
    return this.#packed.trace(options ?? {});
  }
}

/** A city map. Rows and columns are counted from 0. */
export class City {
  readonly #packed: Packed;

  private constructor(packed: Packed) {
    this.#packed = packed;
  }

  /** Reads the one city in a text. */
  static parse(text: string): City {
    return new City(Packed.one("city", text));
  }

  /** Reads every city in a text. */
  static parseAll(text: string): City[] {
    return Packed.all("city", text).map((packed) => new City(packed));
  }

  /** The plain form: `m n`, then one row a line. */
  toText(): string {
    return this.#packed.text();
  }

  /** The number of routes, modulo 20170805. */
  solve(options?: CityOptions): wasm.CitySolution {
    return this.#packed.solve(options ?? {}) as wasm.CitySolution;
  }

  /** The number of routes, with no modulus. */
  exactCount(): bigint {
    return BigInt(call(() => wasm.exactCount(this.#packed.bytes)));
  }

  trace(options?: CityOptions): Trace<CityStep> {
    return this.#packed.trace(options ?? {});
  }
}

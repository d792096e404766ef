// Arrays, allocated blocks and vectors: lists whose items lie side by side.
import type { CompiledType as Type } from "../../../lib/wasm/stepladder.js";
import { vectorItems } from "./library.ts";
import type { Reader } from "./reader.ts";
import { type Extent, overlaps, type Span, Watcher } from "./watches.ts";

/** Past this many items, a store of what is there already is left out, and a struct is made when it is first stored. */
const MANY = 4096;
const UNSET = "?";

const product = (lengths: number[]): number => lengths.reduce((all, length) => all * length, 1);

export abstract class List extends Watcher {
  id = 0;

  constructor(
    protected readonly heap: Reader,
    protected start: number,
    protected lengths: number[],
    protected readonly item: Type,
  ) {
    super();
  }

  /** The ids of nested lists go level by level. */
  protected firstId(level: number): number {
    return level === 0 ? this.id : this.firstId(level - 1) + product(this.lengths.slice(0, level - 1));
  }

  /** The id of the list that starts at an address, and holds arrays of `item` that are `rank` deep. */
  listAt(address: number, rank: number, item: Type): number | undefined {
    const level = this.lengths.length - 1 - rank;
    if (level < 0 || item.size !== this.item.size || item.form.kind !== this.item.form.kind) return undefined;
    const nth = (address - this.start) / (product(this.lengths.slice(level)) * item.size);
    const isWithin = Number.isInteger(nth) && nth >= 0 && nth < product(this.lengths.slice(0, level));
    return isWithin ? this.firstId(level) + nth : undefined;
  }

  /** The items that a store has touched, counted through all the rows. */
  protected itemsIn([from, to]: Extent): Extent {
    const index = (address: number): number => (address - this.start) / this.item.size;
    return [Math.max(0, Math.floor(index(from))), Math.min(product(this.lengths), Math.ceil(index(to)))];
  }

  /** `isKnown` may say that a row's values need not be written. */
  protected record(from: number, to: number, isKnown?: (row: number, values: string[]) => boolean): void {
    const width = this.lengths.at(-1) ?? 1;
    const firstRow = this.firstId(this.lengths.length - 1);
    const isPlain = this.heap.isPlain(this.item);
    for (let index = from; index < to; ) {
      const [row, column] = [Math.floor(index / width), index % width];
      const end = isPlain ? Math.min(to, (row + 1) * width) : index + 1;
      const values: string[] = [];
      for (; index < end; index++) {
        const address = this.start + index * this.item.size;
        // An object records its own changes.
        if (!this.parts.has(address)) values.push(this.heap.value(this.item, address, this));
      }
      if (values.length === 0 || isKnown?.(row, values)) continue;
      this.heap.tape.write(`${values.length > 1 ? "A" : "S"} ${firstRow + row} ${column} ${values.join(" ")}`);
    }
  }
}

export class Block extends List {
  /** Set while one variable alone knows its id, which may then change. */
  onRemade: (() => void) | undefined;
  #fill = UNSET;
  /** The rows that may hold something other than the fill. */
  readonly #written = new Set<number>();

  constructor(heap: Reader, start: number, { lengths, item }: { lengths: number[]; item: Type }) {
    super(heap, start, heap.memory.holds(start, product(lengths) * item.size) ? lengths : [0], item);
  }

  /** A local array holds nothing until it is stored to, so it comes with the stores that it has had. */
  open(stores?: Extent[]): this {
    const { heap, start, lengths, item } = this;
    const count = product(lengths);
    const whole: Extent = [start, start + count * item.size];
    const isSet = count > 0 && (!stores || stores.some(([from, to]) => from <= whole[0] && whole[1] <= to));
    const hasFill = isSet && heap.isPlain(item) && item.form.kind !== "pointer" && item.form.kind !== "text";
    const waits = count > MANY && this.#isFlat(item);
    if (hasFill) this.#fill = heap.copy(item, start, this);
    else if (isSet && waits) this.#fill = "~{…}";

    const ids = lengths.reduce((total, _, level) => total + product(lengths.slice(0, level)), 0);
    this.id = heap.tape.make(`list ${lengths.join(",")} ${this.#fill}`, ids);
    heap.watches.add(this, ...whole);
    if (!isSet) this.update(stores ?? []);
    else if (hasFill ? !this.#isUniform(whole) : !waits) this.#recordNew(0, count, true);
    return this;
  }

  override listAt(address: number, rank: number, item: Type): number | undefined {
    const id = super.listAt(address, rank, item);
    if (id !== undefined) this.onRemade = undefined;
    return id;
  }

  /** A `memset` of a large table is one record as a new list, and megabytes as stores. */
  #remake(): void {
    this.heap.watches.drop(this);
    this.#written.clear();
    this.open();
    this.onRemade?.();
  }

  /** Whether it is a struct that lies wholly in place, so that any change to it is a store to this block. */
  #isFlat({ form }: Type): boolean {
    return (
      form.kind === "record" &&
      form.fields.every(({ of }) => this.heap.isPlain(this.heap.shapeOf(this.heap.type(of)).item))
    );
  }

  #isUniform([from, to]: Extent): boolean {
    const bytes = this.heap.memory.bytes(from, to - from);
    for (let at = this.item.size; at < bytes.length; at++) if (bytes[at] !== bytes[at - this.item.size]) return false;
    return true;
  }

  #recordNew(from: number, to: number, onlyChanges: boolean): void {
    this.record(from, to, (row, values) => {
      if (onlyChanges && !this.#written.has(row) && values.every((value) => value === this.#fill)) return true;
      this.#written.add(row);
      return false;
    });
  }

  update(touched: Extent[]): void {
    for (const extent of touched) {
      const [from, to] = this.itemsIn(extent);
      const isBulk = to - from > MANY;
      const isWhole = isBulk && to - from === product(this.lengths);
      if (isWhole && this.onRemade && this.heap.isPlain(this.item)) this.#remake();
      // The structs that have been made see such a store for themselves.
      else if (!(isBulk && this.#isFlat(this.item))) this.#recordNew(from, to, isBulk);
    }
  }
}

export class Vector extends List {
  #contents: Span | undefined;

  constructor(
    heap: Reader,
    readonly type: Type,
    readonly address: number,
    item: Type,
  ) {
    super(heap, 0, [0], item);
  }

  open(): this {
    this.id = this.heap.tape.make("list 0 n");
    this.heap.watches.add(this, this.address, this.address + this.type.size);
    this.update([[this.address, this.address + 1]]);
    return this;
  }

  /** Returns how many items are where they were. */
  #resize(): number {
    const { memory, tape, watches } = this.heap;
    const { start, length } = vectorItems(memory, this.address, this.item.size);
    const [old = 0] = this.lengths;
    const kept = start === this.start ? Math.min(old, length) : 0;
    for (let index = kept; index < old && this.parts.size > 0; index++) {
      watches.dropPart(this, this.start + index * this.item.size);
    }
    if (length !== old) tape.write(`Z ${this.id} ${length}`);
    [this.start, this.lengths] = [start, [length]];
    watches.remove(this.#contents);
    this.#contents = watches.add(this, start, start + length * this.item.size);
    this.record(kept, length);
    return kept;
  }

  update(touched: Extent[]): void {
    const kept = overlaps(touched, this.address, this.type.size) ? this.#resize() : Infinity;
    for (const extent of touched) {
      const [from, to] = this.itemsIn(extent);
      this.record(from, Math.min(to, kept));
    }
  }
}

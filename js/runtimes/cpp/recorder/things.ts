// Structs, sets, maps, and the lists whose items do not lie side by side.
import type { CompiledField, CompiledForm, CompiledType as Type } from "../../../lib/wasm/stepladder.js";
import { OWN } from "../dialect.ts";
import { aligned, bitItems, dequeAddresses, entryAddresses } from "./library.ts";
import type { Reader } from "./reader.ts";
import { type Extent, overlaps, type Span, Watcher } from "./watches.ts";

/** An object of the recording. */
export type Made = Watcher & { id: number };

export abstract class Thing extends Watcher {
  id = 0;
  protected abstract readonly description: string;

  constructor(
    protected readonly heap: Reader,
    readonly type: Type,
    readonly address: number,
  ) {
    super();
  }

  /** It can be found before its contents are read, since they may point back to it. */
  open(): this {
    const whole: Extent = [this.address, this.address + this.type.size];
    this.id = this.heap.tape.make(this.description);
    this.heap.watches.add(this, ...whole);
    this.update([whole]);
    return this;
  }

  protected store(key: string, value: string): void {
    this.heap.tape.write(`S ${this.id} ${key} ${value}`);
  }
}

export class Struct extends Thing {
  protected readonly description = "record";

  constructor(
    heap: Reader,
    type: Type,
    address: number,
    private readonly fields: CompiledField[],
  ) {
    super(heap, type, address);
  }

  update(touched: Extent[]): void {
    for (const { name, offset, of } of this.fields) {
      const [type, address] = [this.heap.type(of), this.address + offset];
      if (!overlaps(touched, address, type.size) || this.parts.has(address)) continue;
      this.store(`"${name.replace(OWN, "")}`, this.heap.value(type, address, this));
    }
  }
}

export class Keyed extends Thing {
  protected readonly description: string;
  /** Where each key's value lies. A set's are empty. */
  #values = new Map<string, Span>();

  constructor(
    heap: Reader,
    type: Type,
    address: number,
    private readonly form: Extract<CompiledForm, { kind: "keyed" }>,
  ) {
    super(heap, type, address);
    this.description = form.value === undefined ? "set" : "map";
  }

  #locate(key: Type, value: Type | undefined): Map<string, number> {
    const align = Math.max(key.align, value?.align ?? 1);
    const entries = entryAddresses(this.heap.memory, this.address, this.form.hashed, align);
    return new Map(entries.map((at) => [this.heap.copy(key, at, this), at + aligned(key.size, value?.align ?? 1)]));
  }

  update(touched: Extent[]): void {
    const { heap, form } = this;
    const type = form.value === undefined ? undefined : heap.type(form.value);
    const fresh = new Set<string>();
    if (overlaps(touched, this.address, this.type.size)) {
      const now = this.#locate(heap.type(form.key), type);
      for (const [key, span] of this.#values) {
        if (now.get(key) === span.start) continue;
        heap.watches.remove(span);
        heap.watches.dropPart(this, span.start);
        this.#values.delete(key);
        if (!now.has(key)) this.store(key, "_");
      }
      for (const [key, at] of now) {
        if (this.#values.has(key)) continue;
        this.#values.set(key, heap.watches.add(this, at, at + (type?.size ?? 0)));
        fresh.add(key);
      }
    }
    for (const [key, { start }] of this.#values) {
      const isStored = type && !this.parts.has(start) && overlaps(touched, start, type.size);
      if (isStored || fresh.has(key)) this.store(key, type ? heap.value(type, start, this) : "t");
    }
  }
}

/** A deque or a `vector<bool>`. It is read whole, and compared with what it was. */
export class Sequence extends Thing {
  protected readonly description = "list 0 n";
  #items: string[] = [];
  #contents: Span[] = [];

  #extents(): Extent[] {
    const { heap, type, address } = this;
    if (type.form.kind === "deque") {
      const { size } = heap.type(type.form.of);
      return dequeAddresses(heap.memory, address, size).map((at) => [at, at + size]);
    }
    const { start, length } = bitItems(heap.memory, address);
    return [[start, start + Math.ceil(length / 8)]];
  }

  update(): void {
    const { tape, watches } = this.heap;
    for (const span of this.#contents) watches.remove(span);
    this.#contents = this.#extents().map((extent) => watches.add(this, ...extent));
    const items = this.heap.items(this.type, this.address, this) ?? [];
    if (items.length !== this.#items.length) tape.write(`Z ${this.id} ${items.length}`);
    for (const [index, item] of items.entries()) if (item !== this.#items[index]) this.store(String(index), item);
    this.#items = items;
  }
}

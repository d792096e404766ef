// Typed memory as the values of a recording.
import type { CompiledType as Type } from "../../../lib/wasm/stepladder.js";
import { OWN } from "../dialect.ts";
import type { Memory } from "../memory.ts";
import { bitItems, dequeAddresses, textItems, vectorItems } from "./library.ts";
import { Block, List, Vector } from "./lists.ts";
import type { Reader } from "./reader.ts";
import { escaped, type Tape } from "./tape.ts";
import { Keyed, type Made, Sequence, Struct, Thing } from "./things.ts";
import { type Watcher, Watches } from "./watches.ts";

const MOST_TEXT = 1000;
const UNKNOWN: Type = { size: 0, align: 1, form: { kind: "opaque", name: "?" } };

export const shownName = (name: string): string => escaped(name.replace(OWN, ""));

export class Heap implements Reader {
  readonly watches = new Watches();
  /** What `malloc` has given out. It becomes an object when a pointer tells its type. */
  readonly #allocations = new Map<number, { size: number; made?: Made }>();

  constructor(
    readonly memory: Memory,
    readonly tape: Tape,
    private readonly types: Type[],
  ) {}

  type(index: number): Type {
    return this.types[index] ?? UNKNOWN;
  }

  /** Whether it is written out in place, and is not an object with an id. */
  isPlain({ form }: Type): boolean {
    if (form.kind === "tuple") return form.fields.every(({ of }) => this.isPlain(this.type(of)));
    return ["integer", "bool", "float", "pointer", "text", "opaque"].includes(form.kind);
  }

  /** An array's lengths, and the type of what it holds. `frame` holds the lengths that are not constant. */
  shapeOf(type: Type, frame = 0): { lengths: number[]; item: Type } {
    const { form } = type;
    if (form.kind !== "array" && form.kind !== "variable-array") return { lengths: [], item: type };
    const { lengths, item } = this.shapeOf(this.type(form.of), frame);
    return { lengths: [form.kind === "array" ? form.length : this.memory.word(frame + form.at), ...lengths], item };
  }

  /** An object is made as a part of `owner`, unless it is one already. */
  value(type: Type, address: number, owner: Watcher): string {
    if (this.isPlain(type)) return this.copy(type, address, owner);
    const made = (owner.parts.get(address) as Made | undefined) ?? this.#make(type, address);
    owner.parts.set(address, made);
    return `#${made.id}`;
  }

  /** The value as it is now, with every aggregate as a tuple. */
  copy(type: Type, address: number, owner: Watcher): string {
    const { memory } = this;
    const { form, size } = type;
    switch (form.kind) {
      case "integer":
        return String(memory.integer(address, size, form.signed));
      case "bool":
        return memory.integer(address, 1, false) ? "t" : "f";
      case "float":
        return `~${memory.float(address, size) ?? "…"}`;
      case "pointer":
        return this.#pointer(this.type(form.to), memory.word(address));
      case "text": {
        const { start, length } = textItems(memory, address);
        if (start !== address) this.watches.follow(owner, address, start, start + length);
        const text = new TextDecoder().decode(memory.bytes(start, Math.min(length, MOST_TEXT)));
        return `"${escaped(text)}${length > MOST_TEXT ? "…" : ""}`;
      }
      case "opaque":
        return `~${escaped(form.name)}`;
      default: {
        const items = this.items(type, address, owner);
        return items ? [`(${items.length}`, ...items].join(" ") : "~…";
      }
    }
  }

  items({ form }: Type, address: number, owner: Watcher): string[] | undefined {
    const { memory } = this;
    if ("fields" in form) return form.fields.map(({ of, offset }) => this.copy(this.type(of), address + offset, owner));
    if (form.kind === "bits") {
      const { start, length } = bitItems(memory, address);
      const bytes = memory.bytes(start, Math.ceil(length / 8));
      return Array.from({ length }, (_, index) => (((bytes[index >> 3] ?? 0) >> (index & 7)) & 1 ? "t" : "f"));
    }
    if (!("of" in form) || form.kind === "variable-array") return undefined;
    const item = this.type(form.of);
    if (form.kind === "deque")
      return dequeAddresses(memory, address, item.size).map((at) => this.copy(item, at, owner));
    const { start, length } =
      form.kind === "array" ? { start: address, ...form } : vectorItems(memory, address, item.size);
    return Array.from({ length }, (_, index) => this.copy(item, start + index * item.size, owner));
  }

  #make(type: Type, address: number): Made {
    const { form } = type;
    if ("fields" in form) return new Struct(this, type, address, form.fields).open();
    if (form.kind === "vector") return new Vector(this, type, address, this.type(form.of)).open();
    if (form.kind === "keyed") return new Keyed(this, type, address, form).open();
    if (form.kind === "bits" || form.kind === "deque") return new Sequence(this, type, address).open();
    return new Block(this, address, this.shapeOf(type)).open();
  }

  /** The object of this type that is already known at an address. */
  find(type: Type, address: number): string | undefined {
    if (type.form.kind === "array") return this.#listOf(this.type(type.form.of), address);
    const isIt = (watcher: Watcher): watcher is Thing | Vector =>
      (watcher instanceof Thing || watcher instanceof Vector) &&
      watcher.address === address &&
      watcher.type.size === type.size &&
      watcher.type.form.kind === type.form.kind;
    const found = this.watches.around(address).findLast(isIt);
    return found && `#${found.id}`;
  }

  #listOf(type: Type, address: number): string | undefined {
    const { lengths, item } = this.shapeOf(type);
    for (const watcher of this.watches.around(address)) {
      const id = watcher instanceof List ? watcher.listAt(address, lengths.length, item) : undefined;
      if (id !== undefined) return `#${id}`;
    }
    return undefined;
  }

  #pointer(to: Type, address: number): string {
    if (address === 0) return "n";
    const allocation = this.#allocations.get(address);
    if (allocation?.made) return `#${allocation.made.id}`;
    const isArray = this.shapeOf(to).lengths.length > 0;
    const known = (isArray ? undefined : this.find(to, address)) ?? this.#listOf(to, address);
    if (known) return known;
    const length = Math.floor((allocation?.size ?? 0) / to.size);
    if (!allocation || !(length > 0 && length < Infinity)) return `~0x${address.toString(16)}`;
    if (length === 1 && !isArray && !this.isPlain(to)) {
      allocation.made = this.#make(to, address);
    } else {
      const { lengths, item } = this.shapeOf(to);
      allocation.made = new Block(this, address, { lengths: [length, ...lengths], item }).open();
    }
    return `#${allocation.made.id}`;
  }

  allocated(address: number, size: number): void {
    this.#allocations.set(address, { size });
  }

  freed(address: number): void {
    this.watches.drop(this.#allocations.get(address)?.made);
    this.#allocations.delete(address);
  }
}

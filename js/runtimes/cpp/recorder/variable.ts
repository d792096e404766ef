import type { CompiledVariable, CompiledType as Type } from "../../../lib/wasm/stepladder.js";
import type { Heap } from "./heap.ts";
import { Block } from "./lists.ts";
import { type Extent, Watcher } from "./watches.ts";

/** A variable in scope. A local is shown from its first store, or once its declaration has been passed. */
export class Variable extends Watcher {
  /** What the recording last said of it. */
  shown: string | undefined;
  readonly #type: Type;

  constructor(
    private readonly heap: Heap,
    readonly declared: CompiledVariable,
    readonly address: number,
    private readonly onValue: (variable: Variable) => void,
  ) {
    super();
    this.#type = heap.type(declared.of);
    heap.watches.add(this, address, address + (declared.indirect === undefined ? this.#type.size : 4));
  }

  #show(value: string): void {
    this.shown = value;
    this.onValue(this);
  }

  /** Whether a destructor that is called on this address ends it. */
  holds(address: number): boolean {
    return this.declared.indirect === undefined && this.address <= address && address < this.address + this.#type.size;
  }

  /** It has been declared, and nothing has been stored in it. `frame` holds the lengths of an array that has no fixed ones. */
  showUnset(frame: number): void {
    if (this.declared.indirect !== undefined) this.update();
    else if (this.heap.isPlain(this.#type)) this.#show("?");
    else if (this.heap.shapeOf(this.#type).lengths.length > 0) this.#showArray([], frame);
  }

  #showArray(stores?: Extent[], frame?: number): void {
    const block = new Block(this.heap, this.address, this.heap.shapeOf(this.#type, frame)).open(stores);
    this.parts.set(this.address, block);
    block.onRemade = () => this.#show(`#${block.id}`);
    block.onRemade();
  }

  /** With no stores, it is taken to be set, as a global or a parameter is. */
  update(stores?: Extent[]): void {
    const { heap, address } = this;
    const type = this.#type;
    if (this.declared.indirect !== undefined) {
      const target = heap.memory.word(address) + this.declared.indirect;
      for (const old of this.parts.keys()) heap.watches.dropPart(this, old);
      if (heap.isPlain(type)) heap.watches.follow(this, address, target, target + type.size);
      this.#show((heap.isPlain(type) ? undefined : heap.find(type, target)) ?? heap.value(type, target, this));
    } else if (!this.parts.has(address)) {
      if (type.form.kind === "array") this.#showArray(stores);
      else this.#show(heap.value(type, address, this));
      // An object records its own changes.
      if (!heap.isPlain(type)) for (const span of this.spans) heap.watches.remove(span);
    }
  }
}

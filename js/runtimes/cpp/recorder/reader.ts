// What an object of the recording may ask of the heap that made it.
import type { CompiledType as Type } from "../../../lib/wasm/stepladder.js";
import type { Memory } from "../memory.ts";
import type { Tape } from "./tape.ts";
import type { Watcher, Watches } from "./watches.ts";

export interface Reader {
  readonly memory: Memory;
  readonly tape: Tape;
  readonly watches: Watches;
  type(index: number): Type;
  isPlain(type: Type): boolean;
  shapeOf(type: Type): { lengths: number[]; item: Type };
  value(type: Type, address: number, owner: Watcher): string;
  copy(type: Type, address: number, owner: Watcher): string;
  items(type: Type, address: number, owner: Watcher): string[] | undefined;
}

// Turns the hooks of an instrumented program into a recording.
import type { CompiledFunction, CompiledLayout, CompiledVariable } from "../../../lib/wasm/stepladder.js";
import type { RunError } from "../../runtime.ts";
import type { Memory } from "../memory.ts";
import { Heap, shownName } from "./heap.ts";
import { escaped, Tape } from "./tape.ts";
import { Variable } from "./variable.ts";

interface Frame {
  function: CompiledFunction;
  base: number;
  line: number;
  scope: number;
  /** Whether a loop's head has been passed: since the last stop, and earlier in this step. */
  isTurning: boolean;
  hasTurned: boolean;
  /** Those in scope. */
  variables: Map<CompiledVariable, Variable>;
}

export class Recorder {
  readonly #tape: Tape;
  readonly #heap: Heap;
  readonly #frames: Frame[] = [];
  #hasGlobals = false;

  /** `bareLines` hold only braces. They are no steps, so that a call ends on its `return`. */
  constructor(
    private readonly layout: CompiledLayout,
    private readonly bareLines: Set<number>,
    memory: Memory,
    steps: number,
  ) {
    this.#tape = new Tape(steps);
    this.#heap = new Heap(memory, this.#tape, layout.types);
  }

  #showGlobals(): void {
    this.#hasGlobals = true;
    for (const declared of this.layout.globals) {
      const set = (value?: string): void => this.#tape.write(`G ${declared.line} ${shownName(declared.name)} ${value}`);
      const { place } = declared;
      if (place.kind === "constant") set(place.at);
      if (place.kind === "address") new Variable(this.#heap, declared, place.at, ({ shown }) => set(shown)).update();
    }
  }

  /** Sets a name to the value of the innermost variable that has it. */
  #showName(frame: Frame, depth: number, name: string): void {
    let value = "_";
    for (const [declared, { shown }] of frame.variables) if (declared.name === name && shown) value = shown;
    this.#tape.write(`${depth === this.#frames.length ? "V" : `U ${depth}`} ${shownName(name)} ${value}`);
  }

  #declare(frame: Frame, declared: CompiledVariable, address: number): Variable {
    const depth = this.#frames.length;
    const variable = new Variable(this.#heap, declared, address, () => this.#showName(frame, depth, declared.name));
    this.#heap.watches.drop(frame.variables.get(declared));
    frame.variables.set(declared, variable);
    if (declared.isParameter) variable.update();
    return variable;
  }

  #enterScope(frame: Frame, scope: number): void {
    frame.scope = scope;
    for (const declared of frame.function.variables) {
      const { scopes, place, name } = declared;
      const variable = frame.variables.get(declared);
      if (scopes[0] <= scope && scope < scopes[1]) {
        if (!variable && place.kind === "frame") this.#declare(frame, declared, frame.base + place.at);
      } else if (variable) {
        this.#heap.watches.drop(variable);
        frame.variables.delete(declared);
        if (variable.shown) this.#showName(frame, this.#frames.length, name);
      }
    }
  }

  enter(index: number, base: number): void {
    const called = this.layout.functions[index];
    if (!called) return;
    this.#heap.watches.flush();
    this.#tape.step(`C ${called.line} ${shownName(called.name)}`);
    const frame: Frame = {
      function: called,
      base,
      line: 0,
      scope: 0,
      isTurning: false,
      hasTurned: false,
      variables: new Map(),
    };
    this.#frames.push(frame);
    if (!this.#hasGlobals) this.#showGlobals();
    this.#enterScope(frame, 0);
  }

  bind(index: number, address: number): void {
    const frame = this.#frames.at(-1);
    const declared = frame?.function.variables[index];
    if (!frame || !declared) return;
    const variable = this.#declare(frame, declared, address);
    if (!declared.isParameter) variable.showUnset(frame.base);
  }

  turn(): void {
    const frame = this.#frames.at(-1);
    if (frame) frame.isTurning = true;
  }

  line(line: number, scope: number): void {
    const frame = this.#frames.at(-1);
    if (!frame) return;
    this.#heap.watches.flush();
    if (this.bareLines.has(line)) return;
    // A loop that lies on one line takes a step for each turn.
    const isNewLine = line !== frame.line;
    if (isNewLine || (frame.isTurning && frame.hasTurned)) this.#tape.step(`L ${line}`);
    frame.hasTurned = frame.isTurning || (frame.hasTurned && !isNewLine);
    frame.isTurning = false;
    frame.line = line;
    if (scope !== frame.scope) this.#enterScope(frame, scope);
    for (const variable of frame.variables.values()) {
      if (!variable.shown && variable.declared.line < line) variable.showUnset(frame.base);
    }
  }

  /** What a destructor does to a variable is not a change that the program made. */
  destroy(address: number): void {
    for (const variable of this.#frames.at(-1)?.variables.values() ?? []) {
      if (!variable.holds(address)) continue;
      this.#heap.watches.flush();
      this.#heap.watches.drop(variable);
    }
  }

  leave(bits: bigint): void {
    this.#heap.watches.flush();
    const frame = this.#frames.pop();
    if (!frame) return;
    for (const variable of frame.variables.values()) this.#heap.watches.drop(variable);
    const { form, size } = this.#heap.type(frame.function.result ?? 0);
    let value = "";
    if (form.kind === "bool") value = bits & 1n ? " t" : " f";
    if (form.kind === "integer" && size <= 8)
      value = ` ${(form.signed ? BigInt.asIntN : BigInt.asUintN)(8 * size, bits)}`;
    this.#tape.step(`R${value}`);
  }

  store(address: number, size: number): void {
    this.#heap.watches.store(address, size);
  }

  allocated(address: number, size: number): void {
    this.#heap.allocated(address, size);
  }

  freed(address: number): void {
    this.#heap.freed(address);
  }

  calling(): void {
    this.#tape.write("I");
  }

  printed(text: string): void {
    if (this.#hasGlobals) this.#tape.write(`O "${escaped(text)}`);
  }

  warn(words: string): void {
    if (this.#frames.length > 0) this.#tape.write(`W ${words}`);
  }

  /** `exit` runs the destructors of the globals, so stores since the last hook count only before a crash. */
  finish(end: "whole" | "cut" | RunError): Uint8Array {
    if (typeof end === "string") return this.#tape.finish(end === "cut" ? "!" : undefined);
    try {
      this.#heap.watches.flush();
    } catch {
      return this.#tape.finish("!");
    }
    return this.#tape.finish(`X ${escaped(end.name)} "${escaped(end.message)}`);
  }
}

// Pyodide, inside the worker. Every run starts from a copy of its memory, so nothing is left of the one before.
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Compiled, EngineJob, Entry } from "../engine.ts";
import { type Files, textOf } from "../files.ts";
import { printed } from "../output.ts";
import { type Execution, MOST_MEMORY, type RunError } from "../runtime.ts";
import { Seal } from "./seal.ts";
import { type FileSystem, FOLDER, Reply, System } from "./system.ts";
import { Watch } from "./watch.ts";

/** The learner's program, its recorded form, and our listing. */
const MOST_IMAGES = 3;

interface Settings {
  instantiateWasm(imports: { env: Record<string, unknown> }, done: unknown): unknown;
}

/** What Pyodide's two scripts export, and where they are led to believe that the other files lie. */
export interface Scripts {
  loadPyodide: typeof loadPyodide;
  createModule(settings: Settings): unknown;
  indexURL: string;
}

/** What is used of Emscripten's module. */
interface Module {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  __Py_emscripten_signal_clock: number;
  _PyRun_SimpleString(code: number): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _sbrk(growth: number): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
}

/** The interpreter's memory between two calls, when its stack is empty. */
class Image {
  readonly #parts: [start: number, bytes: Uint8Array][];
  readonly #stackPointer: number;

  constructor(private readonly module: Module) {
    const part = (start: number, end: number): [number, Uint8Array] => [start, module.HEAPU8.slice(start, end)];
    this.#stackPointer = module.stackSave();
    this.#parts = [part(0, module._emscripten_stack_get_end()), part(this.#stackPointer, module._sbrk(0))];
  }

  restore(): void {
    for (const [start, bytes] of this.#parts) this.module.HEAPU8.set(bytes, start);
    this.module.stackRestore(this.#stackPointer);
  }
}

/** Pyodide has no setting for this. A refusal to grow reaches the program as a MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** Pyodide would free its proxies at some later time, in a memory that has since been replaced. */
function forgoFinalizers(): void {
  class Idle {
    register(): void {}
    unregister(): void {}
  }
  Object.assign(globalThis, { FinalizationRegistry: Idle });
}

const asLimit = (error: unknown): RunError => ({ name: "runtime", message: (error as Error).message });

type Outcome = Pick<Execution, "ending" | "error" | "notes" | "returned" | "busiestLine">;

export class Interpreter {
  readonly #module: Module;
  readonly #system: System;
  /** With no program loaded. */
  #blank: Image;
  #hasRecorder = false;
  /** With a program compiled and its modules imported. The latest used is last. */
  readonly #images = new Map<string, Image>();

  private constructor(private readonly python: PyodideAPI) {
    this.#module = (python as unknown as { _module: Module })._module;
    this.#system = new System(python.FS as unknown as FileSystem);
    this.#system.reset("");
    python.runPython(`import sys; sys.path.append("${FOLDER}"); import harness`);
    this.#blank = new Image(this.#module);
  }

  static async start(files: Files, load: () => Promise<Scripts>): Promise<Interpreter> {
    limitMemory();
    forgoFinalizers();
    const { loadPyodide, createModule, indexURL } = await load();
    const seal = new Seal();
    const createSealed = (settings: Settings): unknown => {
      const { instantiateWasm } = settings;
      settings.instantiateWasm = (imports, done) => {
        seal.fit(imports.env);
        return instantiateWasm(imports, done);
      };
      return createModule(settings);
    };
    const python = await loadPyodide({
      indexURL,
      createPyodideModule: createSealed as never,
      lockFileContents: textOf(files, "pyodide-lock.json"),
      jsglobals: Object.create(null),
      // A fixed hash seed makes a set's order the same in a replaced worker.
      env: { PYTHONHASHSEED: "0" },
    });
    python.FS.mkdirTree(FOLDER);
    for (const [name, bytes] of Object.entries(files)) {
      if (name.endsWith(".py")) python.FS.writeFile(`${FOLDER}/${name}`, bytes);
    }
    const interpreter = new Interpreter(python);
    seal.isClosed = true;
    return interpreter;
  }

  /** Calls a function of harness.py, and returns its reply if it gives one. */
  #call(name: string, ...args: (string | number)[]): unknown {
    const code = `harness.${name}(${args.map((each) => JSON.stringify(each))})`;
    try {
      if (this.#module._PyRun_SimpleString(this.#module.stringToNewUTF8(code)) === 0) return undefined;
    } catch (error) {
      if (error instanceof Reply) return JSON.parse(error.json);
      throw error;
    }
    throw new Error(this.#system.stderr.text.trim().split("\n").at(-1));
  }

  #startFrom(image: Image, input = ""): void {
    image.restore();
    this.#system.reset(input);
  }

  #imageOf(code: string, isRecorded: boolean): Image {
    if (isRecorded && !this.#hasRecorder) {
      this.#startFrom(this.#blank);
      this.#call("load_recorder");
      this.#blank = new Image(this.#module);
      this.#hasRecorder = true;
    }
    const key = `${isRecorded} ${code}`;
    let image = this.#images.get(key);
    if (!image) {
      this.#startFrom(this.#blank);
      this.#call("load", code, Number(isRecorded));
      image = new Image(this.#module);
    }
    this.#images.delete(key);
    this.#images.set(key, image);
    for (const old of [...this.#images.keys()].slice(0, -MOST_IMAGES)) this.#images.delete(old);
    return image;
  }

  compile(code: string, header: number): Compiled {
    try {
      this.#startFrom(this.#blank);
      return this.#call("examine", code, header) as Compiled;
    } catch (error) {
      return { errors: [], notes: [], hasSolution: false, unsupported: asLimit(error) };
    }
  }

  load(code: string, isRecorded: boolean): void {
    try {
      this.#imageOf(code, isRecorded);
    } catch {
      // The run meets the same error, and reports it.
    }
  }

  run({ input, before = "", steps = 0, seconds, lacksFiles }: EngineJob, code: string, entry: Entry): Execution {
    const module = this.#module;
    const system = this.#system;
    const lookAtNextTick = (): void => {
      module.HEAP32[module.__Py_emscripten_signal_clock >> 2] = 0;
    };
    const calls = entry === "solution" ? [before, input].filter(Boolean) : [];
    let start = performance.now();
    let outcome: Outcome;
    try {
      this.#startFrom(this.#imageOf(code, steps > 0), entry === "main" ? input : "");
      this.python.setInterruptBuffer(new Watch(seconds, lookAtNextTick) as never);
      lookAtNextTick();
      start = performance.now();
      outcome = this.#call("run", steps, Number(lacksFiles ?? 0), ...calls) as Outcome;
    } catch (error) {
      outcome = { ending: "unsupported", error: asLimit(error), notes: [] };
    }
    const ms = performance.now() - start;
    const { stdout, stderr, readInput, recording } = system;
    const output = printed(stdout, stderr, outcome.ending === "exit");
    return { ...outcome, ...output, notes: [...outcome.notes, ...output.notes], faults: [], ms, readInput, recording };
  }
}

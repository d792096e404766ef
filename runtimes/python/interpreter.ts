// Pyodide, inside the worker. harness.py does what can be done from Python.
import type { PyodideAPI } from "pyodide";
import type { Compiled, Entry } from "../engine.ts";
import type { Files } from "../files.ts";
import { printed, Stream } from "../output.ts";
import { type Job, MOST_MEMORY, type Run } from "../runtime.ts";
import type { Loader } from "../worker.ts";

const FOLDER = "/stepladder";
const SIGINT = 2;
/** The gap also keeps a signal from interrupting the handler of the one before. */
const LOOKS_PER_CLOCK = 17;

/** Pyodide has no setting for this. A refusal to grow reaches the program as a MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** Stands in for the shared buffer that Python polls for signals, which a page that is not isolated cannot have. */
class Watch {
  looks = 0;
  deadline = Infinity;

  get 0(): number {
    return ++this.looks % LOOKS_PER_CLOCK === 0 && performance.now() > this.deadline ? SIGINT : 0;
  }

  set 0(_: number) {}
}

type Outcome = Pick<Run, "ending" | "error" | "notes" | "readInput" | "returned">;

export class Interpreter {
  #stdout = new Stream();
  #stderr = new Stream();

  private constructor(private readonly python: PyodideAPI) {
    const into = (stream: () => Stream) => ({
      write(bytes: Uint8Array): number {
        stream().write(bytes);
        return bytes.length;
      },
    });
    python.setStdin({ stdin: () => null });
    python.setStdout(into(() => this.#stdout));
    python.setStderr(into(() => this.#stderr));
    // The harness keeps copies of the streams, so it comes after them.
    python.runPython(`import sys; sys.path.append("${FOLDER}"); import harness`);
  }

  static async start(loader: Loader, files: Files): Promise<Interpreter> {
    limitMemory();
    // A fixed hash seed makes a set's order the same in a replaced worker.
    const python = await loader.pyodide(files, { jsglobals: Object.create(null), env: { PYTHONHASHSEED: "0" } });
    python.FS.mkdirTree(FOLDER);
    for (const [name, bytes] of Object.entries(files)) {
      if (name.endsWith(".py")) python.FS.writeFile(`${FOLDER}/${name}`, bytes);
    }
    return new Interpreter(python);
  }

  #ask(name: string, ...args: unknown[]): unknown {
    return JSON.parse(this.python.runPython(`harness.${name}`)(...args));
  }

  compile(code: string, header: number): Compiled {
    return this.#ask("examine", code, header) as Compiled;
  }

  run({ input, before, steps = 0, seconds }: Job, code: string, entry: Entry): Run {
    this.#stdout = new Stream();
    this.#stderr = new Stream();
    const watch = new Watch();
    const start = performance.now();
    watch.deadline = start + seconds * 1000;
    const watching = (on: boolean): void => this.python.setInterruptBuffer((on ? watch : undefined) as never);
    const outcome = this.#ask("run", code, entry, input, before, steps, watching) as Outcome;
    const output = printed(this.#stdout, this.#stderr, outcome.ending === "exit");
    return {
      ...outcome,
      ...output,
      notes: [...outcome.notes, ...output.notes],
      faults: [],
      ms: performance.now() - start,
      recording: steps ? this.#takeRecording() : undefined,
    };
  }

  #takeRecording(): Uint8Array {
    const bytes = this.python.FS.readFile(`${FOLDER}/recording`);
    this.python.FS.unlink(`${FOLDER}/recording`);
    return bytes;
  }
}

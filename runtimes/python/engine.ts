import type { Compiled, Engine, Entry } from "../engine.ts";
import { type Host, Remote } from "../remote.ts";
import type { Job, Run } from "../runtime.ts";
import { asCompiled } from "../untrusted.ts";

/** Python, on Pyodide in a worker. Every job carries the code, so a new worker needs nothing more. */
export class PythonEngine implements Engine {
  readonly #worker: Remote;
  #code = "";

  constructor(host: Host) {
    this.#worker = new Remote(host, async (signal) => ({
      method: "startPython",
      args: [await host.files("python", signal)],
    }));
  }

  async compile(code: string, header: number): Promise<Compiled> {
    this.#code = code;
    return asCompiled(await this.#worker.call("compilePython", code, header));
  }

  run(job: Job, entry: Entry): Promise<Run> {
    return this.#worker.attempt("runPython", job, job.listing ?? this.#code, entry);
  }

  cancel(): void {
    this.#worker.end();
  }
}

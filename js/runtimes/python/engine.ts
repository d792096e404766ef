import type { Compiled, Engine, Entry } from "../engine.ts";
import { type Host, Remote } from "../remote.ts";
import type { Execution, Job } from "../runtime.ts";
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

  async run(job: Job, entry: Entry): Promise<Execution> {
    const code = job.listing ?? this.#code;
    // Importing the library can take seconds, which must not count against the job's limit.
    await this.#worker.call("loadPython", code, Boolean(job.steps));
    return this.#worker.attempt("runPython", job, code, entry);
  }

  cancel(): void {
    this.#worker.end();
  }
}

// What a worker does, under Node and in the page alike.
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Entry } from "./engine.ts";
import type { Files } from "./files.ts";
import { Interpreter } from "./python/interpreter.ts";
import type { Request } from "./remote.ts";
import type { Job } from "./runtime.ts";

/** Node loads a runtime from its package, and the page from bytes. */
export interface Loader {
  pyodide(files: Files, options: Parameters<typeof loadPyodide>[0]): Promise<PyodideAPI>;
}

/** Returns the function that answers a request. */
export function serve(loader: Loader): (request: Request) => Promise<unknown> {
  let python: Interpreter;
  const methods: Record<string, (...args: never[]) => unknown> = {
    async startPython(files: Files) {
      python = await Interpreter.start(loader, files);
    },
    compilePython: (code: string, header: number) => python.compile(code, header),
    runPython: (job: Job, code: string, entry: Entry) => python.run(job, code, entry),
  };
  return async ({ method, args }) => {
    try {
      return { value: await methods[method]?.(...(args as never[])) };
    } catch (error) {
      return { failure: String(error) };
    }
  };
}

// The runtimes under Node. A worker thread can be ended. Within it, a program is wasm whose imports reach nothing outside.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { instrumentProgram } from "../../lib/wasm/stepladder.js";
import { ClangEngine } from "../cpp/engine.ts";
import { EngineRuntime } from "../engine.ts";
import { CONTENTS, nameOf } from "../files.ts";
import { JavaRuntime } from "../java/node.ts";
import { PythonEngine } from "../python/engine.ts";
import type { Host } from "../remote.ts";
import type { Language, Runtime } from "../runtime.ts";
import { installed } from "./site.ts";

/** Calls within wasm use this stack too. */
const STACK_MB = 64;
/** For what a program can make JavaScript hold, such as its open files. */
const HEAP_MB = 1024;

const host: Host = {
  async files(pack) {
    const { ours, theirs } = CONTENTS[pack];
    const files = ours.map(async (path) => [nameOf(path), await readFile(new URL(`../${path}`, import.meta.url))]);
    // Clang loads itself from its package. Python's realm can read no file.
    if (pack === "python") {
      const { folder } = installed("pyodide");
      files.push(...theirs.map(async (name) => [name, await readFile(join(folder, name))]));
    }
    return Object.fromEntries(await Promise.all(files));
  },

  async spawn(onReply, onDeath) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), {
      env: {},
      execArgv: [],
      resourceLimits: { stackSizeMb: STACK_MB, maxOldGenerationSizeMb: HEAP_MB },
      // A dying runtime writes to the console, and the command's output must stay its own.
      stdout: true,
      stderr: true,
    });
    worker.stdout.resume();
    worker.stderr.resume();
    worker.on("message", onReply);
    worker.on("error", (error) => onDeath(String(error)));
    worker.on("exit", () => onDeath("The runtime stopped."));
    return { post: (request) => worker.postMessage(request), end: () => void worker.terminate() };
  },
};

/** The library must have been loaded. Call `cancel` when done, or its worker keeps the process alive. */
export function nodeRuntime(language: Language): Runtime {
  if (language === "python") return new EngineRuntime(new PythonEngine(host));
  if (language === "c" || language === "cpp")
    return new EngineRuntime(new ClangEngine(host, language, instrumentProgram));
  return new JavaRuntime();
}

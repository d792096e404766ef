// The runtimes under Node. A worker thread can be ended, but is no sandbox.
import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { instrumentProgram } from "../../lib/wasm/stepladder.js";
import { ClangEngine } from "../cpp/engine.ts";
import { EngineRuntime } from "../engine.ts";
import { CONTENTS, nameOf } from "../files.ts";
import { JavaRuntime } from "../java/node.ts";
import { PythonEngine } from "../python/engine.ts";
import type { Host } from "../remote.ts";
import type { Language, Runtime } from "../runtime.ts";

/** Calls within wasm use this stack too. */
const STACK_MB = 64;

const host: Host = {
  async files(pack) {
    const read = async (path: string) => [nameOf(path), await readFile(new URL(`../${path}`, import.meta.url))];
    return Object.fromEntries(await Promise.all(CONTENTS[pack].ours.map(read)));
  },

  async spawn(onReply, onDeath) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), {
      env: {},
      execArgv: [],
      resourceLimits: { stackSizeMb: STACK_MB },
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

// The sandbox's worker. It can reach no host, so the runtimes are led to believe that their bytes come from one.
import { type Files, nameOf, textOf } from "../files.ts";
import { Interpreter, type Scripts } from "../python/interpreter.ts";
import { serve } from "../worker.ts";

const NOWHERE = "https://runtimes.invalid/";

async function importFrom<Module>(files: Files, name: string): Promise<Module> {
  globalThis.fetch = async (url) => {
    const wanted = nameOf(String(url));
    const bytes = files[wanted] as Uint8Array<ArrayBuffer> | undefined;
    if (!bytes) throw new TypeError("There is no network here.");
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  // No path can be resolved against a blob's URL.
  const script = textOf(files, name).replaceAll("import.meta.url", JSON.stringify(NOWHERE));
  return import(/* @vite-ignore */ URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

async function loadScripts(files: Files): Promise<Scripts> {
  // Pyodide refuses a classic worker, which it knows by this function, and an opaque origin can start no other kind.
  Object.assign(globalThis, { importScripts: undefined });
  const { loadPyodide } = await importFrom<typeof import("pyodide")>(files, "pyodide.mjs");
  const { default: createModule } = await importFrom<{ default: never }>(files, "pyodide.asm.mjs");
  return { loadPyodide, createModule, indexURL: NOWHERE };
}

let python: Interpreter;

const answer = serve({
  python: {
    async startPython(files: Files) {
      python = await Interpreter.start(files, () => loadScripts(files));
    },
    compilePython: (...args: Parameters<Interpreter["compile"]>) => python.compile(...args),
    loadPython: (code: string, isRecorded: boolean) => python.load(code, isRecorded),
    runPython: (...args: Parameters<Interpreter["run"]>) => python.run(...args),
  },
  clang: (files) => importFrom(files, "bundle.js"),
});

globalThis.onmessage = ({ ports: [port] }) => {
  if (port) port.onmessage = async ({ data }) => port.postMessage(await answer(data));
};

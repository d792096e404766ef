// Python under Node, in a realm that has only the language's own globals and can make no new code.
// No object or function of Node's may go in, since any one leads to all the others: only numbers, text and copied bytes.
import { readFile } from "node:fs/promises";
import vm from "node:vm";
import { type Files, textOf } from "../../files.ts";
import type { Methods } from "../../worker.ts";
import type * as Guest from "./guest.ts";

/** Turns one of Pyodide's modules into an expression for one export. Even a failed `import()` would let in an error of Node's. */
function asScript(module: string, exported: RegExp): string {
  const body = module
    .replaceAll("import.meta.url", '"/"')
    .replace(/\bimport\(/g, "Promise.reject(")
    .replace(exported, ";return $1;");
  return `(() => {"use strict";${body}\n})()`;
}

async function startGuest(files: Files): Promise<typeof Guest> {
  // An ordinary global object is much faster. Node 21 and early 22 cannot make one.
  const global = vm.constants?.DONT_CONTEXTIFY ?? Object.create(null);
  const realm = vm.createContext(global, { codeGeneration: { strings: false } });
  const evaluate = (script: string) => vm.runInContext(script, realm);
  // Node implements these two.
  evaluate("delete WebAssembly.compileStreaming; delete WebAssembly.instantiateStreaming");
  const guest: typeof Guest = evaluate(`${await readFile(new URL("bundled-guest.js", import.meta.url))};guest`);
  for (const [name, bytes] of Object.entries(files)) guest.addFile(name, bytes.length).set(bytes);
  await guest.start(
    evaluate(asScript(textOf(files, "pyodide.mjs"), /export\s*\{[^}]*?([\w$]+) as loadPyodide[^}]*\}/)),
    evaluate(asScript(textOf(files, "pyodide.asm.mjs"), /export default ([\w$]+)/)),
  );
  return guest;
}

export function pythonInRealm(): Methods {
  let guest: typeof Guest;
  return {
    async startPython(files: Files) {
      guest = await startGuest(files);
    },
    compilePython: (...args: unknown[]) => structuredClone(guest.compile(JSON.stringify(args))),
    loadPython: (code: string, isRecorded: boolean) => void guest.load(code, isRecorded),
    runPython: (...args: unknown[]) => structuredClone(guest.run(JSON.stringify(args))),
  };
}

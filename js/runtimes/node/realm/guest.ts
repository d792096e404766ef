// All of ours that runs inside the realm. The build bundles it into one script.
import type { Files } from "../../files.ts";
import { Interpreter, type Scripts } from "../../python/interpreter.ts";
import { addGlobals } from "./globals.ts";

const files: Files = {};
let python: Interpreter;

addGlobals(files);

/** Returns the bytes for the host to fill. */
export function addFile(name: string, length: number): Uint8Array {
  files[name] = new Uint8Array(length);
  return files[name];
}

export async function start(loadPyodide: Scripts["loadPyodide"], createModule: Scripts["createModule"]): Promise<void> {
  python = await Interpreter.start(files, async () => ({ loadPyodide, createModule, indexURL: "/" }));
}

export const compile = (json: string): unknown =>
  python.compile(...(JSON.parse(json) as Parameters<Interpreter["compile"]>));
export const load = (code: string, isRecorded: boolean): void => python.load(code, isRecorded);
export const run = (json: string): unknown => python.run(...(JSON.parse(json) as Parameters<Interpreter["run"]>));

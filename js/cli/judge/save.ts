import { readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Kind } from "../../lib/wasm/stepladder.js";

/** Whether `file` exists with exactly this text, so that writing it again would lose nothing. */
export function holds(file: string, text: string): boolean {
  try {
    return statSync(file).size === Buffer.byteLength(text) && readFileSync(file, "utf8") === text;
  } catch {
    return false;
  }
}

function saveIn(folder: string, kind: Kind, text: string): string | undefined {
  for (let copy = 1; ; copy++) {
    const file = join(folder, `counterexample-${kind}${copy > 1 ? `-${copy}` : ""}.txt`);
    try {
      if (!holds(file, text)) writeFileSync(file, text, { flag: "wx" });
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") return undefined;
    }
  }
}

/** Saves a counterexample under a name that is not taken: here, or else in the temporary folder. */
export function saveCounterexample(kind: Kind, text: string): string | undefined {
  return saveIn(".", kind, text) ?? saveIn(tmpdir(), kind, text);
}

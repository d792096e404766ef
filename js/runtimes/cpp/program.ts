// A program as the compiler hands it to the runner.
import type { CompiledLayout } from "../../lib/wasm/stepladder.js";

/** `fast` is optimised, and has no hooks. */
export type Build = "counting" | "recording" | "fast";

export interface Program {
  code: string;
  rewritten: string;
  layout: CompiledLayout;
  builds: Partial<Record<Build, Uint8Array>>;
}

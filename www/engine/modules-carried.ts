// Stands in for modules.ts in the player's bundle, which carries the full module and can count on no address.
import carried from "virtual:carried-engine";
import * as wasm from "../../js/lib/wasm/stepladder.js";
import type { FullWasm, Loaded } from "./modules.ts";

export const isSingleFile = (): boolean => true;

export async function loadFull(): Promise<Loaded<FullWasm>> {
  const text = atob(carried);
  const zipped = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) zipped[at] = text.charCodeAt(at);
  const bytes = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  await wasm.default({ module_or_path: module });
  return { wasm, module };
}

export const loadCore = loadFull;

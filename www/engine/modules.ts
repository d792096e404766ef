// The two wasm modules: the core that the first answer needs, and the full one, which has every export.
import * as core from "../../js/lib/wasm/core.js";
import coreUrl from "../../js/lib/wasm/core_bg.wasm?url";
import type * as full from "../../js/lib/wasm/stepladder.js";
import fullUrl from "../../js/lib/wasm/stepladder_bg.wasm?url";

export type Wasm = typeof core;
export type FullWasm = typeof full;

export interface Loaded<W = Wasm> {
  wasm: W;
  /** What a worker starts its own instance from. */
  module: WebAssembly.Module;
}

/** The engine did not arrive whole, which is no fault of the browser. */
export class FetchError extends Error {}

/** The single file carries the full module, since a page opened from disk can fetch nothing. */
const inline = (): string | null | undefined => document.getElementById("wasm")?.textContent;

export const isSingleFile = (): boolean => document.getElementById("wasm") !== null;

async function compile(url: string): Promise<WebAssembly.Module> {
  const carried = inline();
  if (carried) return WebAssembly.compile(Uint8Array.from(atob(carried), (byte) => byte.charCodeAt(0)));
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    throw new FetchError(String(cause));
  }
}

async function start<W extends Pick<Wasm, "default">>(glue: W | Promise<W>, url: string): Promise<Loaded<W>> {
  const [wasm, module] = await Promise.all([glue, compile(url)]);
  await wasm.default({ module_or_path: module });
  return { wasm, module };
}

export const loadFull = (): Promise<Loaded<FullWasm>> => start(import("../../js/lib/wasm/stepladder.js"), fullUrl);
export const loadCore = (): Promise<Loaded> => start(core, coreUrl);

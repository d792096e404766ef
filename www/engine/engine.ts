// The page's own wasm instance, and its recovery from a trap.
import { call, load } from "../../lib/engine.ts";
import { isInputError } from "../../lib/errors.ts";
import wasmUrl from "../../lib/wasm/stepladder_bg.wasm?url";
import { t } from "../messages/common.ts";
import { notify, notifyError } from "../state/notices.ts";

/** Traps this close together have one cause, and recovering again would only loop. */
const SAME_TRAP_MS = 1500;
const MOST_RECOVERIES = 2;

let compiled: WebAssembly.Module | undefined;
let lastTrap = -Infinity;
let recoveries = 0;
let instance = 0;

/** Each is called after a trap, to make its wasm objects again. `again` means that the last recovery did not hold. */
export const afterTrap = new Set<(again: boolean) => void>();

async function wasmBytes(): Promise<BufferSource> {
  // The single file carries its wasm, since a page opened from disk can fetch nothing.
  const inline = document.getElementById("wasm")?.textContent;
  if (inline) return Uint8Array.from(atob(inline), (byte) => byte.charCodeAt(0));
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  return response.arrayBuffer();
}

export async function loadEngine(): Promise<void> {
  const module = await WebAssembly.compile(await wasmBytes());
  compiled = module;
  await load(() => module);
}

export const compiledModule = (): WebAssembly.Module | undefined => compiled;

/** Changes with each trap. A wasm object from an earlier instance must not be used. */
export const instanceNumber = (): number => instance;

function recover(): void {
  instance++;
  recoveries = performance.now() - lastTrap < SAME_TRAP_MS ? recoveries + 1 : 0;
  lastTrap = performance.now();
  queueMicrotask(() => {
    notify(t.value.recovered);
    if (recoveries < MOST_RECOVERIES) for (const rebuild of afterTrap) rebuild(recoveries > 0);
  });
}

/** Calls into wasm, and throws what it throws. */
export function engine<T>(work: () => T): T {
  try {
    return call(work);
  } catch (error) {
    if (!isInputError(error)) recover();
    throw error;
  }
}

/** Calls into wasm. A failure becomes a notice, and `undefined`. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return engine(work);
  } catch (error) {
    if (isInputError(error)) notifyError(error);
    return undefined;
  }
}

// The wasm instance, and the objects that the library keeps in it.
import { isInputError } from "./errors.ts";
import instantiate, { __wbg_reset_state, type InitInput } from "./wasm/stepladder.js";

interface Handle {
  free(): void;
}

/**
 * What is kept when a new handle is made. The largest trace at the contest's size is 40 MB, so two of them can be
 * stepped side by side, and three are never held.
 */
const MOST_KEPT = 64;
const MOST_BYTES = 60e6;

let loading: Promise<void> | undefined;
let ready = false;
/** In order of last use. */
const kept = new Map<object, { handle: Handle; bytes: number }>();
let keptBytes = 0;

export function load(source: () => InitInput | Promise<InitInput>): Promise<void> {
  loading ??= instantiate({ module_or_path: source() }).then(
    () => {
      ready = true;
    },
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** Calls into wasm. A trap leaves the instance broken, so the next call gets a new one. */
export function call<T>(work: () => T): T {
  if (!ready) throw new Error("Stepladder is not loaded yet. Call `await init()` first.");
  try {
    return work();
  } catch (error) {
    if (!isInputError(error)) {
      kept.clear();
      keptBytes = 0;
      __wbg_reset_state();
    }
    throw error;
  }
}

/**
 * The wasm object behind `owner`, made again if it has been dropped. Owners are plain data, so callers never free
 * anything, and wasm memory stays bounded however many puzzles and traces they make. Use the result at once: the next
 * call here may drop it.
 */
export function handleOf<H extends Handle>(owner: object, make: () => H, weigh: (handle: H) => number): H {
  let entry = kept.get(owner);
  if (entry) {
    kept.delete(owner);
  } else {
    makeRoom();
    const handle = make();
    entry = { handle, bytes: weigh(handle) };
    keptBytes += entry.bytes;
  }
  kept.set(owner, entry);
  return entry.handle as H;
}

/** Drops the handles that were used longest ago. */
function makeRoom(): void {
  for (const [owner, { handle, bytes }] of kept) {
    if (kept.size <= MOST_KEPT && keptBytes <= MOST_BYTES) return;
    kept.delete(owner);
    keptBytes -= bytes;
    handle.free();
  }
}

// The wasm instance, and the objects that the library keeps in it.
import { LRUCache } from "lru-cache";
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
const kept = new LRUCache<object, Handle>({
  max: MOST_KEPT,
  // `handleOf` makes room beforehand, since wasm memory never shrinks.
  maxSize: Number.MAX_SAFE_INTEGER,
  // When it is cleared, the instance is broken and nothing may be freed.
  dispose: (handle, _owner, reason) => reason === "evict" && handle.free(),
});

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
  const known = kept.get(owner);
  if (known) return known as H;
  while (kept.calculatedSize > MOST_BYTES) kept.pop();
  const handle = make();
  kept.set(owner, handle, { size: Math.max(1, weigh(handle)) });
  return handle;
}

import { type ReadonlySignal, signal } from "@preact/signals";

/** What a promise gives, and until then nothing, for a computation that cannot wait. */
export function awaited<T>(promise: Promise<T>, failed: (error: unknown) => void): ReadonlySignal<T | undefined> {
  const result = signal<T | undefined>(undefined);
  promise.then((value) => {
    result.value = value;
  }, failed);
  return result;
}

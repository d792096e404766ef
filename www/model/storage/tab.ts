// What one tab keeps across a reload. It is a convenience, so storage that is blocked or damaged gives nothing.
const PREFIX = "stepladder/";

export function readInTab(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/** `undefined` removes the record. */
export function keepInTab(key: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The page goes on with what it holds in memory.
  }
}

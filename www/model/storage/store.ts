// The browser's storage. Each record has a key of its own, so two tabs never write over each other.
import { signal } from "@preact/signals";

export const VERSION = 1;
const PREFIX = "stepladder/";

export type StoreFault = "blocked" | "full" | "corrupt";
type Revive<T> = (record: Record<string, unknown>) => T | undefined;

/** Where the browser grants this, it does not clear the shelf to make room or after a long absence. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

export class Store {
  /** Rises when this tab or another changes what is stored. */
  readonly changes = signal(0);
  /** What is wrong with the storage at present. */
  readonly faults = signal<readonly StoreFault[]>([]);

  constructor() {
    addEventListener("storage", () => this.#changed());
  }

  setFault(fault: StoreFault, holds: boolean): void {
    const known = this.faults.peek();
    if (holds !== known.includes(fault))
      this.faults.value = holds ? [...known, fault] : known.filter((each) => each !== fault);
  }

  keysUnder(folder: string): string[] {
    const keys = this.#guarded((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX + folder)).map((key) => key.slice(PREFIX.length));
  }

  /** A record that cannot be read is reported and left as it is: a newer release may have written it. */
  read<T>(key: string, revive: Revive<T>): T | undefined {
    const text = this.#guarded((storage) => storage.getItem(PREFIX + key));
    if (text === undefined || text === null) return undefined;
    let revived: T | undefined;
    try {
      const record = JSON.parse(text);
      revived = record.version === VERSION ? revive(record) : undefined;
    } catch {
      revived = undefined;
    }
    if (revived === undefined) this.setFault("corrupt", true);
    return revived;
  }

  isFromNewerRelease(key: string): boolean {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}").version > VERSION;
    } catch {
      return false;
    }
  }

  write(key: string, record: object): boolean {
    const written = this.#guarded((storage) => {
      storage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, ...record }));
      return true;
    });
    if (written) this.setFault("full", false);
    this.#changed();
    return written ?? false;
  }

  has(key: string): boolean {
    return this.keysUnder(key).includes(key);
  }

  /** Puts back a record that was removed, unless another tab has written a newer one there. */
  restore(key: string, record: object): boolean {
    return this.has(key) || this.write(key, record);
  }

  /** Tells of what other tabs change in these folders. Gives the way to stop. */
  watch(folders: readonly string[], changed: () => void): () => void {
    const listener = ({ key }: StorageEvent): void => {
      if (key === null || folders.some((folder) => key.startsWith(PREFIX + folder))) changed();
    };
    addEventListener("storage", listener);
    return () => removeEventListener("storage", listener);
  }

  remove(key: string): void {
    this.#guarded((storage) => storage.removeItem(PREFIX + key));
    this.#changed();
  }

  #changed(): void {
    this.changes.value = this.changes.peek() + 1;
  }

  #guarded<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return work(localStorage);
    } catch (error) {
      this.setFault(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked", true);
      return undefined;
    }
  }
}

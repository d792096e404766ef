import type { Store } from "../../model/storage/store.ts";

const FOLDER = "finished/";

export const isFinished = (store: Store | undefined, id: string): boolean => store?.has(FOLDER + id) ?? false;

export function finish(store: Store | undefined, id: string): void {
  store?.write(FOLDER + id, { savedAt: Date.now() });
}

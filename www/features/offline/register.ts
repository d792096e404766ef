import { isSingleFile } from "../../engine/modules.ts";

/** Makes the site work with no network after this visit. The single file needs no help with that. */
export function workOffline(): void {
  if (isSingleFile()) return;
  try {
    // Where service workers are refused, the page still works while there is a network.
    navigator.serviceWorker?.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
  } catch {
    // A sandboxed frame throws on the very mention of them.
  }
}

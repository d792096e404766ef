// Tells the page around a player what the player shows.
import { effect } from "@preact/signals";
import type { Doc } from "../../../js/lib/wasm/stepladder.js";
import type { Page } from "../../ui/page.ts";
import type { Show } from "./show.ts";

/** Returns a way to stop. */
export function dispatchEvents(show: Show, host: Element): () => void {
  let told: { page?: Page; doc?: Doc; step?: bigint } = {};
  let drawn: { page?: Page; doc?: Doc } = {};
  const dispatch = (type: string, detail: object): void => {
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };

  function tell(): void {
    const page = show.shown.peek()?.page;
    if (!page || page.workspace.dragging.value) return;
    const doc = page.workspace.doc.value;
    const edited = drawn.page === page && drawn.doc !== doc;
    drawn = { page, doc };
    if (edited) dispatch("edit", { text: show.text });
    const { step, length } = show;
    if (length === 0n || (told.page === page && told.doc === doc && told.step === step)) return;
    told = { page, doc, step };
    dispatch("step", { step, length });
  }

  return effect(() => {
    const workspace = show.shown.value?.page.workspace;
    [workspace?.doc.value, workspace?.dragging.value, workspace?.player.position.value, workspace?.player.length.value];
    // A listener may change the player, so it runs once this change is whole.
    queueMicrotask(tell);
  });
}

// Keeps the URL's fragment in step with the page, so that a reload loses nothing.
import { effect } from "@preact/signals";
import { autosave } from "../storage/drafts.ts";
import { keepForReload, takeAfterReload } from "../storage/reload.ts";
import { type Doc, fromLink, toLink } from "./doc.ts";
import { notifyError } from "./notices.ts";
import type { Position } from "./position.ts";
import { currentPosition, open, player, stage } from "./workspace.ts";

/** Browsers allow about 100 writes in 30 seconds. A burst goes through at once, and the rest wait their turn. */
const BURST = 30;
const MS_PER_WRITE = 500;
/** Firefox takes no longer URL. */
const LONGEST = 1_000_000;
/** Packing a larger puzzle would make playback stutter. */
const MOST_BYTES_WHILE_PLAYING = 4096;
const SERVED = "#served";

/** What the URL names. A damaged link gives a notice. */
async function readFragment(fragment: string): Promise<{ doc: Doc; position: Position } | undefined> {
  if (fragment.length <= 1) return undefined;
  try {
    // `stepladder open` serves a link that is too long for a command line.
    return fromLink(fragment === SERVED ? await (await fetch("served-link")).text() : fragment);
  } catch (error) {
    notifyError(error);
    return undefined;
  }
}

/** Whether the page may show something other than the address that it came with. */
let changed = false;

export function readAddress(): ReturnType<typeof readFragment> {
  const kept = takeAfterReload();
  changed = kept !== undefined;
  return readFragment(kept ?? location.hash);
}

/** Remembered, so that such a puzzle is not packed and saved again on every step. */
let tooLong: Doc | undefined;

function write(): void {
  const doc = stage.doc.peek();
  if (doc === tooLong) return;
  try {
    const link = toLink(doc, currentPosition());
    tooLong = link.length > LONGEST ? doc : undefined;
    if (tooLong) autosave(doc);
    window.history.replaceState(null, "", tooLong ? location.pathname + location.search : `#${link}`);
  } catch {
    // The address is a convenience: the next change writes it again, and share links never read it.
  }
}

export function keepAddress(): void {
  let paidUntil = -Infinity;
  let waiting = false;
  let started = false;
  effect(() => {
    const { puzzle } = stage.doc.value;
    currentPosition();
    const busy = player.playing.value ? puzzle.length > MOST_BYTES_WHILE_PLAYING : stage.run.value.status === "drawing";
    // Until the user does something, the address stays as it came: a damaged link can still be copied out of it.
    changed ||= started;
    const skip = !changed || busy || waiting;
    started = true;
    if (skip) return;
    const now = performance.now();
    paidUntil = Math.max(paidUntil, now - (player.playing.peek() ? 0 : BURST * MS_PER_WRITE)) + MS_PER_WRITE;
    waiting = true;
    const send = (): void => {
      waiting = false;
      write();
    };
    if (paidUntil <= now) queueMicrotask(send);
    else setTimeout(send, paidUntil - now);
  });
  addEventListener("pagehide", () => {
    if (changed) keepForReload(toLink(stage.doc.peek(), currentPosition()));
  });
  // A write that was waiting may already have replaced the new address.
  addEventListener("hashchange", async ({ newURL }) => {
    const linked = await readFragment(new URL(newURL).hash);
    if (linked) open(linked.doc, linked.position);
  });
}

// Autosave. A tab writes only to drafts that it began, and begins a new one after anything else is opened.
import type { Kind } from "../../lib/wasm/stepladder.js";
import { type Doc, fromLink, toLink } from "../state/doc.ts";
import { START } from "../state/position.ts";
import { entriesIn, newKey } from "./entries.ts";
import { removeRecord, tellOnce, writeRecord } from "./store.ts";

const MOST_DRAFTS = 40;

const ownKeys = new Map<Kind, string>();

export function startNewDraft(kind: Kind): void {
  ownKeys.delete(kind);
}

/** `onlyIfDrafted` is for a change that is not worth a draft of its own, such as another algorithm on an example. */
export function autosave(doc: Doc, { onlyIfDrafted = false } = {}): void {
  const own = ownKeys.get(doc.kind);
  if (!own && onlyIfDrafted) return;
  const link = toLink(doc, START);
  // An equal draft is only dated anew. It may be another tab's, so the next change begins a draft of its own.
  const twin = own ? undefined : entriesIn("draft/").find((draft) => draft.link === link);
  const key = own ?? twin?.key ?? newKey("draft/");
  if (!twin) ownKeys.set(doc.kind, key);
  const saved = writeRecord(key, { name: "", link, savedAt: Date.now() });
  if (saved && !own) for (const old of entriesIn("draft/").slice(MOST_DRAFTS)) removeRecord(old.key);
}

/** The newest draft of each kind of puzzle, newest first. */
export function latestDrafts(): Doc[] {
  const docs: Doc[] = [];
  for (const { link } of entriesIn("draft/")) {
    try {
      const { doc } = fromLink(link);
      if (docs.every(({ kind }) => kind !== doc.kind)) docs.push(doc);
      if (docs.length === 2) break;
    } catch {
      tellOnce("corrupt");
    }
  }
  return docs;
}

// Autosave. A tab writes only to the records that it began.
import type { Doc, Kind } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import type { Draft } from "../history.ts";
import { fromLink, toLink } from "../link.ts";
import { START } from "../position.ts";
import { crowdOut, entriesIn, newKey } from "./entries.ts";
import type { Store } from "./store.ts";

export class Drafts {
  constructor(
    private readonly engine: Engine,
    private readonly store: Store,
  ) {}

  /** What is drawn during a visit is kept apart, so that it neither hides the user's drawings nor crowds them out. */
  save(draft: Draft, doc: Doc, inVisit: boolean): void {
    const { store } = this;
    const [own, folder] = [draft.key, inVisit ? "sketch/" : "draft/"] as const;
    const link = toLink(this.engine, { doc, position: START });
    // An equal record is only dated anew. It may be another tab's, so the next change begins one of its own.
    const twin = own ? undefined : entriesIn(store, folder).find((entry) => entry.link === link);
    const key = own ?? twin?.key ?? newKey(folder);
    if (!twin) draft.key = key;
    const saved = store.write(key, { name: "", link, savedAt: Date.now() });
    if (!saved || own || twin) return;
    const ofKind = entriesIn(store, folder).filter((entry) => entry.link.split("/")[1] === doc.kind);
    crowdOut(store, ofKind);
  }

  /** The newest drawing, of one kind of puzzle or of any. */
  latest(kind?: Kind): Doc | undefined {
    for (const { link } of entriesIn(this.store, "draft/")) {
      try {
        const { doc } = fromLink(this.engine, link);
        if (doc.kind === (kind ?? doc.kind)) return doc;
      } catch {
        this.store.setFault("corrupt", true);
      }
    }
    return undefined;
  }
}

// Starts the full page: what it opens on, and what it keeps.
import { computed } from "@preact/signals";
import type { Doc, Kind } from "../../js/lib/wasm/stepladder.js";
import type { Engine } from "../engine/engine.ts";
import { watchShortcuts } from "../features/help/keyboard.ts";
import { watchIncoming } from "../features/incoming/incoming.tsx";
import { watchPresenting } from "../features/present/present.ts";
import { servedProgram } from "../features/program/index.ts";
import { watchStore } from "../features/shelf/notices.ts";
import { welcome } from "../features/welcome/index.ts";
import { Address } from "../model/address.ts";
import { isLarge, parseDoc } from "../model/doc.ts";
import { START } from "../model/position.ts";
import type { Preferences } from "../model/preferences.ts";
import { Drafts } from "../model/storage/drafts.ts";
import type { Store } from "../model/storage/store.ts";
import type { View } from "../model/view.ts";
import { Workspace } from "../model/workspace.ts";
import { type DocumentPart, Page } from "../ui/page.ts";
import { PARTS } from "./parts.ts";

/** The record of one who has been here, and has stored nothing else. */
const BEEN_HERE = "welcomed";
const FIRST_KIND = Object.keys(PARTS.puzzles)[0] as Kind;

export async function startSession(engine: Engine, preferences: Preferences, store: Store): Promise<Page> {
  const isNew = location.hash.length <= 1 && store.keysUnder("").length === 0;
  const drafts = new Drafts(engine, store);
  const example = (kind: Kind): Doc => parseDoc(engine, kind, PARTS.puzzles[kind].examples[0].text);
  const home = (): View => ({ doc: drafts.latest() ?? example(FIRST_KIND), position: START });
  const partFor = (fragment: string): DocumentPart | undefined =>
    PARTS.documents?.find((part) => part.claims(fragment));
  const address = new Address(engine, {
    home,
    servedProgram: () => servedProgram(home()),
    isDocument: (fragment) => partFor(fragment) !== undefined,
    overflowed: (doc) => drafts.save({}, doc, false),
  });
  const workspace = new Workspace(
    engine,
    { drawingOf: (kind) => drafts.latest(kind) ?? example(kind), save: (...saved) => drafts.save(...saved) },
    await address.read(),
  );
  const page = new Page(workspace, preferences, PARTS, store);
  // Where nothing can be stored, every visit would be the first.
  if (isNew && store.write(BEEN_HERE, {})) page.begin(welcome);
  address.refusal.subscribe((refusal) => refusal && page.notifyError(refusal.error));
  // Wherever the browser moves to is to be seen.
  addEventListener("hashchange", () => {
    page.cover.value = undefined;
  });
  computed(() => page.cover.value?.fragment).subscribe((fragment) => address.hold(fragment, workspace.view()));
  address.keep(workspace);
  workspace.doc.subscribe((doc) => isLarge(doc) && engine.warmUp());
  let opening: unknown;
  address.document.subscribe((at) => {
    opening = at && partFor(at.fragment)?.open(page, [{ text: at.fragment }]);
  });
  watchStore(page, store);
  for (const watch of [watchShortcuts, watchIncoming, watchPresenting]) watch(page);
  // The usual screen must not flash its answer before a document that hides it.
  await opening;
  return page;
}

// Starts the full page: what it opens on, and what it keeps.
import { watchIncoming } from "../share/incoming.ts";
import { latestDrafts } from "../storage/drafts.ts";
import { keepPreferences } from "../storage/preferences.ts";
import { keepAddress, readAddress } from "./address.ts";
import { START } from "./position.ts";
import { watchShortcuts } from "./shortcuts.ts";
import { firstExample, startWorkspace } from "./workspace.ts";

export async function startSession(): Promise<void> {
  keepPreferences();
  const drafts = latestDrafts();
  const linked = await readAddress();
  startWorkspace(linked?.doc ?? drafts[0] ?? firstExample("ladder"), linked?.position ?? START, drafts);
  keepAddress();
  watchShortcuts();
  watchIncoming();
}

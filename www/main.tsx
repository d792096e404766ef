import { render } from "preact";
import { App } from "./app.tsx";
import { Embed, startEmbed } from "./embed.tsx";
import { loadEngine } from "./engine/engine.ts";
import { t } from "./messages/common.ts";
import { workOffline } from "./offline/register.ts";
import { applyPreferences } from "./state/preferences.ts";
import { startSession } from "./state/session.ts";

const root = document.getElementById("app") as HTMLElement;
const query = new URLSearchParams(location.search);

try {
  applyPreferences();
  await loadEngine();
  if (query.has("embed")) {
    render(<Embed {...startEmbed(query)} />, root);
  } else {
    await startSession();
    render(<App />, root);
    workOffline();
  }
} catch (error) {
  root.textContent = t.value.cannotStart(String(error));
}

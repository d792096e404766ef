import "../ui/theme.css";
import "../ui/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { Engine } from "../engine/engine.ts";
import { workOffline } from "../features/offline/register.ts";
import { Preferences } from "../model/preferences.ts";
import { keepPreferences } from "../model/storage/preferences.ts";
import { Store } from "../model/storage/store.ts";
import { PageContext } from "../ui/page.ts";
import { App } from "./app.tsx";
import { PARTS } from "./parts.ts";
import { startSession } from "./session.ts";
import { words } from "./words.ts";

const root = document.getElementById("app") as HTMLElement;
const query = new URLSearchParams(location.search);
const preferences = new Preferences();
const store = query.has("embed") ? undefined : new Store();

if (store) keepPreferences(store, preferences);
effect(() => {
  document.documentElement.lang = preferences.locale.value;
  document.documentElement.dataset.theme = preferences.dark.value ? "dark" : "light";
});

try {
  const engine = await Engine.load();
  if (store) {
    const page = await startSession(engine, preferences, store);
    render(
      <PageContext.Provider value={page}>
        <App />
      </PageContext.Provider>,
      root,
    );
    workOffline();
  } else {
    const { embed } = await import("../features/embed/embed.tsx");
    render(embed(engine, preferences, PARTS, query), root);
  }
} catch (error) {
  root.textContent = words[preferences.locale.value].cannotStart(String(error));
}

import "../ui/theme.css";
import "../ui/controls.css";
import { effect } from "@preact/signals";
import { options, render } from "preact";
import { Engine } from "../engine/engine.ts";
import { FetchError } from "../engine/modules.ts";
import { nextTurn } from "../engine/turn.ts";
import { showManualIfAsked } from "../features/help/manual.ts";
import { workOffline } from "../features/offline/register.ts";
import { welcome } from "../features/welcome/index.ts";
import { Preferences } from "../model/preferences.ts";
import { keepPreferences } from "../model/storage/preferences.ts";
import { Store } from "../model/storage/store.ts";
import { PageContext } from "../ui/page.ts";
import { common } from "../ui/words.ts";
import { App } from "./app.tsx";
import { PARTS } from "./parts.ts";
import { startSession } from "./session.ts";
import { words } from "./words.ts";

/** A shorter wait passes with no word. */
const UNNOTICED_MS = 500;

async function start(root: HTMLElement, preferences: Preferences): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (query.has("embed")) {
    const [engine, { embed }] = await Promise.all([Engine.load(), import("../features/embed/embed.tsx")]);
    render(embed(engine, preferences, PARTS, query), root);
    return;
  }
  const store = new Store();
  keepPreferences(store, preferences);
  const engine = await Engine.load();
  options.debounceRendering = (work) => engine.turns.whenFree(work);
  for (const input of ["keydown", "pointerdown", "click", "paste", "drop"])
    addEventListener(input, () => engine.turns.catchUp(), true);
  const page = await startSession(engine, preferences, store);
  render(
    <PageContext.Provider value={page}>
      <App />
    </PageContext.Provider>,
    root,
  );
  workOffline();
  // The first minute has no jobs, and its own words should come first. A failure is reported by the first job.
  effect(() => {
    if (page.activity.value === welcome) return;
    nextTurn()
      .then(() => engine.workerAddress())
      .catch(() => {});
  });
}

if (!showManualIfAsked() && !document.getElementById("old-browser")) {
  const root = document.getElementById("app") as HTMLElement;
  const preferences = new Preferences();
  effect(() => {
    document.documentElement.lang = preferences.locale.value;
    document.documentElement.dataset.theme = preferences.dark.value ? "dark" : "light";
  });
  const tell = (text: string): void => render(<p class="before-start">{text}</p>, root);
  const slow = setTimeout(() => tell(common[preferences.locale.value].loading), UNNOTICED_MS);
  start(root, preferences)
    .catch((error: unknown) => {
      const { cannotFetch, cannotStart } = words[preferences.locale.value];
      tell(error instanceof FetchError ? cannotFetch(error.message) : cannotStart(String(error)));
    })
    .finally(() => clearTimeout(slow));
}

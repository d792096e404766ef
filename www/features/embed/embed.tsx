// The player as a page of its own, for an iframe. The query holds what the element's attributes would.
import type { JSX } from "preact";
import { SETTINGS, type Settings } from "../../../js/lib/player/stage.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Preferences } from "../../model/preferences.ts";
import type { Parts } from "../../ui/parts.ts";
import { Player } from "./player.tsx";
import { choicesOf, readLoop } from "./settings.ts";
import { Show } from "./show.ts";

function settingsOf(query: URLSearchParams): Settings {
  const given: Settings = Object.fromEntries(SETTINGS.map((name) => [name, query.get(name) ?? undefined]));
  // The address has always ignored a loop that it cannot read.
  const loop = given.loop !== undefined && readLoop(given.loop) ? given.loop : undefined;
  return { ...given, loop, link: `${location.pathname}#${location.hash.slice(1)}` };
}

export function embed(engine: Engine, preferences: Preferences, parts: Parts, query: URLSearchParams): JSX.Element {
  const settings = settingsOf(query);
  preferences.choose(choicesOf(settings));
  const show = new Show(engine, preferences, parts, settings);
  new IntersectionObserver((entries) => show.setInSight(entries.at(-1)?.isIntersecting ?? true)).observe(document.body);
  addEventListener("hashchange", () => show.change("link", settingsOf(query)));
  return (
    <main class="embed">
      <h1 class="unseen">Stepladder</h1>
      <Player show={show} />
    </main>
  );
}

// Puts a player in the element's shadow root, where it and the page around it cannot style each other.
import { effect } from "@preact/signals";
import { render } from "preact";
import type { Settings, Stage } from "../../../js/lib/player/stage.ts";
import type { Engine } from "../../engine/engine.ts";
import { Preferences } from "../../model/preferences.ts";
import type { Parts } from "../../ui/parts.ts";
import { dispatchEvents } from "./events.ts";
import { Player } from "./player.tsx";
import { choicesOf } from "./settings.ts";
import { Show } from "./show.ts";
import "./shadow.css";

/** What all the players of a document have in common. */
interface Shared {
  engine: Engine;
  parts: Parts;
  sheet: CSSStyleSheet;
}

/** Light text means a dark page, whichever way the page came by it. */
function themeAround(probe: Element): "light" | "dark" {
  const [red = 0, green = 0, blue = 0] = (getComputedStyle(probe).backgroundColor.match(/[\d.]+/g) ?? []).map(Number);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.55 ? "dark" : "light";
}

export function mountInShadow(
  { engine, parts, sheet }: Shared,
  root: ShadowRoot,
  first: Settings,
  left?: string,
): Stage {
  const part = (className: string): HTMLElement =>
    root.appendChild(Object.assign(document.createElement("div"), { className }));
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  const [probe, box] = [part("probe"), part("root")];
  const ended = new AbortController();
  const preferences = new Preferences(ended.signal);
  let settings = first;
  const choose = (): void => {
    const { locale, theme = themeAround(probe) } = choicesOf(settings);
    preferences.choose({ locale, theme });
  };
  choose();
  probe.addEventListener("transitionend", choose);

  const show = new Show(engine, preferences, parts, settings, left);
  const stops = [
    dispatchEvents(show, root.host),
    effect(() => {
      box.lang = preferences.locale.value;
      box.dataset.theme = preferences.dark.value ? "dark" : "light";
    }),
  ];
  render(<Player show={show} />, box);

  return {
    run: show,
    change(name, changed) {
      settings = changed;
      choose();
      show.change(name, changed);
    },
    dispose() {
      render(null, box);
      for (const stop of stops) stop();
      show.dispose();
      ended.abort();
    },
  };
}

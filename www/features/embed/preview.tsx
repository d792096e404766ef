// A player within the full page, whose policy allows no frame.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Settings } from "../../../js/lib/player/stage.ts";
import { Preferences } from "../../model/preferences.ts";
import { usePage } from "../../ui/page.ts";
import { Player } from "./player.tsx";
import { choicesOf } from "./settings.ts";
import { Show } from "./show.ts";

/** What the settings leave open is as the page has it. */
export function PlayerPreview({ settings, height }: { settings: Settings; height: string }): JSX.Element {
  const { workspace, preferences, parts } = usePage();
  const [show, setShow] = useState<Show>();
  const { theme = preferences.dark.value ? "dark" : "light" } = choicesOf(settings);
  useLayoutEffect(() => {
    const ended = new AbortController();
    const own = new Preferences(ended.signal);
    own.choose({ locale: preferences.locale.value, theme });
    const made = new Show(workspace.engine, own, parts, settings);
    setShow(made);
    return () => {
      made.dispose();
      ended.abort();
    };
  }, [JSON.stringify(settings), theme]);
  return (
    <div class="themed player-preview" data-theme={theme} style={{ height }}>
      {show?.shown.value || show?.refusal.value ? <Player show={show} /> : null}
    </div>
  );
}

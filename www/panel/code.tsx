import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Language } from "../../lib/wasm/stepladder.js";
import { t as common } from "../messages/common.ts";
import { t } from "../messages/panel.ts";
import { IconButton } from "../parts/icon-button.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { copyText } from "../share/files.ts";
import { codeLanguage, prefer } from "../state/preferences.ts";
import { player, stage } from "../state/workspace.ts";
import { jump } from "../transport/moves.ts";
import { ListingView } from "./listing-view.tsx";
import { LANGUAGES, listing } from "./listings.ts";

function runTo(tag: string): void {
  // Tokens walk inside a check, so that line is reached through one.
  if (tag !== "walk") jump({ line: tag });
  else if (player.innerCount.value > 0 || player.jump({ line: "check" })) player.into();
}

export function Code(): JSX.Element {
  const { kind, options } = stage.doc.value;
  const [name, language, moment] = [PUZZLES[kind].listing(options), codeLanguage.value, player.settled.value];
  const lines = useMemo(() => listing(name, language), [name, language]);
  return (
    <div class="code">
      <div class="row">
        <fieldset class="segments small" aria-label={t.value.language}>
          {(Object.keys(LANGUAGES) as Language[]).map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === language}
              onClick={() => prefer({ language: each })}
            >
              {LANGUAGES[each].name}
            </button>
          ))}
        </fieldset>
        <IconButton
          icon={Copy}
          class="push"
          label={common.value.copy}
          onClick={() => copyText(lines.map(({ text }) => `${text}\n`).join(""))}
        />
      </div>
      <ListingView
        lines={lines}
        lit={moment?.tag}
        variables={moment && PUZZLES[kind].variables(moment, options, language)}
        runTo={runTo}
      />
    </div>
  );
}

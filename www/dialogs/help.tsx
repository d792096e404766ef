import type { JSX } from "preact";
import { t as common } from "../messages/common.ts";
import { t } from "../messages/help.ts";
import { Dialog } from "../parts/dialog.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { letterKeys, prefer } from "../state/preferences.ts";
import { SHORTCUTS } from "../state/shortcuts.ts";
import { stage } from "../state/workspace.ts";

export function HelpDialog(): JSX.Element {
  const puzzle = PUZZLES[stage.doc.value.kind];
  return (
    <Dialog wide title={common.value.help}>
      <p>
        {puzzle.words().task}{" "}
        <a href={puzzle.statementUrl} target="_blank" rel="noreferrer">
          {t.value.statement}
        </a>
      </p>
      <p>
        {puzzle.words().hint} {t.value.pointer}
      </p>
      <h3>{t.value.keysTitle}</h3>
      <p>{t.value.board}</p>
      <dl class="keys">
        {SHORTCUTS.map(({ name, shown }) => (
          <div key={name}>
            <dt>{t.value.keys[name]}</dt>
            <dd>
              {shown.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <label class="tick">
        <input
          type="checkbox"
          checked={letterKeys.value}
          onChange={(event) => prefer({ letterKeys: event.currentTarget.checked })}
        />
        {t.value.letterKeys}
      </label>
    </Dialog>
  );
}

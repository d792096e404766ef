import type { JSX } from "preact";
import { Dialog } from "../../ui/dialog.tsx";
import { usePage } from "../../ui/page.ts";
import { Tick } from "../../ui/tick.tsx";
import { manualAddress } from "./manual.ts";
import { SHORTCUTS } from "./shortcuts.ts";
import { type ShortcutName, words } from "./words.ts";
import "./help.css";

const TRANSLATED = ["learner", "teacher"];

export function HelpDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [{ preferences }, t] = [page, page.say(words)];
  const { task, hint } = page.say(page.puzzle.value.words);
  const isKorean = preferences.locale.value === "ko";
  const rows = Object.entries(SHORTCUTS).map(([name, { shown }]) => [t.keys[name as ShortcutName], shown] as const);
  return (
    <Dialog wide title={title}>
      <p class="guides">
        {Object.entries(t.guides).map(([article, name]) => (
          <a
            key={article}
            href={manualAddress(isKorean && TRANSLATED.includes(article) ? `${article}.ko` : article)}
            target="_blank"
            rel="noopener"
          >
            {name}
          </a>
        ))}
      </p>
      <p>{task}</p>
      <p>
        {hint} {t.pointer}
      </p>
      <h3>{t.keysTitle}</h3>
      <p>
        {t.board} {t.clicker}
      </p>
      <dl class="keys">
        {[...rows, [t.thisList, ["?"]] as const].map(([name, shown]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {shown.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <Tick
        label={t.letterKeys}
        on={preferences.letterKeys.value}
        set={(on) => preferences.choose({ letterKeys: on })}
      />
    </Dialog>
  );
}

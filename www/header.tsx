import { Archive, CircleHelp, GraduationCap, LayoutGrid, Moon, Presentation, Share2, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "./messages/common.ts";
import { IconButton } from "./parts/icon-button.tsx";
import { KINDS } from "./puzzles/index.ts";
import { dark, locale, prefer } from "./state/preferences.ts";
import { present } from "./state/presentation.ts";
import { type DialogName, dialog } from "./state/ui.ts";
import { stage, switchTo } from "./state/workspace.ts";

const opener = (name: DialogName) => (): void => {
  dialog.value = name;
};

export function Header(): JSX.Element {
  const words = t.value;
  const other = locale.value === "ko" ? "en" : "ko";
  return (
    <header class="header">
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 3v18M12 3v18M20 3v18M4 8h8M12 15h8" />
        </svg>
        <span>Stepladder</span>
      </h1>
      <fieldset class="segments" aria-label={words.puzzle}>
        {KINDS.map((kind) => (
          <button key={kind} type="button" aria-pressed={stage.doc.value.kind === kind} onClick={() => switchTo(kind)}>
            {words.kinds[kind]}
          </button>
        ))}
      </fieldset>
      <div class="group places">
        <IconButton icon={LayoutGrid} label={words.examples} text={words.examples} onClick={opener("examples")} />
        <IconButton icon={GraduationCap} label={words.lessons} text={words.lessons} onClick={opener("lessons")} />
        <IconButton icon={Archive} label={words.shelf} text={words.shelf} onClick={opener("shelf")} />
        <IconButton icon={Share2} label={words.share} text={words.share} onClick={opener("share")} />
      </div>
      <div class="group settings">
        <button type="button" class="quiet" lang={other} onClick={() => prefer({ locale: other })}>
          {words.otherLanguage}
        </button>
        <IconButton
          icon={dark.value ? Sun : Moon}
          label={words.darkTheme}
          pressed={dark.value}
          class="plain"
          onClick={() => prefer({ theme: dark.value ? "light" : "dark" })}
        />
        <IconButton icon={Presentation} label={words.present} class="wide-only" onClick={() => present(true)} />
        <IconButton icon={CircleHelp} label={words.help} onClick={opener("help")} />
      </div>
    </header>
  );
}

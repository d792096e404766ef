import type { JSX } from "preact";
import { t as common } from "../messages/common.ts";
import { closeDialog, Dialog } from "../parts/dialog.tsx";
import { KINDS } from "../puzzles/index.ts";
import { locale } from "../state/preferences.ts";
import { finished, LESSONS, turnTo } from "./state.ts";
import { t } from "./words.ts";

export function LessonsDialog(): JSX.Element {
  return (
    <Dialog wide title={common.value.lessons}>
      <div class="columns">
        {KINDS.map((kind) => (
          <div key={kind} class="stack">
            <h3>{common.value.kinds[kind]}</h3>
            <ol class="menu">
              {LESSONS[kind].map((lesson, at) => {
                const begin = (): void => {
                  closeDialog();
                  turnTo(kind, lesson, 0);
                };
                return (
                  <li key={lesson.id}>
                    <button type="button" data-lesson={lesson.id} onClick={begin}>
                      <span class="muted">{at + 1}</span>
                      {lesson.title[locale.value]}
                      {finished.value.includes(lesson.id) && <span class="good small push">✓ {t.value.complete}</span>}
                    </button>
                  </li>
                );
              })}
            </ol>
          </div>
        ))}
      </div>
    </Dialog>
  );
}

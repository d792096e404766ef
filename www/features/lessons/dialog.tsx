import type { JSX } from "preact";
import type { Kind } from "../../../lib/wasm/stepladder.js";
import { Dialog } from "../../ui/dialog.tsx";
import { usePage } from "../../ui/page.ts";
import { isFinished } from "./finished.ts";
import { turnTo, useLessons } from "./pages.ts";
import { words } from "./words.ts";

function Course({ kind }: { kind: Kind }): JSX.Element {
  const page = usePage();
  return (
    <div class="stack">
      <h3>{page.say(page.parts.puzzles[kind].words).name}</h3>
      <ol class="choices">
        {useLessons(kind)?.map((lesson, at) => {
          const begin = (): void => {
            page.closeDialog();
            turnTo(page, kind, lesson, 0);
          };
          return (
            <li key={lesson.id}>
              <button type="button" data-lesson={lesson.id} onClick={begin}>
                <span class="muted">{at + 1}</span>
                {page.say(lesson.title)}
                {isFinished(page.store, lesson.id) && <span class="good small push">✓ {page.say(words).complete}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function LessonsDialog({ title }: { title: string }): JSX.Element {
  return (
    <Dialog wide title={title}>
      <div class="columns">
        {(Object.keys(usePage().parts.puzzles) as Kind[]).map((kind) => (
          <Course key={kind} kind={kind} />
        ))}
      </div>
    </Dialog>
  );
}

import { ArrowDown, ArrowUp, Copy, RefreshCw, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { split } from "../../../../js/lib/position.ts";
import type { LessonPage } from "../../../../js/lib/wasm/stepladder.js";
import { isAfter, textIn, viewOfPage } from "../../../model/lesson.ts";
import type { View } from "../../../model/view.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { type Page, usePage } from "../../../ui/page.ts";
import { Thumbnail } from "../../../ui/thumbnail.tsx";
import { taskName } from "../../tasks/wording.ts";
import { words as lessonWords } from "../words.ts";
import { PageFields } from "./fields.tsx";
import { Manuscript } from "./manuscript.ts";
import { momentOf, showOnBoard, useView } from "./moment.ts";
import { words } from "./words.ts";

/** What a page holds besides its words, in a line. */
function summary(page: Page, { until, reveal, task }: LessonPage, view: View): string {
  const [t, first] = [page.say(words), split(view.position).step + 1n];
  const steps = until ? page.say(lessonWords).range(first, split(until).step + 1n) : t.step(first);
  return [steps, reveal && t.hidden, task && taskName(page, task)].filter(Boolean).join(" · ");
}

/** The page's tools go with it, so the keyboard is put back on the one that was pressed. */
function focusSoon({ workspace }: Page, selector: string): void {
  workspace.engine.turns.afterRender(() => document.querySelector<HTMLElement>(`.lesson-editor ${selector}`)?.focus());
}

function PageTools({ at, shown }: { at: number; shown: LessonPage }): JSX.Element {
  const page = usePage();
  const [manuscript, t] = [page.own(Manuscript), page.say(words)];
  const move = (to: number, part: string): void => {
    manuscript.move(at, to);
    page.announce(t.moved(to + 1));
    focusSoon(page, `[data-part=${part}]`);
  };
  const tellWithUndo = (text: () => string): void => {
    const after = manuscript.lesson;
    const action = { name: () => page.say(lessonWords).undo, run: () => manuscript.travel("undo") };
    page.notices.add({ text, action, holds: () => manuscript.lesson === after && manuscript.isOpen });
  };
  const replace = (): void => {
    const { view } = momentOf(page);
    const { position } = viewOfPage(page.workspace.engine, { ...shown, view });
    manuscript.setPage(at, { view, until: shown.until && isAfter(shown.until, position) ? shown.until : undefined });
    tellWithUndo(() => page.say(words).replaced(at + 1));
  };
  const duplicate = (): void => {
    manuscript.insert(at + 1, { ...shown });
    focusSoon(page, "[data-part=duplicate]");
  };
  const remove = (): void => {
    manuscript.remove(at);
    tellWithUndo(() => page.say(words).deleted(at + 1));
    focusSoon(page, "[data-part=undo-lesson]");
  };
  const last = manuscript.lesson.pages.length - 1;
  return (
    <div class="group page-tools">
      <IconButton icon={RefreshCw} label={t.replace} text={t.replace} onClick={replace} />
      <IconButton
        part="up"
        class="push"
        icon={ArrowUp}
        label={t.up}
        disabled={at === 0}
        onClick={() => move(at - 1, "up")}
      />
      <IconButton
        part="down"
        icon={ArrowDown}
        label={t.down}
        disabled={at === last}
        onClick={() => move(at + 1, "down")}
      />
      <IconButton part="duplicate" icon={Copy} label={t.duplicate} disabled={manuscript.isFull} onClick={duplicate} />
      <IconButton icon={Trash2} label={t.remove} onClick={remove} />
    </div>
  );
}

/** A type of its own, so that the page does not take a dragged row for a dropped puzzle. */
const DRAGGED = "application/x-stepladder-page";

export function PageItem({ at, shown }: { at: number; shown: LessonPage }): JSX.Element {
  const page = usePage();
  const [manuscript, t] = [page.own(Manuscript), page.say(words)];
  const { view, error } = useView(shown);
  const isOpen = manuscript.state.value.chosen === at;
  const toggle = (): void => {
    manuscript.choose(isOpen ? undefined : at);
    if (!isOpen && view) showOnBoard(page, view);
  };
  const drop = ({ dataTransfer }: DragEvent): void => {
    if (dataTransfer?.types.includes(DRAGGED)) manuscript.move(Number(dataTransfer.getData(DRAGGED)), at);
  };
  const caption = textIn(shown.text, manuscript.locale.value).slice(0, 120).replace(/[*`#]/g, "");
  return (
    <li class={isOpen ? "is-open" : undefined} onDrop={drop}>
      <button
        type="button"
        class="quiet page-row"
        aria-expanded={isOpen}
        draggable
        onDragStart={({ dataTransfer }) => dataTransfer?.setData(DRAGGED, String(at))}
        onClick={toggle}
      >
        <span class="muted">{at + 1}</span>
        {view && <Thumbnail doc={view.doc} />}
        <span class="page-summary">
          <span class={caption ? undefined : "muted"}>{caption || t.noCaption}</span>
          <span class={view ? "muted small" : "error small"}>
            {view ? summary(page, shown, view) : page.describe(error)}
          </span>
        </span>
      </button>
      {isOpen && (
        <div class="stack page-fields">
          <PageTools at={at} shown={shown} />
          {view && <PageFields key={shown.view} at={at} shown={shown} view={view} />}
        </div>
      )}
    </li>
  );
}

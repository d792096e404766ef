// Between the board and a page of the lesson that is being written.
import { useMemo } from "preact/hooks";
import type { LessonPage } from "../../../../js/lib/wasm/stepladder.js";
import { sameDoc } from "../../../model/doc.ts";
import { viewOfPage } from "../../../model/lesson.ts";
import { toLink } from "../../../model/link.ts";
import type { View } from "../../../model/view.ts";
import { type Page, usePage } from "../../../ui/page.ts";

/** What the board shows, as a page holds it. */
export function momentOf(page: Page): Pick<LessonPage, "view" | "reveal"> {
  const { visit: _visit, lesson: _lesson, hideAnswer, ...view } = page.sharedView();
  return { view: toLink(page.workspace.engine, view), ...(hideAnswer && { reveal: true }) };
}

/** The author's own drawing is put aside, not replaced. */
export const showOnBoard = ({ workspace }: Page, view: View): void => workspace.open({ ...view, visit: "example" });

/** Whether the board has this view's puzzle and runs, so that its steps are the view's steps. */
export function isOnBoard({ workspace }: Page, view: View): boolean {
  const runs = ({ runs = [] }: Pick<View, "runs">): string =>
    JSON.stringify(runs.map(({ options, mistake }) => [Object.entries(options ?? {}).sort(), mistake]));
  return sameDoc(view.doc, workspace.doc.value) && runs(view) === runs(workspace.setting.value);
}

/** A stored page's view may be damaged, and must then still be there to replace or delete. */
export function useView(shown: LessonPage): { view?: View; error?: unknown } {
  const { engine } = usePage().workspace;
  return useMemo(() => {
    try {
      return { view: viewOfPage(engine, shown) };
    } catch (error) {
      return { error };
    }
  }, [shown.view]);
}

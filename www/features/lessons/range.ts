// The steps of a lesson's page, and where its run stands while the page holds something back.
import { computed, effect, untracked } from "@preact/signals";
import { type Position, split } from "../../../js/lib/position.ts";
import type { LessonPage } from "../../../js/lib/wasm/stepladder.js";
import { sameDoc } from "../../model/doc.ts";
import { isAfter } from "../../model/lesson.ts";
import { join, START } from "../../model/position.ts";
import type { View } from "../../model/view.ts";
import type { Page } from "../../ui/page.ts";

export interface OpenPage {
  shown: LessonPage | undefined;
  view: View;
}

/** Whether the board has the page's own run, and it may be stepped. */
export const hasSteps = ({ workspace, runLocked }: Page, { view }: OpenPage): boolean =>
  !runLocked.value && workspace.player.length.value > 0n && sameDoc(view.doc, workspace.doc.value);

/**
 * The steps that a clicker goes through. A run's last step states the answer, so it waits while that is hidden,
 * as does a step that is to be predicted.
 */
export function rangeOf({ workspace }: Page, { shown, view }: OpenPage, hidden: boolean): [Position, Position] {
  const [first, final] = [view.position, workspace.player.length.value - 1n];
  if (shown?.task?.kind === "predict" && shown.reveal)
    return [first, hidden ? first : (shown.until ?? join(split(first).step + 1n))];
  const last = shown?.until ?? first;
  const reachesEnd = (position: Position): boolean => split(position).step >= final;
  if (final <= 0n || !reachesEnd(last)) return [first, last];
  if (reachesEnd(first)) return hidden ? [START, START] : [join(final), join(final)];
  return [first, join(hidden ? final - 1n : final)];
}

/** The page's own button, the answer's and the menu's all reveal, so the run follows the setting. */
export function followReveal(page: Page, current: () => OpenPage | undefined): void {
  const { workspace } = page;
  const isHidden = computed(() => workspace.setting.value.hideAnswer ?? false);
  const isLoaded = computed(() => workspace.player.length.value > 0n);
  const follow = (open: OpenPage, hidden: boolean): void => {
    if (!hasSteps(page, open)) return;
    const [[, held], [, last]] = [rangeOf(page, open, true), rangeOf(page, open, false)];
    if (hidden && held !== last && isAfter(workspace.position(), held)) workspace.player.go(held);
    if (!hidden && held !== last && workspace.position() === held) workspace.player.go(last);
    if (!hidden && open.view.overlay) workspace.adjust({ overlay: open.view.overlay });
  };
  effect(() => {
    const [open, hidden] = [current(), isHidden.value];
    workspace.arrivals.value;
    if (open?.shown?.reveal && isLoaded.value) untracked(() => follow(open, hidden));
  });
}

// A page as a presenter goes through it: its range of steps, then what it hides, then the next page.
import { batch } from "@preact/signals";
import type { RefObject } from "preact";
import { split } from "../../../js/lib/position.ts";
import { NO_OVERLAY } from "../../model/board.ts";
import { isAfter } from "../../model/lesson.ts";
import type { Workspace } from "../../model/workspace.ts";
import { type Click, useClicker } from "../../ui/clicker.ts";
import { usePage } from "../../ui/page.ts";
import type { Course } from "./course.ts";
import { hasSteps, rangeOf } from "./range.ts";
import { words } from "./words.ts";

export interface Pacing {
  /** Whether the page holds something back. */
  hidden: boolean;
  reveal(): void;
}

/** A presenter has no other way to the end of a text that is taller than the panel. False if it is in sight. */
function scrollText(text: HTMLElement | null, click: Click): boolean {
  const panel = text?.closest(".panel");
  if (!text || !panel) return false;
  const [inner, outer, before] = [text.getBoundingClientRect(), panel.getBoundingClientRect(), panel.scrollTop];
  const isCut = click === "forward" ? inner.bottom > outer.bottom + 1 : inner.top < outer.top;
  if (isCut) panel.scrollBy(0, (click === "forward" ? 0.8 : -0.8) * outer.height);
  return panel.scrollTop !== before;
}

/** The same for a chart under the text. */
function scrollToChart(text: HTMLElement | null): boolean {
  const chart = text?.closest(".panel")?.querySelector(".chart");
  const before = chart?.getBoundingClientRect().top ?? 0;
  chart?.scrollIntoView({ block: "nearest" });
  return Math.abs((chart?.getBoundingClientRect().top ?? 0) - before) > 1;
}

export function usePacing(course: Course, text: RefObject<HTMLElement | null>): Pacing {
  const page = usePage();
  const { workspace } = page;
  const { player } = workspace;
  const { lesson, index, view } = course;
  const hides = course.aids && lesson.pages[index]?.reveal === true;
  const hidden = workspace.setting.value.hideAnswer ?? false;
  const open = { shown: lesson.pages[index], view };
  const steps = (): boolean => hasSteps(page, open);
  const reveal = (): void => workspace.adjust({ hideAnswer: undefined });
  const hide = (): void =>
    batch(() => {
      workspace.board.show(NO_OVERLAY);
      workspace.adjust({ hideAnswer: true, overlay: undefined });
    });
  const forward = (): void => {
    const [[, last], here] = [rangeOf(page, open, hides && hidden), workspace.position()];
    const entersCheck = split(here).step === split(last).step;
    if (steps() && lesson.pages[index]?.until && isAfter(last, here) && !(entersCheck && isSpent(workspace)))
      (entersCheck ? player.into : player.next)();
    else if (hides && hidden) reveal();
    else if (page.presenting.value && scrollToChart(text.current)) return;
    else if (index < lesson.pages.length - 1) course.turnTo(index + 1);
    else page.notify(() => page.say(words).lastPage, { brief: true });
  };
  const back = (): void => {
    const [first] = rangeOf(page, open, hides && hidden);
    if (hides && !hidden) hide();
    else if (steps() && lesson.pages[index]?.until && isAfter(workspace.position(), first)) player.previous();
    else if (index > 0) course.turnTo(index - 1, true);
  };
  useClicker((click) => {
    if (!scrollText(text.current, click)) (click === "forward" ? forward : back)();
    return true;
  });
  return { hidden, reveal };
}

/** A range may name more of the inside of a step than there is. */
function isSpent({ player }: Workspace): boolean {
  return (player.position.value.inner ?? -1) >= player.innerCount.value - 1;
}

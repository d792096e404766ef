import type { Page } from "../../ui/page.ts";

/** Where full screen is refused, as on an iPhone, the layout still changes. */
export function present(page: Page, on: boolean): void {
  const { activity, lesson, tab } = page.workspace.setting.value;
  page.presenting.value = on && (activity || lesson || tab === "calls" ? "both" : "board");
  if (on) {
    // A button that has just been hidden must not keep the space bar.
    if (document.activeElement instanceof HTMLElement && !document.activeElement.closest(".activity"))
      document.activeElement.blur();
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (document.fullscreenElement) {
    document.exitFullscreen().catch(() => {});
  }
}

/** Shows or hides the side with the code, the counts or the question. */
export function togglePanel({ presenting, filling }: Page): void {
  if (presenting.value) presenting.value = presenting.value === "both" ? "board" : "both";
  else filling.value = filling.value ? undefined : "board";
}

export function watchPresenting(page: Page): void {
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) page.presenting.value = false;
  });
  addEventListener("keydown", (event) => {
    const ends = event.code === "Escape" && !event.defaultPrevented && !document.querySelector("dialog[open]");
    if (ends && page.presenting.value) present(page, false);
  });
}

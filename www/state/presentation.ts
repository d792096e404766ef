import { activity, isRunLocked, presenting } from "./ui.ts";

/** Where full screen is refused, as on an iPhone, the layout still changes. */
export function present(on: boolean): void {
  presenting.value = on;
  if (on) {
    // With the panel hidden, a quiz could be neither answered nor left.
    if (isRunLocked()) activity.value = undefined;
    // A button that has just been hidden must not keep the space bar.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (document.fullscreenElement) {
    document.exitFullscreen().catch(() => {});
  }
}

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) presenting.value = false;
});

// The keys. They are matched by `code`, so that they work while a Korean input method is on.
import { fitBoards, zoomBoards } from "../../ui/board/zoom.ts";
import type { Page } from "../../ui/page.ts";
import { travel } from "../editor/drawing.ts";
import { present, togglePanel } from "../present/present.ts";
import { GoToDialog } from "../transport/go-to.tsx";
import type { ShortcutName } from "./words.ts";

export interface Shortcut {
  shown: string[];
  /** `event.code`, after `Mod+` and `Shift+` where they are held. */
  codes: string[];
  run(page: Page): void;
  /** It changes the step, which a quiz and a challenge do not allow. */
  steps?: boolean;
  /** It lays out the usual screen in another way. */
  arranges?: boolean;
}

const key = (shown: string, codes: string, run: Shortcut["run"]): Shortcut => ({
  shown: shown.split(" "),
  codes: codes.split(" "),
  run,
});
const stepKey = (...parts: Parameters<typeof key>): Shortcut => ({ ...key(...parts), steps: true });

export const SHORTCUTS: Record<ShortcutName, Shortcut> = {
  next: stepKey("→ PageDown", "ArrowRight PageDown", ({ workspace }) => workspace.player.next()),
  previous: stepKey("← PageUp", "ArrowLeft PageUp", ({ workspace }) => workspace.player.previous()),
  play: stepKey("Space K", "Space KeyK", ({ workspace }) => workspace.player.toggle()),
  first: stepKey("Home", "Home", ({ workspace }) => workspace.player.first()),
  last: stepKey("End", "End", ({ workspace }) => workspace.player.last()),
  goTo: stepKey("G", "KeyG", ({ dialog }) => {
    dialog.value = GoToDialog;
  }),
  slower: key("[", "BracketLeft", ({ workspace }) => workspace.player.changeSpeed(-1)),
  faster: key("]", "BracketRight", ({ workspace }) => workspace.player.changeSpeed(1)),
  into: stepKey("I", "KeyI", ({ workspace }) => workspace.player.into()),
  over: stepKey("O", "KeyO", (page) => page.jump("over")),
  out: stepKey("U", "KeyU", (page) => page.jump("out")),
  zoomIn: key("+", "Equal Shift+Equal NumpadAdd", (page) => zoomBoards(page, 1.5)),
  zoomOut: key("−", "Minus NumpadSubtract", (page) => zoomBoards(page, 1 / 1.5)),
  fit: key("F", "KeyF", fitBoards),
  undo: key("Ctrl+Z", "Mod+KeyZ", (page) => travel(page, "undo")),
  redo: key("Ctrl+Y Ctrl+Shift+Z", "Mod+KeyY Mod+Shift+KeyZ", (page) => travel(page, "redo")),
  present: { ...key("P", "KeyP", (page) => present(page, !page.presenting.value)), arranges: true },
  panel: { ...key("C", "KeyC", togglePanel), arranges: true },
};

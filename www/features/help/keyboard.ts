import { isTyping } from "../../ui/keys.ts";
import type { Page } from "../../ui/page.ts";
import { help } from "./index.ts";
import { SHORTCUTS, type Shortcut } from "./shortcuts.ts";

const CHARACTER_KEY = /^(Shift\+)?(Key|Bracket|Equal|Minus|Numpad|Slash)/;
const HELP: Shortcut = { shown: ["?"], codes: ["Shift+Slash"], run: (page) => page.openDialog(help) };

/** Whether the focused control has its own use for this key. */
function belongsToControl(target: EventTarget | null, code: string): boolean {
  // A size field's own undo would change its number and not the drawing.
  if (target instanceof Element && target.matches(".size input") && code.startsWith("Mod+")) return false;
  if (!(target instanceof Element) || isTyping(target)) return true;
  if (code === "Space") return target.matches("button, a, input:not([type=range]), select, summary");
  if (target.matches("select")) return !/^(Page|Mod\+)/.test(code);
  return /^(Arrow|Home|End)/.test(code) && target.matches("input[type=radio], [role=tab]");
}

export function watchShortcuts(main: Page): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    const held = `${event.ctrlKey || event.metaKey ? "Mod+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;
    const code = event.key === "?" ? "Shift+Slash" : held;
    const shortcut = [...Object.values(SHORTCUTS), HELP].find(({ codes }) => codes.includes(code));
    if (!shortcut || belongsToControl(event.target, code)) return;
    const cover = main.cover.value;
    const page = cover?.page ?? main;
    if (cover && (shortcut.arranges || (shortcut.steps && !cover.steps()))) return;
    if (CHARACTER_KEY.test(code) && !page.preferences.letterKeys.value) return;
    if (shortcut.steps && page.runLocked.value) return;
    event.preventDefault();
    shortcut.run(page);
  });
}

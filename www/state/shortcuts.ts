// The keys. They are matched by `code`, so that they work while a Korean input method is on.
import { fitBoards, zoomBoards } from "../board/view.ts";
import type { ShortcutName } from "../messages/help.ts";
import { jump } from "../transport/moves.ts";
import { letterKeys } from "./preferences.ts";
import { present } from "./presentation.ts";
import { dialog, isRunLocked, presenting } from "./ui.ts";
import { player, travel } from "./workspace.ts";

interface Shortcut {
  name: ShortcutName;
  shown: string[];
  /** `event.code`, after `Mod+` and `Shift+` where they are held. */
  codes: string[];
  run(): void;
  /** It changes the step or the drawing, which a quiz and a challenge do not allow. */
  lockable?: boolean;
}

const openDialog = (name: "help" | "go-to") => (): void => {
  dialog.value = name;
};

export const SHORTCUTS: readonly Shortcut[] = [
  {
    name: "next",
    shown: ["→", "PageDown"],
    codes: ["ArrowRight", "PageDown"],
    run: () => player.next(),
    lockable: true,
  },
  {
    name: "previous",
    shown: ["←", "PageUp"],
    codes: ["ArrowLeft", "PageUp"],
    run: () => player.previous(),
    lockable: true,
  },
  { name: "play", shown: ["Space", "K"], codes: ["Space", "KeyK"], run: () => player.toggle(), lockable: true },
  { name: "first", shown: ["Home"], codes: ["Home"], run: () => player.first(), lockable: true },
  { name: "last", shown: ["End"], codes: ["End"], run: () => player.last(), lockable: true },
  { name: "goTo", shown: ["G"], codes: ["KeyG"], run: openDialog("go-to"), lockable: true },
  { name: "slower", shown: ["["], codes: ["BracketLeft"], run: () => player.changeSpeed(-1) },
  { name: "faster", shown: ["]"], codes: ["BracketRight"], run: () => player.changeSpeed(1) },
  { name: "into", shown: ["I"], codes: ["KeyI"], run: () => player.into(), lockable: true },
  { name: "over", shown: ["O"], codes: ["KeyO"], run: () => jump("over"), lockable: true },
  { name: "out", shown: ["U"], codes: ["KeyU"], run: () => jump("out"), lockable: true },
  { name: "zoomIn", shown: ["+"], codes: ["Equal", "Shift+Equal", "NumpadAdd"], run: () => zoomBoards(1.5) },
  { name: "zoomOut", shown: ["−"], codes: ["Minus", "NumpadSubtract"], run: () => zoomBoards(1 / 1.5) },
  { name: "fit", shown: ["F"], codes: ["KeyF"], run: fitBoards },
  { name: "undo", shown: ["Ctrl+Z"], codes: ["Mod+KeyZ"], run: () => travel("undo"), lockable: true },
  {
    name: "redo",
    shown: ["Ctrl+Y", "Ctrl+Shift+Z"],
    codes: ["Mod+KeyY", "Mod+Shift+KeyZ"],
    run: () => travel("redo"),
    lockable: true,
  },
  { name: "present", shown: ["P"], codes: ["KeyP"], run: () => present(!presenting.value) },
  { name: "help", shown: ["?"], codes: ["Shift+Slash"], run: openDialog("help") },
];

const CHARACTER_KEY = /^(Shift\+)?(Key|Bracket|Equal|Minus|Numpad|Slash)/;

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])")
  );
}

/** Whether the focused control has its own use for this key. */
function belongsToControl(target: EventTarget | null, code: string): boolean {
  // A size field's own undo would change its number and not the drawing.
  if (target instanceof Element && target.matches(".size input") && code.startsWith("Mod+")) return false;
  if (!(target instanceof Element) || isTyping(target)) return true;
  if (code === "Space") return target.matches("button, a, input:not([type=range]), select, summary");
  if (target.matches("select")) return !/^(Page|Mod\+)/.test(code);
  return /^(Arrow|Home|End)/.test(code) && target.matches("input[type=radio], [role=tab]");
}

export function watchShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.code === "Escape" && presenting.value) present(false);
    const held = `${event.ctrlKey || event.metaKey ? "Mod+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;
    const code = event.key === "?" ? "Shift+Slash" : held;
    const shortcut = SHORTCUTS.find(({ codes }) => codes.includes(code));
    if (!shortcut || belongsToControl(event.target, code)) return;
    if ((CHARACTER_KEY.test(code) && !letterKeys.value) || (shortcut.lockable && isRunLocked())) return;
    event.preventDefault();
    shortcut.run();
  });
}

// The keys. They are matched by `code`, so that they work while a Korean input method is on.
import { zoomBy } from "../board/view.ts";
import type { ShortcutName } from "../messages/help.ts";
import { jump } from "../transport/moves.ts";
import { letterKeys } from "./preferences.ts";
import { present } from "./presentation.ts";
import { activity, dialog, presenting } from "./ui.ts";
import { player, stage, travel } from "./workspace.ts";

interface Shortcut {
  name: ShortcutName;
  shown: string[];
  /** `event.code`, after `Mod+` and `Shift+` where they are held. */
  codes: string[];
  run(): void;
  /** It moves through the run, which a quiz does by itself. */
  steps?: boolean;
}

const openDialog = (name: "help" | "go-to") => (): void => {
  dialog.value = name;
};

export const SHORTCUTS: readonly Shortcut[] = [
  { name: "next", shown: ["→", "PageDown"], codes: ["ArrowRight", "PageDown"], run: () => player.next(), steps: true },
  {
    name: "previous",
    shown: ["←", "PageUp"],
    codes: ["ArrowLeft", "PageUp"],
    run: () => player.previous(),
    steps: true,
  },
  { name: "play", shown: ["Space", "K"], codes: ["Space", "KeyK"], run: () => player.toggle(), steps: true },
  { name: "first", shown: ["Home"], codes: ["Home"], run: () => player.first(), steps: true },
  { name: "last", shown: ["End"], codes: ["End"], run: () => player.last(), steps: true },
  { name: "goTo", shown: ["G"], codes: ["KeyG"], run: openDialog("go-to"), steps: true },
  { name: "slower", shown: ["["], codes: ["BracketLeft"], run: () => player.changeSpeed(-1) },
  { name: "faster", shown: ["]"], codes: ["BracketRight"], run: () => player.changeSpeed(1) },
  { name: "into", shown: ["I"], codes: ["KeyI"], run: () => player.into(), steps: true },
  { name: "over", shown: ["O"], codes: ["KeyO"], run: () => jump("over"), steps: true },
  { name: "out", shown: ["U"], codes: ["KeyU"], run: () => jump("out"), steps: true },
  { name: "zoomIn", shown: ["+"], codes: ["Equal", "Shift+Equal", "NumpadAdd"], run: () => zoomBy(stage, 1.5) },
  { name: "zoomOut", shown: ["−"], codes: ["Minus", "NumpadSubtract"], run: () => zoomBy(stage, 1 / 1.5) },
  { name: "fit", shown: ["F"], codes: ["KeyF"], run: () => stage.moveView((board) => board.fit()) },
  { name: "undo", shown: ["Ctrl+Z"], codes: ["Mod+KeyZ"], run: () => travel("undo") },
  { name: "redo", shown: ["Ctrl+Y", "Ctrl+Shift+Z"], codes: ["Mod+KeyY", "Mod+Shift+KeyZ"], run: () => travel("redo") },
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
    if ((CHARACTER_KEY.test(code) && !letterKeys.value) || (shortcut.steps && isRunLocked())) return;
    event.preventDefault();
    shortcut.run();
  });
}

/** A quiz and a challenge own the board, so the transport rests. */
export function isRunLocked(): boolean {
  return activity.value === "quiz" || activity.value === "challenge";
}

import { ChevronDown, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import "./menu.css";

/** The least room between a menu and the window's edge. */
const MARGIN = 8;

interface Props {
  name: string;
  /** Shown in place of the name. */
  text?: string;
  /** With an icon and no text, the name is for screen readers and the tooltip. */
  icon?: LucideIcon;
  class?: string;
  children: ComponentChildren;
}

/** Under its button, or over it where there is more room, and never past the window's edge. */
function place(panel: HTMLElement, button: HTMLElement): void {
  const { left, top, bottom } = button.getBoundingClientRect();
  const upward = top > innerHeight - bottom;
  Object.assign(panel.style, {
    left: `${Math.max(Math.min(left, innerWidth - panel.offsetWidth - MARGIN), MARGIN)}px`,
    top: upward ? "auto" : `${bottom + 4}px`,
    bottom: upward ? `${innerHeight - top + 4}px` : "auto",
    maxHeight: `${(upward ? top : innerHeight - bottom) - 2 * MARGIN}px`,
  });
}

/** A button that folds other controls away. A press on a `MenuItem`, Escape, or a press elsewhere closes it. */
export function Menu({ name, text, icon: Icon, class: extra = "", children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const [button, panel] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const id = useId();
  const close = (): void => {
    // The keyboard must not be left standing on something hidden.
    if (panel.current?.contains(document.activeElement)) button.current?.focus({ preventScroll: true });
    setOpen(false);
  };

  useLayoutEffect(() => {
    const [opener, list] = [button.current, panel.current];
    if (!open || !opener || !list) return;
    place(list, opener);
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    const isOutside = (event: Event): boolean => !event.composedPath().some((node) => node === list || node === opener);
    const pressedOutside = (event: PointerEvent): void => {
      if (!isOutside(event)) return;
      // A press that only puts the menu away must not draw on the board under it.
      if (event.target instanceof HTMLCanvasElement) event.stopPropagation();
      close();
    };
    const pressedKey = (event: KeyboardEvent): void => {
      const items = [...list.querySelectorAll<HTMLElement>(".menu-item")].filter((item) => item.offsetParent);
      const at = items.indexOf(document.activeElement as HTMLElement);
      const onItems = at >= 0 || document.activeElement === opener;
      if (event.code === "Escape") close();
      else if (event.code === "ArrowDown" && onItems) items[(at + 1) % items.length]?.focus();
      else if (event.code === "ArrowUp" && onItems) items.at(Math.max(at, 0) - 1)?.focus();
      else return;
      event.preventDefault();
    };
    addEventListener("pointerdown", pressedOutside, options);
    addEventListener("keydown", pressedKey, options);
    addEventListener("focusin", (event) => isOutside(event) && setOpen(false), options);
    addEventListener("resize", () => place(list, opener), options);
    list.addEventListener("click", ({ target }) => (target as Element).closest(".menu-item") && close(), options);
    return () => listeners.abort();
  }, [open]);

  const shown = text ?? (Icon ? undefined : name);
  return (
    <div class={`menu ${extra}`}>
      <button
        ref={button}
        type="button"
        class="icon"
        title={shown === name ? undefined : name}
        aria-label={text ? `${name}: ${text}` : name}
        aria-expanded={open}
        aria-controls={id}
        onClick={() => setOpen(!open)}
      >
        {Icon && <Icon size={18} aria-hidden />}
        {shown && <span>{shown}</span>}
        {shown && <ChevronDown size={14} class="chevron" aria-hidden />}
      </button>
      <div ref={panel} id={id} class="menu-panel" hidden={!open}>
        {children}
      </div>
    </div>
  );
}

interface ItemProps {
  name: string;
  onClick: () => void;
  icon?: LucideIcon;
  /** What it does, in a line under its name. */
  hint?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** A hook that is the same in both languages. */
  id?: string;
  class?: string;
  lang?: string;
}

export function MenuItem(props: ItemProps): JSX.Element {
  const { name, onClick, icon: Icon, hint, pressed, disabled, id, class: extra = "", lang } = props;
  const hintId = useId();
  const button = (
    <button
      type="button"
      class={`menu-item ${extra}`}
      lang={lang}
      data-part={id}
      aria-describedby={hint && hintId}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
    >
      {Icon && <Icon size={18} aria-hidden />}
      <span class="grow">{name}</span>
    </button>
  );
  if (!hint) return button;
  return (
    <div class="hinted">
      {button}
      <small id={hintId}>{hint}</small>
    </div>
  );
}

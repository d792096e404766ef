import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  /** It stays focusable, so that the keyboard does not lose its place at the end of a run. */
  disabled?: boolean;
  class?: string;
  /** Shown beside the icon where there is room. */
  text?: string;
  /** A hook that is the same in both languages. */
  part?: string;
}

export function IconButton({
  icon: Icon,
  label,
  onClick,
  pressed,
  disabled,
  class: extra = "",
  text,
  part,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`icon ${extra}`}
      data-part={part}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
    >
      <Icon size={18} aria-hidden />
      {text && <span class="button-text">{text}</span>}
    </button>
  );
}

import type { JSX } from "preact";

interface Props {
  label: string;
  on: boolean | undefined;
  disabled?: boolean;
  set(on: boolean): void;
}

export function Tick({ label, on, disabled, set }: Props): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={on ?? false}
        disabled={disabled}
        onChange={(event) => set(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

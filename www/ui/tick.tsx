import type { JSX } from "preact";

export function Tick({
  label,
  on,
  set,
}: {
  label: string;
  on: boolean | undefined;
  set(on: boolean): void;
}): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={on ?? false} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

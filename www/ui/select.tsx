import type { JSX } from "preact";

interface Props<V extends string> {
  label: string;
  value: V | undefined;
  options: readonly (readonly [value: V, text: string])[];
  onChange: (value: V) => void;
  class?: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
}

export function Select<V extends string>({
  label,
  value,
  options,
  onChange,
  class: extra = "",
  bare,
}: Props<V>): JSX.Element {
  return (
    <label class={`field ${extra}`}>
      {!bare && label}
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value as V)}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

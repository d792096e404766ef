import type { JSX } from "preact";
import { t } from "../messages/board.ts";

/** Small copies of what Rust draws on the board, in a box 28 by 16. */
const SIGNS = {
  given: <path class="ink" d="M4 8h20" stroke-width="3" />,
  tried: <path class="tried" d="M3 8h22" stroke-width="3" stroke-dasharray="3 6" />,
  final: (
    <g class="good">
      <path d="M3 8h22" stroke-width="3.5" />
      <circle cx="14" cy="8" r="5.5" fill="currentColor" />
      <path class="paper" d="M11 8h6M14 5v6" stroke-width="1.6" />
    </g>
  ),
  home: <path class="good" d="M9 8.5l3.5 3.5 7-8" stroke-width="2.4" />,
  miss: <path class="bad" d="M10 4l8 8M18 4l-8 8" stroke-width="2.4" />,
  start: (
    <g class="ink">
      <circle cx="14" cy="8" r="5.5" stroke-width="1.5" />
      <circle cx="14" cy="8" r="2" fill="currentColor" />
    </g>
  ),
  goal: <path class="ink" d="M10 15V2l9 3.2-9 3.3" stroke-width="1.7" fill="currentColor" />,
  free: <rect class="muted" x="6.5" y="0.5" width="15" height="15" rx="1" />,
  blocked: (
    <g class="wall">
      <rect x="6.5" y="0.5" width="15" height="15" rx="1" fill="currentColor" />
      <path class="paper" d="M12 8h4M18.5 8a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0" stroke-width="1.1" />
    </g>
  ),
  "no-turn": <path class="no-turn" d="M7 8h14m-3-2.5L21 8l-3 2.5M14 1v14m-2.5-3L14 15l2.5-3" stroke-width="1.5" />,
  down: <path class="down" d="M14 2v12m-4-4 4 4 4-4" stroke-width="1.7" />,
  right: <path class="right" d="M8 8h12m-4-4 4 4-4 4" stroke-width="1.7" />,
  heat: (
    <g class="heat" fill="currentColor" stroke="none">
      {[0.15, 0.5, 1].map((opacity, at) => (
        <rect key={opacity} x={2 + at * 8} y="2" width="8" height="12" opacity={opacity} />
      ))}
    </g>
  ),
  path: <path class="tried" d="M4 3v9h19m-3-3 3 3-3 3" stroke-width="2" />,
};

export type LegendKey = Exclude<keyof typeof SIGNS, "free">;

export function Sign({ name }: { name: keyof typeof SIGNS }): JSX.Element {
  return (
    <svg class="sign" viewBox="0 0 28 16" aria-hidden="true">
      {SIGNS[name]}
    </svg>
  );
}

export function Legend({ keys }: { keys: readonly LegendKey[] }): JSX.Element {
  return (
    <ul class="legend" aria-label={t.value.legend}>
      {keys.map((key) => (
        <li key={key}>
          <Sign name={key} />
          {t.value.keys[key]}
        </li>
      ))}
    </ul>
  );
}

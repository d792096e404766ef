import type { JSX } from "preact";
import type { TreeSign } from "../../../js/lib/wasm/stepladder.js";
import { useWords } from "../../ui/page.ts";
import type { Easel } from "./easel.ts";
import { words } from "./words.ts";

const TICK = <path class="good" d="M9 8.5l3.5 3.5 6.5-8" />;

/** Small copies of what Rust draws, in the legend's order. */
const SHAPES: Record<TreeSign, JSX.Element> = {
  running: <path class="current" d="M6 13L22 3" stroke-width="2.4" />,
  ahead: <circle class="ahead" cx="14" cy="8" r="3.5" stroke-width="1.3" />,
  failed: <path class="bad" d="M10 4l8 8M18 4l-8 8" />,
  pruned: <path class="tried" d="M10.5 11.5l7-7M19 8a5 5 0 1 0-10 0 5 5 0 1 0 10 0" />,
  repaired: TICK,
  route: TICK,
  returned: <path class="ink" d="M11 5c2-3 6-1.5 5 1.5L11 13h6" />,
  first: <rect class="first" x="5" y="2" width="18" height="12" rx="3" stroke-width="2" />,
  repeat: <rect class="repeat" x="5" y="2" width="18" height="12" rx="3" stroke-width="1" />,
  hit: <path class="hit" d="M24 5c-1 1.5-2 2.5-3 3.2M17.5 10c-1.5.5-3 .6-4.5.3M10 9L5 5m0 4.5V5h4.5" />,
  astray: <rect class="bad" x="5" y="2" width="18" height="12" rx="4" stroke-dasharray="2 3.5" />,
  wedge: <path class="wedge" d="M14 2l9 12H5z" stroke-width="1" />,
};

export function Legend({ easels }: { easels: readonly Easel[] }): JSX.Element {
  const t = useWords(words);
  const shown = new Set(easels.flatMap(({ signs }) => signs.value));
  return (
    <ul class="legend" aria-label={t.legend}>
      {(Object.keys(SHAPES) as TreeSign[])
        .filter((sign) => shown.has(sign))
        .map((sign) => (
          <li key={sign}>
            <svg class="sign" viewBox="2 0 24 16" stroke-width="1.7" aria-hidden="true">
              {SHAPES[sign]}
            </svg>
            {t.signs[sign]}
          </li>
        ))}
    </ul>
  );
}

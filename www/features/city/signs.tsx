import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { telling } from "../../../js/lib/words/city.ts";
import { namedSigns } from "../../ui/puzzle.ts";

const names = { ...telling.signs, free: catalogue("free", "빈 길") };

export const signs = namedSigns(names, {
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
  noTurn: <path class="no-turn" d="M7 8h14m-3-2.5L21 8l-3 2.5M14 1v14m-2.5-3L14 15l2.5-3" stroke-width="1.5" />,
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
});

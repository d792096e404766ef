import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { telling } from "../../../js/lib/words/city.ts";
import type { Sign } from "../../ui/puzzle.ts";

const start: Sign = {
  name: telling.signs.start,
  shape: (
    <g class="ink">
      <circle cx="14" cy="8" r="5.5" stroke-width="1.5" />
      <circle cx="14" cy="8" r="2" fill="currentColor" />
    </g>
  ),
};

const goal: Sign = {
  name: telling.signs.goal,
  shape: <path class="ink" d="M10 15V2l9 3.2-9 3.3" stroke-width="1.7" fill="currentColor" />,
};

const free: Sign = {
  name: catalogue("free", "빈 길"),
  shape: <rect class="muted" x="6.5" y="0.5" width="15" height="15" rx="1" />,
};

const blocked: Sign = {
  name: telling.signs.blocked,
  shape: (
    <g class="wall">
      <rect x="6.5" y="0.5" width="15" height="15" rx="1" fill="currentColor" />
      <path class="paper" d="M12 8h4M18.5 8a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0" stroke-width="1.1" />
    </g>
  ),
};

const noTurn: Sign = {
  name: telling.signs.noTurn,
  shape: <path class="no-turn" d="M7 8h14m-3-2.5L21 8l-3 2.5M14 1v14m-2.5-3L14 15l2.5-3" stroke-width="1.5" />,
};

const down: Sign = {
  name: telling.signs.down,
  shape: <path class="down" d="M14 2v12m-4-4 4 4 4-4" stroke-width="1.7" />,
};

const right: Sign = {
  name: telling.signs.right,
  shape: <path class="right" d="M8 8h12m-4-4 4 4-4 4" stroke-width="1.7" />,
};

const heat: Sign = {
  name: telling.signs.heat,
  shape: (
    <g class="heat" fill="currentColor" stroke="none">
      {[0.15, 0.5, 1].map((opacity, at) => (
        <rect key={opacity} x={2 + at * 8} y="2" width="8" height="12" opacity={opacity} />
      ))}
    </g>
  ),
};

const path: Sign = {
  name: telling.signs.path,
  shape: <path class="tried" d="M4 3v9h19m-3-3 3 3-3 3" stroke-width="2" />,
};

export const signs = { start, goal, free, blocked, noTurn, down, right, heat, path };

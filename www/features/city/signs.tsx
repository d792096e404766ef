import { catalogue } from "../../ui/catalogue.ts";
import type { Sign } from "../../ui/puzzle.ts";

export const start: Sign = {
  name: catalogue("start", "출발"),
  shape: (
    <g class="ink">
      <circle cx="14" cy="8" r="5.5" stroke-width="1.5" />
      <circle cx="14" cy="8" r="2" fill="currentColor" />
    </g>
  ),
};

export const goal: Sign = {
  name: catalogue("goal", "도착"),
  shape: <path class="ink" d="M10 15V2l9 3.2-9 3.3" stroke-width="1.7" fill="currentColor" />,
};

export const free: Sign = {
  name: catalogue("free", "빈 길"),
  shape: <rect class="muted" x="6.5" y="0.5" width="15" height="15" rx="1" />,
};

export const blocked: Sign = {
  name: catalogue("blocked", "통행 금지"),
  shape: (
    <g class="wall">
      <rect x="6.5" y="0.5" width="15" height="15" rx="1" fill="currentColor" />
      <path class="paper" d="M12 8h4M18.5 8a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0" stroke-width="1.1" />
    </g>
  ),
};

export const noTurn: Sign = {
  name: catalogue("no turn", "회전 금지"),
  shape: <path class="no-turn" d="M7 8h14m-3-2.5L21 8l-3 2.5M14 1v14m-2.5-3L14 15l2.5-3" stroke-width="1.5" />,
};

export const down: Sign = {
  name: catalogue("down", "아래"),
  shape: <path class="down" d="M14 2v12m-4-4 4 4 4-4" stroke-width="1.7" />,
};

export const right: Sign = {
  name: catalogue("right", "오른쪽"),
  shape: <path class="right" d="M8 8h12m-4-4 4 4-4 4" stroke-width="1.7" />,
};

export const heat: Sign = {
  name: catalogue("more routes", "경로가 많음"),
  shape: (
    <g class="heat" fill="currentColor" stroke="none">
      {[0.15, 0.5, 1].map((opacity, at) => (
        <rect key={opacity} x={2 + at * 8} y="2" width="8" height="12" opacity={opacity} />
      ))}
    </g>
  ),
};

export const path: Sign = {
  name: catalogue("running calls", "실행 중인 호출"),
  shape: <path class="tried" d="M4 3v9h19m-3-3 3 3-3 3" stroke-width="2" />,
};

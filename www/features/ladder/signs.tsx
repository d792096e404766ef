import { catalogue } from "../../ui/catalogue.ts";
import type { Sign } from "../../ui/puzzle.ts";

export const given: Sign = {
  name: catalogue("given", "주어진 가로선"),
  shape: <path class="ink" d="M4 8h20" stroke-width="3" />,
};

export const tried: Sign = {
  name: catalogue("tried", "시도 중"),
  shape: (
    <g class="tried">
      <path d="M8 8h12" stroke-width="3" />
      <circle cx="4.5" cy="8" r="3" stroke-width="2" />
      <circle cx="23.5" cy="8" r="3" stroke-width="2" />
    </g>
  ),
};

export const added: Sign = {
  name: catalogue("added", "추가함"),
  shape: (
    <g class="good">
      <path d="M3 8h22" stroke-width="3.5" />
      <circle cx="14" cy="8" r="5.5" fill="currentColor" />
      <path class="paper" d="M11 8h6M14 5v6" stroke-width="1.6" />
    </g>
  ),
};

export const untried: Sign = {
  name: catalogue("never tried", "시도하지 않음"),
  shape: <path class="good" d="M4 8h20" stroke-width="2.4" stroke-dasharray="3 5.5" />,
};

export const home: Sign = {
  name: catalogue("home", "제자리"),
  shape: <path class="good" d="M9 8.5l3.5 3.5 7-8" stroke-width="2.4" />,
};

export const miss: Sign = {
  name: catalogue("misses", "빗나감"),
  shape: <path class="bad" d="M10 4l8 8M18 4l-8 8" stroke-width="2.4" />,
};

import { telling } from "../../../js/lib/words/ladder.ts";
import { namedSigns } from "../../ui/puzzle.ts";

export const signs = namedSigns(telling.signs, {
  given: <path class="ink" d="M4 8h20" stroke-width="3" />,
  tried: (
    <g class="tried">
      <path d="M8 8h12" stroke-width="3" />
      <circle cx="4.5" cy="8" r="3" stroke-width="2" />
      <circle cx="23.5" cy="8" r="3" stroke-width="2" />
    </g>
  ),
  added: (
    <g class="good">
      <path d="M3 8h22" stroke-width="3.5" />
      <circle cx="14" cy="8" r="5.5" fill="currentColor" />
      <path class="paper" d="M11 8h6M14 5v6" stroke-width="1.6" />
    </g>
  ),
  untried: <path class="good" d="M4 8h20" stroke-width="2.4" stroke-dasharray="3 5.5" />,
  home: <path class="good" d="M9 8.5l3.5 3.5 7-8" stroke-width="2.4" />,
  miss: <path class="bad" d="M10 4l8 8M18 4l-8 8" stroke-width="2.4" />,
});

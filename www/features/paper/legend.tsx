import type { JSX } from "preact";
import { SignShape } from "../../ui/board/legend.tsx";
import type { Page } from "../../ui/page.ts";
import type { Sign } from "../../ui/puzzle.ts";

export function Legend({ page, signs }: { page: Page; signs: readonly Sign[] }): JSX.Element {
  return (
    <ul class="legend">
      {[...new Set(signs)].map((sign) => (
        <li key={sign}>
          <SignShape sign={sign} />
          {page.say(sign.name)}
        </li>
      ))}
    </ul>
  );
}

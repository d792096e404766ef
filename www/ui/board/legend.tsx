import type { JSX } from "preact";
import type { Board } from "../../model/board.ts";
import { type Page, usePage } from "../page.ts";
import type { Sign } from "../puzzle.ts";
import { common } from "../words.ts";

export function SignShape({ sign }: { sign: Sign }): JSX.Element {
  return (
    <svg class="sign" viewBox="0 0 28 16" aria-hidden="true">
      {sign.shape}
    </svg>
  );
}

/** It is handed the page, since a sheet of paper is rendered outside it. */
export function SignList({ page, signs, label }: { page: Page; signs: readonly Sign[]; label?: string }): JSX.Element {
  return (
    <ul class="legend" aria-label={label}>
      {[...new Set(signs)].map((sign) => (
        <li key={sign}>
          <SignShape sign={sign} />
          {page.say(sign.name)}
        </li>
      ))}
    </ul>
  );
}

/** What the marks on all the boards mean. */
export function Legend(): JSX.Element {
  const page = usePage();
  const boards = page.workspace.player.boards.value;
  const signsOf = ({ doc, spec, frame }: Board): readonly Sign[] => {
    const { legend } = page.puzzle.value;
    if (!spec.value.program) return legend(doc.value.options);
    // The user's program is none of the algorithms, and is drawn as the usual one is.
    const step = frame.value?.step;
    return legend({}, step && "finding" in step ? step.finding?.kind : undefined);
  };
  return <SignList page={page} signs={boards.flatMap(signsOf)} label={page.say(common).legend} />;
}

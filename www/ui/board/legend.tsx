import type { JSX } from "preact";
import { usePage } from "../page.ts";
import type { Sign } from "../puzzle.ts";
import { common } from "../words.ts";

export function SignShape({ sign }: { sign: Sign }): JSX.Element {
  return (
    <svg class="sign" viewBox="0 0 28 16" aria-hidden="true">
      {sign.shape}
    </svg>
  );
}

/** What the marks on all the boards mean. */
export function Legend(): JSX.Element {
  const page = usePage();
  const boards = page.workspace.player.boards.value;
  // The user's program is none of the algorithms, and is drawn as the usual one is.
  const options = boards.map(({ doc, spec }) => (spec.value.program ? {} : doc.value.options));
  const signs = new Set(options.flatMap((each) => page.puzzle.value.legend(each)));
  return (
    <ul class="legend" aria-label={page.say(common).legend}>
      {[...signs].map((sign) => (
        <li key={sign}>
          <SignShape sign={sign} />
          {page.say(sign.name)}
        </li>
      ))}
    </ul>
  );
}

import type { ComponentChildren, JSX } from "preact";
import type { Counter } from "../../../js/lib/wasm/stepladder.js";
import { Big } from "../../ui/big.tsx";
import { titleOf, totalsAt } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { words } from "./words.ts";
import "./compare.css";

export function Row({ name, counts }: { name: string; counts: (bigint | string | undefined)[] }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      {counts.map((count, which) => (
        <td key={which}>{count === undefined ? "–" : <Big count={count} />}</td>
      ))}
    </tr>
  );
}

function RunningRows(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const totals = workspace.player.boards.value.map(({ frame }) => totalsAt(page, frame.value));
  const counters = [...new Set(totals.flatMap(Object.keys))] as Counter[];
  return (
    <>
      {counters.map((counter) => (
        <Row
          key={counter}
          name={t.soFar(page.say(common).counters[counter])}
          counts={totals.map((each) => each[counter])}
        />
      ))}
    </>
  );
}

/** The counts of the two runs on the board. */
export function Counts({ children }: { children?: ComponentChildren }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const boards = workspace.player.boards.value;
  return (
    <table class="counts" data-testid="counts">
      <thead>
        <tr>
          <td />
          {boards.map((each) => (
            <th key={each} scope="col">
              {titleOf(page, each)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Row name={t.allSteps} counts={boards.map(({ run }) => run.value.length)} />
        {children}
        <RunningRows />
      </tbody>
    </table>
  );
}

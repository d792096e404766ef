import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Code, Variable } from "../../../js/lib/wasm/stepladder.js";
import { sameSpot } from "../../model/doc.ts";
import { usePage, useWords } from "../../ui/page.ts";
import { ArrayTable } from "./array-table.tsx";
import { useCode } from "./program.ts";
import { words } from "./words.ts";
import "./code.css";
import "./data.css";

const CALLS_SHOWN = 6;
const LONGEST_UNFOLDED = 60;

function Values({ variables }: { variables: Variable[] }): JSX.Element {
  return (
    <div class="values">
      {variables.map(({ name, value }) =>
        value.length > LONGEST_UNFOLDED ? (
          <details key={name}>
            <summary>
              {name} <span>= {value}</span>
            </summary>
            {value}
          </details>
        ) : (
          <span key={name}>
            {name} = <b>{value}</b>{" "}
          </span>
        ),
      )}
    </div>
  );
}

/** The innermost call comes first, so that it stays in one place as the stack grows. */
function Stack({ code: { stack, gap }, showMore }: { code: Code; showMore: () => void }): JSX.Element {
  const t = useWords(words);
  return (
    <ol class="running-calls">
      {[...stack.entries()].reverse().map(([at, { name, line, variables }], out) => (
        <Fragment key={out}>
          <li aria-current={out === 0 ? "step" : undefined}>
            <code>{name}</code> <span class="muted">{t.onLine(line)}</span>
            <Values variables={variables} />
          </li>
          {gap?.before === at && (
            <li>
              <button type="button" class="link" onClick={showMore}>
                {t.outerCalls(gap.calls)}
              </button>
            </li>
          )}
        </Fragment>
      ))}
    </ol>
  );
}

export function Data(): JSX.Element {
  const page = usePage();
  const [t, { hover, cursor }] = [page.say(words), page.pointing];
  const [calls, setCalls] = useState(CALLS_SHOWN);
  const [code, pointed] = [useCode(calls), hover.value ?? cursor.value];
  // Pointing at a far part of the board brings the window there. Pointing inside the window leaves it still.
  const isNear = code?.arrays.some(({ rows }) => rows.flat().some(({ spot }) => sameSpot(spot, pointed)));
  const arrays = useCode(1, isNear ? undefined : pointed)?.arrays ?? [];
  if (!code) return <p class="muted">{t.noRun}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="scroller data" tabIndex={0}>
      {arrays.length > 0 && (
        <div class="arrays">
          {arrays.map((array) => (
            <ArrayTable key={array.name} array={array} />
          ))}
          {arrays.some(({ partial }) => partial) && <p class="muted small">{t.partial}</p>}
        </div>
      )}
      <div class="scopes">
        {code.globals.length > 0 && (
          <>
            <h2>{t.globals}</h2>
            <Values variables={code.globals} />
          </>
        )}
        <h2>{t.stack}</h2>
        <Stack code={code} showMore={() => setCalls(calls * 4)} />
      </div>
    </div>
  );
}

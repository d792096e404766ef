import type { JSX } from "preact";
import type { ArrayEntry, ArrayView, Spot } from "../../../js/lib/wasm/stepladder.js";
import { sameSpot } from "../../model/doc.ts";
import { usePage, useWords } from "../../ui/page.ts";
import { words } from "./words.ts";

function Entry({ entry: { value, spot, written } }: { entry: ArrayEntry }): JSX.Element {
  const { pointing, workspace } = usePage();
  const point = (at: Spot | undefined): void => {
    pointing.hover.value = at;
  };
  const classes = {
    fixed: !spot && !written,
    blank: !written && (value === "0" || value === "-1"),
    written,
    current: spot && sameSpot(spot, workspace.player.settled.value?.focus),
    pointed: spot && sameSpot(spot, pointing.hover.value ?? pointing.cursor.value),
  };
  const names = Object.entries(classes).flatMap(([name, on]) => (on ? name : []));
  return (
    <td class={names.join(" ")} onPointerEnter={() => point(spot)} onPointerLeave={() => point(undefined)}>
      {value}
    </td>
  );
}

export function ArrayTable({ array }: { array: ArrayView }): JSX.Element {
  const t = useWords(words);
  const { name, holds, firstRow, firstColumn, rows } = array;
  return (
    <table class="array" data-array={name}>
      <caption>
        <code>{name}</code> <span class="muted">{holds && t.arrays[holds]}</span>
      </caption>
      <thead>
        <tr>
          {firstRow !== undefined && <td />}
          {rows[0]?.map((_, column) => (
            <th key={column} scope="col">
              {firstColumn + column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((entries, row) => (
          <tr key={row}>
            {firstRow !== undefined && <th scope="row">{firstRow + row}</th>}
            {entries.map((entry, column) => (
              <Entry key={column} entry={entry} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { JSX } from "preact";
import type { ArrayEntry, ArrayView, Spot } from "../../../lib/wasm/stepladder.js";
import { sameSpot } from "../../model/doc.ts";
import { usePage, useWords } from "../../ui/page.ts";
import { words } from "./words.ts";
import "./code.css";

function Entry({
  entry: { value, spot, written },
  focus,
}: {
  entry: ArrayEntry;
  focus: Spot | undefined;
}): JSX.Element {
  const { hover, cursor } = usePage().pointing;
  const point = (at: Spot | undefined): void => {
    hover.value = at;
  };
  const classes = {
    fixed: !spot,
    zero: value === "0",
    written,
    current: spot && sameSpot(spot, focus),
    pointed: spot && sameSpot(spot, hover.value ?? cursor.value),
  };
  const names = Object.entries(classes).flatMap(([name, on]) => (on ? name : []));
  return (
    <td class={names.join(" ")} onPointerEnter={() => point(spot)} onPointerLeave={() => point(undefined)}>
      {value}
    </td>
  );
}

function ArrayTable({ array, focus }: { array: ArrayView; focus: Spot | undefined }): JSX.Element {
  const t = useWords(words);
  const { name, holds, firstRow = 0, firstColumn, rows } = array;
  return (
    <table class="array" data-array={name}>
      <caption>
        <code>{name}</code> <span class="muted">{holds && t.arrays[holds]}</span>
      </caption>
      <thead>
        <tr>
          <td />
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
            <th scope="row">{firstRow + row}</th>
            {entries.map((entry, column) => (
              <Entry key={column} entry={entry} focus={focus} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Data(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const [{ player }, { hover, cursor }] = [workspace, page.pointing];
  const focus = player.settled.value?.focus;
  const pointed = hover.value ?? cursor.value;
  const arraysAround = (spot: Spot | undefined): ArrayView[] =>
    player.shown.value.use((handle) => handle.code(page.language.value, spot)?.arrays) ?? [];
  let arrays = player.shown.value.run.value && arraysAround(focus);
  // Pointing at a far part of the board brings the window there. Pointing inside the window leaves it still.
  if (pointed && !arrays.some(({ rows }) => rows.flat().some(({ spot }) => sameSpot(spot, pointed))))
    arrays = arraysAround(pointed);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="scroller stack" tabIndex={0}>
      {arrays.map((array) => (
        <ArrayTable key={array.name} array={array} focus={focus} />
      ))}
      {arrays.some(({ partial }) => partial) && <p class="muted small">{t.partial}</p>}
    </div>
  );
}

import type { JSX } from "preact";
import type { Table, TableCell } from "../../../js/lib/wasm/stepladder.js";
import { SignShape } from "../../ui/board/legend.tsx";
import type { Page } from "../../ui/page.ts";
import type { PuzzlePart } from "../../ui/puzzle.ts";
import { ARROWS } from "../tasks/wording.ts";
import { words } from "./words.ts";

/** The legend's name for what stands on a cell, where it has one. */
const SIGNS: Partial<Record<TableCell["content"], string>> = { start: "start", goal: "goal", "no-turn": "noTurn" };

/** With as many entries to a cell, a table needs this much for each column. `sheet.css` agrees. */
const COLUMN_WIDTH = [0, 29, 64];
const HEAD_WIDTH = 44;

const entriesOf = (table: Table): number => table.cells[0]?.entries.length ?? 1;

export const tableWidth = (table: Table): number => HEAD_WIDTH + table.columns * (COLUMN_WIDTH[entriesOf(table)] ?? 0);

/** Whether its cells are the puzzle's own, so that it needs no picture beside it. */
export const isMap = ({ holds }: Table): boolean => holds !== "lines";

function Cell({ cell, puzzle, filled }: { cell: TableCell; puzzle: PuzzlePart; filled: boolean }): JSX.Element {
  const { content, entries, given } = cell;
  const name = puzzle.telling.signs[SIGNS[content] ?? content];
  const sign = puzzle.legend({}).find((each) => each.name === name);
  return (
    <td class={content}>
      {sign && <SignShape sign={sign} />}
      {content !== "blocked" &&
        entries.map((entry, at) => (
          <div key={ARROWS[at]}>
            {entries.length > 1 && <i>{ARROWS[at]}</i>}
            <b>{filled || given ? entry : ""}</b>
          </div>
        ))}
    </td>
  );
}

interface Props {
  page: Page;
  puzzle: PuzzlePart;
  table: Table;
  /** With its answers. */
  filled: boolean;
}

export function PrintedTable({ page, puzzle, table, filled }: Props): JSX.Element {
  const { cells, columns } = table;
  const rows = Array.from({ length: cells.length / columns }, (_, at) => cells.slice(at * columns, (at + 1) * columns));
  const t = page.say(words);
  return (
    <table class={`fill-in of-${entriesOf(table)}`}>
      {!isMap(table) && <caption>{t.token}</caption>}
      <tr>
        <th>{isMap(table) ? "" : t.row}</th>
        {rows[0]?.map(({ spot }) => (
          <th key={spot.column}>{spot.column}</th>
        ))}
      </tr>
      {rows.map((row) => (
        <tr key={row}>
          <th>{row[0]?.spot.row}</th>
          {row.map((cell) => (
            <Cell key={cell} cell={cell} puzzle={puzzle} filled={filled} />
          ))}
        </tr>
      ))}
    </table>
  );
}

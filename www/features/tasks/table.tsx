// A whole table to fill in, laid out like the board.
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Spot, TableCell } from "../../../js/lib/wasm/stepladder.js";
import { sameSpot } from "../../model/doc.ts";
import { usePicker } from "../../ui/board/listening.ts";
import { usePage } from "../../ui/page.ts";
import { type Answering, isUnreadable, readEntry } from "./answering.ts";
import { NotWhole } from "./fields.tsx";
import { ARROWS, entryInWords } from "./wording.ts";
import { words } from "./words.ts";

/** No count in a table of so few cells has more than three digits. */
const MOST_NARROW = 42;

export function TableForm({ posed, answer, mark, feedback, readOnly, draft, give }: Answering): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const { cells = [], columns = 1, holds } = posed.table ?? {};
  const mirrorsBoard = holds !== "lines";
  const form = useRef<HTMLFormElement>(null);
  const [focused, setFocused] = useState<Spot>();
  /** The names of the fields that hold no whole number. */
  const [unread, setUnread] = useState<readonly string[]>([]);
  const given = answer && "table" in answer ? answer.table : [];
  const fault = mark?.reason?.why === "entry" ? mark.reason : undefined;
  const field = (at: number, entry: number): HTMLInputElement | null | undefined =>
    form.current?.querySelector<HTMLInputElement>(`[name="${at}.${entry}"]`);

  const lit = fault?.spot ?? focused;
  const indexOf = (spot: Spot): number => cells.findIndex((cell) => sameSpot(cell.spot, spot));
  usePicker((spot) => mirrorsBoard && field(indexOf(spot), 0)?.focus(), mirrorsBoard && lit ? [lit] : []);
  // Only the table scrolls, so that the verdict stays where it is.
  useEffect(() => {
    const [wrong, grid] = [fault && field(indexOf(fault.spot), fault.entry), form.current?.firstElementChild];
    if (!wrong || !grid) return;
    const [inner, outer] = [wrong.getBoundingClientRect(), grid.getBoundingClientRect()];
    grid.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }, [fault]);

  const handOver = (to: typeof give) => (event: Event) => {
    event.preventDefault();
    const table = cells.map(({ entries }, at) => entries.map((_, entry) => readEntry(field(at, entry)?.value ?? "")));
    setUnread([...(form.current?.querySelectorAll("input") ?? [])].filter(isUnreadable).map(({ name }) => name));
    to(table.flat().some((entry) => entry !== null) ? { table } : undefined);
  };

  /** Arrows move as the fields lie, and Enter goes on in the order of filling. */
  const move = (event: TargetedKeyboardEvent<HTMLInputElement>, at: number, entry: number): void => {
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    const depth = cells[at]?.entries.length ?? 1;
    const ways: Record<string, [down: number, across: number] | false> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: selectionStart === 0 && [0, -1],
      ArrowRight: selectionEnd === value.length && [0, 1],
    };
    const all = [...(form.current?.querySelectorAll("input") ?? [])];
    let next = event.key === "Enter" ? all[all.indexOf(event.currentTarget) + 1] : undefined;
    const way = ways[event.key];
    let [line, column] = [Math.floor(at / columns) * depth + entry, at % columns];
    while (way && !next) {
      [line, column] = [line + way[0], column + way[1]];
      const index = Math.floor(line / depth) * columns + column;
      if (column < 0 || column >= columns || !cells[index]) return;
      next = field(index, line % depth) ?? undefined;
    }
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  };

  const entriesOf = ({ spot, entries, given: isGiven }: TableCell, at: number): JSX.Element[] =>
    entries.map((value, entry) => (
      <span key={entry} class={`task-entry way-${entry}`}>
        {entries.length === 2 && <span aria-hidden={!isGiven}>{ARROWS[entry]}</span>}
        {isGiven ? (
          <b>{value}</b>
        ) : (
          <input
            name={`${at}.${entry}`}
            inputMode="numeric"
            enterKeyHint="next"
            autoComplete="off"
            maxLength={8}
            aria-label={entryInWords(page, posed, spot, entry)}
            aria-invalid={
              unread.includes(`${at}.${entry}`) ||
              (fault !== undefined && sameSpot(fault.spot, spot) && fault.entry === entry)
            }
            defaultValue={given[at]?.[entry] ?? ""}
            readOnly={readOnly}
            onFocus={() => setFocused(spot)}
            onBlur={() => setFocused(undefined)}
            onKeyDown={(event) => move(event, at, entry)}
          />
        )}
      </span>
    ));

  const rows = Array.from({ length: cells.length / columns }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns),
  );
  const contents = page.say(page.parts.puzzles[posed.kind].words).contents;
  return (
    <form ref={form} class="task-table" onInput={handOver(draft)} onSubmit={handOver(give)}>
      <div class={cells.length > MOST_NARROW ? "task-grid is-wide" : "task-grid"}>
        <table aria-label={t.names.table}>
          <thead>
            <tr>
              <td>{!mirrorsBoard && t.corner}</td>
              {rows[0]?.map(({ spot: { column } }) => (
                <th key={column} scope="col">
                  {mirrorsBoard ? column : t.token(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, above) => (
              <tr key={above}>
                <th scope="row">{row[0]?.spot.row}</th>
                {row.map((cell, column) => (
                  <td
                    key={column}
                    class={`is-${cell.content}`}
                    title={
                      cell.content === "free"
                        ? undefined
                        : contents({ content: cell.content, counts: [undefined, undefined] })
                    }
                  >
                    {entriesOf(cell, above * columns + column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {unread.length > 0 && <NotWhole />}
      {feedback && !readOnly && <button type="submit">{t.check}</button>}
    </form>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Homework } from "../../../js/lib/wasm/stepladder.js";
import { noteWords } from "../../../js/runtimes/words.ts";
import { nextTurn } from "../../engine/turn.ts";
import { ARROWS } from "../../ui/keys.ts";
import { usePage } from "../../ui/page.ts";
import { untriedCount, verdictName } from "../program/grade-words.ts";
import { taskName } from "../tasks/wording.ts";
import { tasksOf } from "./homework.ts";
import { columnOf, countOf, type Grades, gradeOf, type Outcome, outcomeOf, type Paper } from "./papers.ts";
import { Register } from "./register.ts";
import { openCell } from "./review.tsx";
import { words } from "./teacher-words.ts";

const SIGNS: Record<Outcome, string> = { right: "✓", wrong: "✗", blank: "–", waiting: "…", unmarked: "?" };
/** A whole school's rows at once would stop the page for a moment. */
const ROWS_AT_A_TIME = 40;
/** On a laptop, a table with no more tasks needs no scrolling of its own. */
const MOST_THAT_FIT = 7;

/** The table is one stop for Tab, and the arrows move within it. */
function moveFocus(event: KeyboardEvent): void {
  const [arrow, cell] = [ARROWS[event.code], (event.target as Element).closest("td")];
  if (!arrow || !cell) return;
  event.preventDefault();
  const row = cell.closest("table")?.rows[(cell.parentElement as HTMLTableRowElement).rowIndex + arrow[0]];
  row?.cells[cell.cellIndex + arrow[1]]?.querySelector("button")?.focus();
}

interface RowProps {
  paper: Paper;
  grades: Grades;
  /** The page of the cell that Tab stops at, if it is in this row. */
  stop: number | undefined;
}

function StudentRow({ paper, grades, stop }: RowProps): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const { student } = paper.handIn;
  return useMemo(
    () => (
      <tr>
        <th scope="row">{student}</th>
        {paper.cells.map((cell) => {
          const [outcome, grade] = [outcomeOf(cell, grades), gradeOf(cell, grades)];
          const score = grade?.of ? `${grade.passed}/${grade.of}` : "";
          const facts = grade ? [verdictName(page, grade), score, untriedCount(page, grade)].filter(Boolean) : [];
          const more = grade ? ` (${facts.join(", ")})` : "";
          // A full score would not say why the program gets no mark.
          const brief = grade && (grade.passed < grade.of ? score : verdictName(page, grade));
          const notes = grade?.notes.map((note) => page.say(noteWords(note))) ?? [];
          const label = `${student}, ${t.page(cell.page + 1)}: ${t.outcomes[outcome]}${[more, ...notes].join(" ")}`;
          return (
            <td key={cell.page}>
              <button
                type="button"
                data-outcome={outcome}
                tabIndex={cell.page === stop ? 0 : -1}
                title={label}
                aria-label={label}
                onClick={() => openCell(page, { paper, cell })}
                onKeyDown={moveFocus}
              >
                {SIGNS[outcome]}
                {grade && outcome !== "right" && <small>{brief}</small>}
              </button>
            </td>
          );
        })}
        <td class="total">
          {countOf("right", paper.cells, grades)} / {paper.cells.length}
        </td>
      </tr>
    ),
    [paper, stop, t, paper.cells.map((cell) => gradeOf(cell, grades)?.verdict).join()],
  );
}

export function ClassTable({ homework }: { homework: Homework }): JSX.Element {
  const page = usePage();
  const [register, t] = [page.own(Register), page.say(words)];
  const [rows, grades, tasks] = [register.rows.value, register.programs.grades.value, tasksOf(homework.lesson)];
  const { opened } = register;
  const openedRow = rows.findIndex(({ paper }) => paper.key === opened?.key);
  const [stopRow, stopPage] = openedRow < 0 ? [0, tasks[0]?.page] : [openedRow, opened?.page];
  const [shown, setShown] = useState(ROWS_AT_A_TIME + stopRow);
  const table = useRef<HTMLTableElement>(null);
  useEffect(() => {
    if (shown < rows.length) nextTurn().then(() => setShown(shown + ROWS_AT_A_TIME));
  }, [shown, rows]);
  useEffect(() => {
    if (openedRow >= 0) table.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, []);
  return (
    <>
      <div class={tasks.length > MOST_THAT_FIT ? "class-table" : "class-table fits"}>
        <table ref={table} aria-label={t.table} data-testid="class-table">
          <thead>
            <tr>
              <th scope="col">{t.student}</th>
              {tasks.map(({ page: at, task }) => (
                <th key={at} scope="col">
                  <span class="muted">{t.page(at + 1)}</span> {taskName(page, task)}
                </th>
              ))}
              <th scope="col">{t.right}</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map(({ paper }, at) => (
              <StudentRow key={paper.key} paper={paper} grades={grades} stop={at === stopRow ? stopPage : undefined} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t.classRow}</th>
              {tasks.map(({ page: at }) => (
                <td key={at}>
                  {countOf("right", columnOf(rows, at), grades)} / {rows.length}
                </td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </div>
      <p class="row muted small" aria-hidden>
        {(Object.keys(SIGNS) as Outcome[])
          .filter((outcome) => rows.some(({ paper }) => countOf(outcome, paper.cells, grades) > 0))
          .map((outcome) => (
            <span key={outcome}>
              <b data-outcome={outcome}>{SIGNS[outcome]}</b> {t.outcomes[outcome]}
            </span>
          ))}
      </p>
    </>
  );
}

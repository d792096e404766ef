// What to go over in the next class.
import type { JSX } from "preact";
import type { Homework } from "../../../js/lib/wasm/stepladder.js";
import { usePage } from "../../ui/page.ts";
import { gradeReason, verdictName } from "../program/grade-words.ts";
import { taskName } from "../tasks/wording.ts";
import { tasksOf } from "./homework.ts";
import { columnOf, countOf, sharedFindings } from "./papers.ts";
import { Register } from "./register.ts";
import { openCell } from "./review.tsx";
import { words } from "./teacher-words.ts";

/** The table's last row has the rest. */
const MOST_MISSED = 4;

export function Summary({ homework }: { homework: Homework }): JSX.Element | null {
  const page = usePage();
  const [register, t] = [page.own(Register), page.say(words)];
  const [rows, grades] = [register.rows.value, register.programs.grades.value];
  const missed = tasksOf(homework.lesson)
    .map(({ page: at, task }) => {
      const cells = columnOf(rows, at);
      const blank = countOf("blank", cells, grades);
      return { at, task, blank, count: blank + countOf("wrong", cells, grades) };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_MISSED);
  const findings = sharedFindings(rows, grades);
  if (missed.length === 0) return null;
  return (
    <>
      <section class="class-summary" aria-label={t.missed}>
        <h3>{t.missed}</h3>
        <ol class="small">
          {missed.map(({ at, task, blank, count }) => (
            <li key={at} class="missed">
              <span class="share" style={{ "--share": count / rows.length }} />
              <p>
                <strong>
                  {t.page(at + 1)} · {taskName(page, task)}
                </strong>{" "}
                <span class="muted">{t.missedBy(count, rows.length, blank)}</span>
              </p>
            </li>
          ))}
        </ol>
      </section>
      {findings.length > 0 && (
        <section class="class-summary" aria-label={t.findings}>
          <h3>{t.findings}</h3>
          <ol class="small">
            {findings.map(({ grade, programs: [first, ...rest] }) => (
              <li key={first.cell}>
                <strong>
                  {t.sharedBy(rest.length + 1, first.cell.page + 1)} · {verdictName(page, grade)}
                </strong>
                <p>{t.example(first.paper.handIn.student, gradeReason(page, grade))}</p>
                <p class="row">
                  {[first, ...rest].map(({ paper, cell }) => (
                    <button key={paper.key} type="button" class="link" onClick={() => openCell(page, { paper, cell })}>
                      {paper.handIn.student}
                    </button>
                  ))}
                </p>
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

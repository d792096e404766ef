// The class table for a spreadsheet. Its heads and verdicts are the same in both languages, as those of `grade` are.
import { type Cell, writeCsv } from "../../../lib/csv.ts";
import type { Task } from "../../model/task.ts";
import { type Homework, tasksOf } from "./homework.ts";
import { countOf, type Grades, gradeOf, type Marked, type Outcome, outcomeOf, type Row } from "./papers.ts";

const POINTS: Record<Outcome, Cell> = { right: 1, wrong: 0, blank: undefined, waiting: "?", unmarked: "?" };
const OF_A_PROGRAM = ["verdict", "passed", "of", "finding", "line"];

/** In the teacher's time zone, in a form that a spreadsheet reads as a time. */
const localTime = (time: number): string => new Date(time).toLocaleString("sv");

function heads({ page, task }: { page: number; task: Task }): string[] {
  const more = task.kind === "program" ? OF_A_PROGRAM : [];
  return [task.kind, ...more].map((name) => `p${page + 1} ${name}`);
}

function fields(cell: Marked, grades: Grades): Cell[] {
  const points = POINTS[outcomeOf(cell, grades)];
  if (cell.task.kind !== "program") return [points];
  const { verdict, passed, of, finding, line } = gradeOf(cell, grades) ?? {};
  return [points, verdict, passed, of, finding?.kind, line];
}

export const classCsv = ({ lesson }: Homework, rows: readonly Row[], grades: Grades): string =>
  writeCsv([
    ["student", "right", "of", ...tasksOf(lesson).flatMap(heads), "handed in", "hand-ins"],
    ...rows.map(({ paper: { handIn, cells }, others }) => [
      handIn.student,
      countOf("right", cells, grades),
      cells.length,
      ...cells.flatMap((cell) => fields(cell, grades)),
      localTime(handIn.madeAt),
      others.length + 1,
    ]),
  ]);

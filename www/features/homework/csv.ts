// The class table for a spreadsheet. Its heads and verdicts are the same in both languages, as those of `grade` are.
import { type Cell, writeCsv } from "../../../js/lib/csv.ts";
import type { Homework, Task } from "../../../js/lib/wasm/stepladder.js";
import { NOT_MARKED, notesCell } from "../../../js/runtimes/grade.ts";
import type { Engine } from "../../engine/engine.ts";
import { takesCode } from "../../model/task.ts";
import { tasksOf } from "./homework.ts";
import { countOf, type Grades, gradeOf, type Marked, type Outcome, outcomeOf } from "./papers.ts";
import type { Register } from "./register.ts";
import { studentKey } from "./student.ts";

const POINTS: Record<Outcome, Cell> = { right: 1, wrong: 0, blank: undefined, waiting: "?", unmarked: "?" };
const OF_A_PROGRAM = ["verdict", "passed", "of", "finding", "line"];

function heads({ page, task }: { page: number; task: Task }): string[] {
  const more = takesCode(task) ? OF_A_PROGRAM : [];
  return [task.kind, ...more].map((name) => `p${page + 1} ${name}`);
}

function fields(cell: Marked, grades: Grades): Cell[] {
  const outcome = outcomeOf(cell, grades);
  const points = POINTS[outcome];
  if (!takesCode(cell.task)) return [points];
  if (outcome === "waiting") return [points, NOT_MARKED, undefined, undefined, undefined, undefined];
  const { verdict, passed, of, finding, line } = gradeOf(cell, grades) ?? {};
  return [points, verdict, passed, of, finding?.kind, line];
}

function laterFields(cell: Marked, grades: Grades): Cell[] {
  const grade = gradeOf(cell, grades);
  return takesCode(cell.task) ? [notesCell(grade), grade?.report?.untried] : [];
}

/** Those who sent something and have no marks, with the reason, so that they do not look absent. */
function uncounted(engine: Engine, { rows, papers, failed, damaged }: Register): [student: string, why: string][] {
  const all: (readonly [string | undefined, string])[] = [
    ...failed.value.map(({ handIn }) => [handIn.student, NOT_MARKED] as const),
    ...papers.value
      .filter(({ altered }) => altered.length > 0)
      .map(({ handIn }) => [handIn.student, "altered"] as const),
    ...damaged.value
      .filter(({ damage }) => damage.code !== "not-a-hand-in")
      .map(({ student, origin }) => [student || origin.sender || origin.file, "damaged"] as const),
  ];
  const listed = new Set(rows.value.map(({ paper }) => studentKey(engine, paper.handIn.student)));
  return all.flatMap(([student, why]) =>
    student && !listed.has(studentKey(engine, student)) && listed.add(studentKey(engine, student))
      ? [[student, why]]
      : [],
  );
}

export function classCsv(engine: Engine, { lesson }: Homework, register: Register): string {
  const grades = register.programs.grades.value;
  const marks = ["right", "of", ...tasksOf(lesson).flatMap(heads), "handed in", "hand-ins"];
  const programs = tasksOf(lesson).filter(({ task }) => takesCode(task));
  const later = programs.flatMap(({ page }) => [`p${page + 1} notes`, `p${page + 1} untried`]);
  return writeCsv([
    ["student", ...marks, "not counted", ...later],
    ...register.rows.value.map(({ paper: { handIn, cells }, others }) => [
      handIn.student,
      countOf("right", cells, grades),
      cells.length,
      ...cells.flatMap((cell) => fields(cell, grades)),
      new Date(handIn.madeAt),
      others.length + 1,
      undefined,
      ...cells.flatMap((cell) => laterFields(cell, grades)),
    ]),
    ...uncounted(engine, register).map(([student, why]) => [
      student,
      ...marks.map(() => undefined),
      why,
      ...later.map(() => undefined),
    ]),
  ]);
}

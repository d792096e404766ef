// Marking hand-ins afresh, and choosing which of them count.
import type { Collected, Homework, Mark } from "../../../js/lib/wasm/stepladder.js";
import type { Grade } from "../../../js/runtimes/grade.ts";
import { isSetback } from "../../../js/runtimes/grade.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Answer } from "../../model/task.ts";
import type { Submission } from "../program/grading.ts";
import { markTask } from "../tasks/marking.ts";
import { pageNow } from "./homework.ts";
import { puzzleLink, type Question, questionsFor } from "./questions.ts";

export interface Marked extends Question {
  answer: Answer | undefined;
  mark: Mark;
}

/** A hand-in with its marks. */
export interface Paper extends Collected {
  cells: readonly Marked[];
  /** The pages whose puzzle is not the one that this student was given. Such a paper has no marks. */
  altered: readonly number[];
}

/** The puzzles and the tasks come from the teacher's homework, and only the answers from the hand-in. */
export async function markPaper(engine: Engine, homework: Homework, collected: Collected): Promise<Paper> {
  const { student } = collected.handIn;
  const tasks = collected.handIn.tasks.map((each) => ({ ...each, page: pageNow(homework, each.page) ?? each.page }));
  const questions = await questionsFor(engine, homework, student);
  const given = questions.map((question) => ({ page: question.page, puzzle: puzzleLink(engine, question) }));
  const altered = [...(await engine.extend())((wasm) => wasm.alteredPages(given, tasks))];
  const cells: Marked[] = [];
  for (const question of altered.length > 0 ? [] : questions) {
    const answer = tasks.find(({ page }) => page === question.page)?.answer;
    const mark = await markTask(engine, question.view, question.task, answer).catch((): Mark => ({ verdict: "void" }));
    cells.push({ ...question, answer, mark });
  }
  return { ...collected, cells, altered };
}

export interface Row {
  paper: Paper;
  /** The same student's other hand-ins, which do not count. */
  others: readonly Paper[];
}

/** A row for each student, in the order of their names. */
export function rowsOf(engine: Engine, papers: readonly Paper[]): Row[] {
  const whole = papers.filter(({ altered }) => altered.length === 0);
  // The table is empty until the full module has come.
  if (whole.length === 0) return [];
  const claims = whole.map(({ key, chosenAt, handIn: { student, madeAt } }) => ({ key, student, madeAt, chosenAt }));
  const paperAt = (at: number): Paper => whole[at] as Paper;
  const { compare } = new Intl.Collator("ko", { numeric: true });
  return engine
    .callFull((wasm) => wasm.countOneEach(claims))
    .map(({ counts, others }) => ({ paper: paperAt(counts), others: others.map(paperAt) }))
    .sort((a, b) => compare(a.paper.handIn.student, b.paper.handIn.student));
}

export function sourceOf({ view, task, answer, mark }: Marked): Submission | undefined {
  const isProgram = mark.verdict === "unjudged" && answer && "program" in answer;
  return isProgram
    ? { kind: view.doc.kind, ...answer.program, name: task.kind === "function" ? task.name : undefined }
    : undefined;
}

/** By `sourceKey`, so that equal programs are run once. */
export type Grades = ReadonlyMap<string, Grade>;

export const sourceKey = ({ kind, name, language, source }: Submission): string =>
  `${kind} ${name} ${language} ${source}`;

export function gradeOf(cell: Marked, grades: Grades): Grade | undefined {
  const source = sourceOf(cell);
  return source && grades.get(sourceKey(source));
}

/** `waiting`: a program that has not been run yet. `unmarked`: nothing can be said of it here. */
export type Outcome = "right" | "wrong" | "blank" | "waiting" | "unmarked";

export function outcomeOf(cell: Marked, grades: Grades): Outcome {
  const { verdict } = cell.mark;
  if (verdict === "void") return "unmarked";
  if (verdict !== "unjudged") return verdict === "damaged" ? "wrong" : verdict;
  const grade = gradeOf(cell, grades);
  if (!grade || isSetback(grade)) return "waiting";
  if (grade.verdict === "not-run" || grade.verdict === "incomplete") return "unmarked";
  return grade.verdict === "pass" ? "right" : "wrong";
}

export const countOf = (outcome: Outcome, cells: readonly Marked[], grades: Grades): number =>
  cells.filter((cell) => outcomeOf(cell, grades) === outcome).length;

/** One task's cells, down the table. */
export const columnOf = (rows: readonly Row[], page: number): Marked[] =>
  rows.flatMap(({ paper }) => paper.cells.filter((cell) => cell.page === page));

export interface Placed {
  paper: Paper;
  cell: Marked;
}

export interface SharedFinding {
  /** The first such program's, to word it by. */
  grade: Grade;
  programs: [Placed, ...Placed[]];
}

/** The faults that two or more students' programs have on one task, the commonest first. */
export function sharedFindings(rows: readonly Row[], grades: Grades): SharedFinding[] {
  const found = new Map<string, SharedFinding>();
  for (const { paper } of rows) {
    for (const cell of paper.cells) {
      const grade = gradeOf(cell, grades);
      if (!grade || outcomeOf(cell, grades) !== "wrong") continue;
      const key = `${cell.page} ${(grade.verdict === "would-be-rejected" ? grade.notes[0] : grade.finding)?.kind ?? grade.verdict}`;
      if (!found.get(key)?.programs.push({ paper, cell })) found.set(key, { grade, programs: [{ paper, cell }] });
    }
  }
  return [...found.values()]
    .filter(({ programs }) => programs.length > 1)
    .sort((a, b) => b.programs.length - a.programs.length);
}

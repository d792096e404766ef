// Which questions a worksheet asks. The board's worksheet is a lesson too, so both take one path.
import type { Asked, Question as Put, Reply } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { type Doc, parseDoc, samePuzzle, sameSpot } from "../../model/doc.ts";
import { type Lesson, type LessonPage, newLesson } from "../../model/lesson.ts";
import { toLink } from "../../model/link.ts";
import { join, type Position, START, split } from "../../model/position.ts";
import { asksToStep, type Task } from "../../model/task.ts";
import type { Page } from "../../ui/page.ts";
import { isAboutPuzzle, type Question } from "../homework/questions.ts";
import { poseTask, variantOf } from "../tasks/marking.ts";
import { boardOf } from "./pictures.tsx";

/** How many places in a run are looked at for questions. */
const PLACES = 24n;
const TRIES_APART = 12;
/** How many steps a question may be moved. */
const REACH = 40n;

const pageOf = (engine: Engine, doc: Doc, task: Task, position: Position = START): LessonPage => ({
  view: toLink(engine, { doc, position }),
  text: {},
  task,
});

/** A fixed id keeps each student's variants the same from one printing to the next. */
const lessonOf = (pages: LessonPage[]): Lesson => ({ ...newLesson({}, pages), id: "worksheet" });

/** A puzzle that is small enough to step by hand, under the same algorithm. */
function smallLike(page: Page, { kind, options: { budget: _, ...options } }: Doc): Doc {
  return parseDoc(page.workspace.engine, kind, page.parts.puzzles[kind].examples[0].text, options);
}

/** The board's table and its answer. A puzzle that is too large for a table comes after the other questions. */
export async function aboutBoard(page: Page, doc: Doc): Promise<{ before: Lesson; after?: Lesson }> {
  const { engine } = page.workspace;
  const [table, answer] = [{ kind: "table" } as const, pageOf(engine, doc, { kind: "answer" })];
  if ("unfit" in (await poseTask(engine, { doc, position: START }, table)))
    return { before: lessonOf([pageOf(engine, smallLike(page, doc), table)]), after: lessonOf([answer]) };
  return { before: lessonOf([pageOf(engine, doc, table), answer]) };
}

/** What a student could copy from one answer to the next: Yes or No, or how many places are named. */
const gistOf = (reply: Reply): unknown => ("yes" in reply ? reply.yes : "spots" in reply && reply.spots.length);

/** Up to `count`, evenly from all along, and each with another gist than the one before where there is one. */
function spread(all: readonly Asked[], count: number): Asked[] {
  const chosen: Asked[] = [];
  for (let nth = 1; nth <= count; nth++) {
    const from = Math.floor((nth * all.length) / (count + 1));
    const left = [...all.slice(from), ...all.slice(0, from).reverse()].filter((each) => !chosen.includes(each));
    const before = chosen.at(-1);
    const next = left.find(({ reply }) => !before || gistOf(reply) !== gistOf(before.reply)) ?? left[0];
    if (next) chosen.push(next);
  }
  return chosen;
}

/** Questions on what this document's algorithm does next: of as many kinds as it has, and from all along its run. */
export async function aboutSteps(page: Page, like: Doc, count: number): Promise<Lesson> {
  const [{ engine }, doc] = [page.workspace, smallLike(page, like)];
  const found = (await boardOf(engine, doc))((handle) => {
    const length = BigInt(handle.load(doc, "algorithm", START).length ?? 0);
    const at = (place: number): Asked[] =>
      [handle.question(String((length * BigInt(place)) / PLACES), place) ?? []].flat();
    const all = Array.from({ length: Number(PLACES) }, (_, place) => at(place)).flat();
    // What holds at the start is in the rules at the head of the sheet.
    return all.filter(({ about }) => !about || handle.describe(about)?.content !== "start");
  });
  const distinct = [...new Map(found.map((asked) => [`${asked.ask} ${asked.step}`, asked])).values()];
  // The table asks where tokens go, so a spare question is about the algorithm.
  const kinds = [...new Set(distinct.map(({ ask }) => ask))]
    .map((ask) => distinct.filter((each) => each.ask === ask))
    .sort((a, b) => Number(a[0]?.token !== undefined) - Number(b[0]?.token !== undefined));
  // Each kind takes a turn, for as long as it has questions left.
  const turns = Array.from({ length: count }, (_, round) => kinds.filter(({ length }) => length > round))
    .flat()
    .slice(0, count);
  const chosen = kinds.flatMap((all) => spread(all, turns.filter((turn) => turn === all).length));
  return lessonOf(
    chosen
      .sort((a, b) => Number(a.step) - Number(b.step))
      .map(({ ask, token, step }) => pageOf(engine, doc, { kind: "predict", ask, token }, String(BigInt(step) - 1n))),
  );
}

/** What counts as a step, or as the work of the search by cycles, is seen only by running it. */
export function needsScreen({ task, view }: Question): boolean {
  if (task.kind !== "answer" || !task.of || task.of === "answer" || task.of === "bound") return asksToStep(task);
  return task.of === "steps" || view.doc.options.algorithm === "cycles";
}

/** Any other question is printed with the bare puzzle. */
const showsStep = ({ task }: Question): boolean => task.kind === "predict";

async function putOf(engine: Engine, { view, task }: Question): Promise<Put | undefined> {
  const posed = await poseTask(engine, view, task);
  return "question" in posed ? posed.question : undefined;
}

/** The question at the nearest step where its answer has this gist. A variant keeps no Yes, and those are rare. */
async function withGist(engine: Engine, question: Question, gist: unknown): Promise<Question> {
  const { step } = split(question.view.position);
  for (let by = 0n; by <= REACH; by++)
    for (const near of by > 0n && by <= step ? [step + by, step - by] : [step + by]) {
      const moved = { ...question, view: { ...question.view, position: join(near) } };
      const put = await putOf(engine, moved);
      if (put && gistOf(put.reply) === gist) return moved;
    }
  return question;
}

/** Whether the one question names the very place that is the other's answer. */
const names = ({ about }: Put, { ask, reply }: Put): boolean =>
  ask === "next-cell" && "spots" in reply && sameSpot(about, reply.spots[0]);

/** Whether, by chance, another puzzle's question or picture has this question's answer in it, or the other way about. */
async function isEchoed(engine: Engine, own: Put, others: readonly Question[]): Promise<boolean> {
  const { about, reply } = own;
  for (const other of others.filter(showsStep)) {
    const its = await putOf(engine, other);
    if (its && (names(its, own) || names(own, its))) return true;
    if (!about || !("numbers" in reply)) continue;
    const shown = (await boardOf(engine, other.view.doc, other.view.position))((handle) => handle.describe(about));
    if (reply.numbers.every((number) => shown?.counts.includes(number))) return true;
  }
  return false;
}

/**
 * The picture of a step shows counts, routes and rungs, which answer other questions on the same puzzle. So each such
 * question gets a puzzle that no other has. One for which there is none comes back `undefined`. Those that an author
 * has set are changed for no lesser reason.
 */
export async function setApart(
  engine: Engine,
  given: readonly Question[],
  isAuthored: (at: number) => boolean,
): Promise<(Question | undefined)[]> {
  const questions: (Question | undefined)[] = [...given];
  // From the end, so that the first of several keeps its puzzle.
  for (const [at, set] of [...given.entries()].reverse().filter(([, each]) => showsStep(each))) {
    const others = questions.flatMap((other, its) => (other && its !== at && isAboutPuzzle(other.task) ? [other] : []));
    const first = await putOf(engine, set);
    let apart: Question | undefined;
    for (let tries = 0; tries <= TRIES_APART; tries++) {
      const seed = at * TRIES_APART + tries;
      const own = tries === 0 ? set : { ...set, ...(await variantOf(engine, set.view, set.task, seed)) };
      if (others.some(({ view }) => samePuzzle(view.doc, own.view.doc))) continue;
      apart = own === set || isAuthored(at) || !first ? own : await withGist(engine, own, gistOf(first.reply));
      const put = await putOf(engine, apart);
      if ((own === set && isAuthored(at)) || !put || !first) break;
      if (gistOf(put.reply) === gistOf(first.reply) && !(await isEchoed(engine, put, others))) break;
    }
    questions[at] = apart;
  }
  return questions;
}

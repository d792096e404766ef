// A task as it is printed for the student, and for the key.

import type { JSX } from "preact";
import { type Position, split } from "../../../js/lib/position.ts";
import type { Overlay } from "../../../js/lib/wasm/stepladder.js";
import { parseDoc } from "../../model/doc.ts";
import { join, START } from "../../model/position.ts";
import { takesCode } from "../../model/task.ts";
import type { View } from "../../model/view.ts";
import type { Page } from "../../ui/page.ts";
import { mistakeText } from "../mistakes/words.ts";
import type { Posed } from "../tasks/marking.ts";
import { questionWords } from "../tasks/question-words.ts";
import { ARROWS, answerInWords, backgroundOf, explanationOf, taskInWords } from "../tasks/wording.ts";
import { words as taskWords } from "../tasks/words.ts";
import { fitsPage, type Item } from "./item.tsx";
import type { Block } from "./pages.tsx";
import { boardOf, Drawn, leastSize, type Picture } from "./pictures.tsx";
import { isMap, PrintedTable, tableWidth } from "./table.tsx";
import { words } from "./words.ts";

export interface Asking {
  number: number;
  view: View;
  posed: Posed;
  /** What the lesson says on this page, as safe HTML. */
  lessonText?: string;
}

const BARE = { conceal: true };

/** The board at a step, and that step's sentence. */
async function moment(page: Page, { doc }: View, position: Position): Promise<[Picture, string]> {
  const lend = await boardOf(page.workspace.engine, doc, position);
  const frame = lend((handle) => handle.seek(position, false));
  const { telling } = page.parts.puzzles[doc.kind];
  return [{ lend, look: {} }, frame ? telling.sentence(frame, doc.options, page.preferences.locale.value) : ""];
}

function tableOf(page: Page, { table, kind }: Posed, filled: boolean): JSX.Element | undefined {
  return table && <PrintedTable page={page} puzzle={page.parts.puzzles[kind]} table={table} filled={filled} />;
}

/** Where the student writes. An answer that is drawn or tabled needs no line. */
function AnswerLine({ page, posed: { model, task } }: { page: Page; posed: Posed }): JSX.Element | null {
  if (!model || (task.kind !== "predict" && task.kind !== "answer")) return null;
  const quiz = page.say(questionWords);
  const labels = "numbers" in model && model.numbers.length === 2 ? ARROWS : [""];
  return (
    <p class="answer-line">
      {page.say(words).answer}
      {"yes" in model
        ? [quiz.yes, quiz.no].map((choice) => (
            <span key={choice} class="choice">
              {choice}
            </span>
          ))
        : labels.map((label) => (
            <span key={label} class="blank">
              {label}
            </span>
          ))}
    </p>
  );
}

function promptOf(page: Page, posed: Posed): string {
  const [t, own, { task, question }] = [page.say(words), page.say(page.parts.puzzles[posed.kind].words), posed];
  const marking = question && t.marking[question.ask];
  if (marking) return marking(question.about ? own.spot(question.about) : "");
  if (task.kind === "program") return t.program;
  if (task.kind === "break")
    return t.break(page.say(mistakeText(task.mistake)).title, posed.room ? own.size(posed.room) : "");
  const drawsToo = task.kind === "answer" && (task.of ?? "answer") === "answer" && own.solution;
  return [taskInWords(page, posed), drawsToo && t.drawToo, posed.added.length > 0 && t.drawOn]
    .filter(Boolean)
    .join(" ");
}

/** What a question needs besides the rules at the head of the sheet. */
function notesOf(page: Page, posed: Posed): string[] {
  if (posed.table?.holds === "leaving") return [page.say(taskWords).leavingNote];
  const { output } = page.say(page.parts.puzzles[posed.kind].words).statement;
  return [...backgroundOf(page, posed), ...(posed.task.kind === "break" ? [page.say(words).shouldPrint(output)] : [])];
}

export async function questionItem(page: Page, { number, view, posed, lessonText }: Asking): Promise<Item> {
  const { task, question, table } = posed;
  const isPictured = !takesCode(task) && task.kind !== "break" && !(table && isMap(table));
  let picture = isPictured
    ? { lend: await boardOf(page.workspace.engine, view.doc), look: BARE as Picture["look"] }
    : undefined;
  let sentence = "";
  if (question) {
    [picture, sentence] = await moment(page, view, join(split(view.position).step));
    picture.look = { conceal: question.conceal, marks: question.about ? [question.about] : [] };
  }
  const text = (
    <>
      {lessonText && <div class="lesson-text" dangerouslySetInnerHTML={{ __html: lessonText }} />}
      {question && !question.uncaptioned && <p class="so-far">{page.say(words).soFar(sentence)}</p>}
      <p class="prompt">{promptOf(page, posed)}</p>
      {notesOf(page, posed).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {tableOf(page, posed, false)}
      <AnswerLine page={page} posed={posed} />
    </>
  );
  return {
    number,
    text,
    picture,
    textWidth: table && tableWidth(table),
    works: isPictured || table ? "spare" : "ample",
  };
}

/** What the key says of an answer, and shows. */
async function solved(
  page: Page,
  view: View,
  posed: Posed,
): Promise<{ said: string; why?: string; picture?: Picture }> {
  const [t, { engine }, { doc }] = [page.say(words), page.workspace, view];
  const { task, model, question, added } = posed;
  const said = answerInWords(page, posed, model);
  const spots = (list: typeof added): string =>
    page.say(page.parts.puzzles[doc.kind].words).oneWay(answerInWords(page, posed, { spots: list }));
  const overlaid = async (overlay: Overlay): Promise<Picture> => ({
    lend: await boardOf(engine, doc),
    look: {},
    overlay,
  });
  if (question) {
    // A check lights the first token that misses, which may not be the one asked about. The step before shows them all.
    const ahead = question.retrace ? 0n : 1n;
    const [picture, sentence] = await moment(page, view, join(split(view.position).step + ahead));
    return { said, why: explanationOf(page, question, sentence), picture };
  }
  if (added.length > 0)
    return {
      said: task.kind === "add-rung" ? answerInWords(page, posed, { spots: added }) : spots(added),
      picture: await overlaid({ kind: task.kind === "repair" ? "answer" : "attempt", spots: added }),
    };
  if (!model) return { said: t.anyProgram };
  if ("puzzle" in model)
    return {
      said: t.onePuzzle,
      picture: { lend: await boardOf(engine, parseDoc(engine, doc.kind, model.puzzle)), look: {} },
    };
  if (task.kind !== "answer" || (task.of ?? "answer") !== "answer") return { said: "table" in model ? "" : said };
  const solution = (await boardOf(engine, doc))((handle) => handle.load(doc, "algorithm", START).solution);
  const repair = solution && "added" in solution ? solution.added : [];
  return repair.length > 0
    ? { said, why: spots(repair), picture: await overlaid({ kind: "answer", spots: repair }) }
    : { said };
}

export async function answerItem(page: Page, { number, view, posed }: Asking): Promise<Item> {
  const { said, why, picture } = await solved(page, view, posed);
  const text = (
    <>
      <p class="so-far">{promptOf(page, posed)}</p>
      {said && <p class="prompt">{said}</p>}
      {why && <p>{why}</p>}
      {tableOf(page, posed, true)}
    </>
  );
  return { number, text, picture: picture && fitsPage(picture) ? picture : undefined };
}

/** One student's answers, kept short and together, so that several go on a page of the class's key. */
export async function studentAnswers(page: Page, name: string, askings: readonly Asking[]): Promise<Block> {
  // A table or a picture takes a column to itself, and the short answers between them share one.
  const columns: JSX.Element[][] = [];
  let short: JSX.Element[] | undefined;
  for (const { number, view, posed } of askings) {
    const { said, why, picture } = await solved(page, view, posed);
    const drawn = picture && posed.task.kind === "break" && <Drawn picture={picture} room={leastSize(picture)} />;
    const figure = tableOf(page, posed, true) ?? drawn;
    const column = (!figure && short) || [];
    if (column.length === 0) columns.push(column);
    short = figure ? undefined : column;
    column.push(
      <div key={number} class="brief">
        <span>{number}.</span>
        <div>
          {said && <p class="prompt">{said}</p>}
          {why && !posed.question && <p>{why}</p>}
          {figure}
        </div>
      </div>,
    );
  }
  return {
    draw: () => (
      <article class="student">
        <h2>{name}</h2>
        {columns.map((column) => (
          <div key={column}>{column}</div>
        ))}
      </article>
    ),
  };
}

// A worksheet for each student, and their key.
import type { JSX } from "preact";
import type { Doc, Lesson } from "../../../js/lib/wasm/stepladder.js";
import { samePuzzle, sizeOf } from "../../model/doc.ts";
import { textIn, viewOfPage } from "../../model/lesson.ts";
import { SignList } from "../../ui/board/legend.tsx";
import type { Page } from "../../ui/page.ts";
import { Given } from "../homework/given.ts";
import { setAsHomework } from "../homework/homework.ts";
import { type Question, questionsFor } from "../homework/questions.ts";
import { questionHtml } from "../lessons/text.tsx";
import { poseTask } from "../tasks/marking.ts";
import { knownFor } from "../tasks/rules.ts";
import { unfitInWords } from "../tasks/wording.ts";
import { type Asking, answerItem, questionItem, studentAnswers } from "./asking.tsx";
import { type Draft, type Drafting, Unprintable } from "./drafting.ts";
import { blocksOf } from "./item.tsx";
import type { Block } from "./pages.tsx";
import { aboutBoard, aboutSteps, needsScreen, setApart } from "./questions.ts";
import { words } from "./words.ts";

export interface Student {
  /** What their variants are drawn from, as in homework. */
  id: string;
  /** A student who has only a number writes their own name. */
  isNamed: boolean;
}

export interface Order {
  /** With none, the worksheet is about the board. */
  lesson?: Lesson;
  withText: boolean;
  /** How many questions on the algorithm's steps are added. */
  predictions: number;
  /** With none, there is one sheet to copy. */
  students: readonly Student[];
  variants: boolean;
  /** The page keeps back the answer to the board, and so must the paper. */
  hidesKey: boolean;
}

async function sourcesOf(page: Page, { lesson, predictions }: Order): Promise<Lesson[]> {
  const { engine, doc } = page.workspace;
  const last = lesson?.pages.at(-1);
  const steps = await aboutSteps(page, last ? viewOfPage(engine, last).doc : doc.value, predictions);
  if (lesson) return [lesson, steps];
  const { before, after } = await aboutBoard(page, doc.value);
  return after ? [before, steps, after] : [before, steps];
}

/** With no student, the puzzles are those that were set. Whatever cannot be asked on paper is noted. */
async function askingsOf(
  drafting: Drafting,
  order: Order,
  sources: readonly Lesson[],
  student?: Student,
): Promise<Asking[]> {
  const { page, notes } = drafting;
  const [t, { engine }, locale] = [page.say(words), page.workspace, page.preferences.locale.value];
  const leaveOut = (source: Lesson, { page: at }: Question, why: string): void =>
    void notes.add(source === order.lesson ? t.pageLeftOut(at + 1, why) : t.leftOut(why));

  const set: { source: Lesson; question: Question }[] = [];
  const given = page.own(Given);
  given.refresh();
  for (const source of sources) {
    await drafting.breathe();
    const homework = setAsHomework(engine, source, Boolean(student), given.versionsOf(source));
    for (const question of await questionsFor(engine, homework, student?.id ?? "")) {
      if (await needsScreen(engine, question)) leaveOut(source, question, t.needsScreen);
      else set.push({ source, question });
    }
  }
  const apart = await setApart(
    engine,
    set.map(({ question }) => question),
    (at) => set[at]?.source === order.lesson,
  );
  const askings: Asking[] = [];
  for (const [at, { source, question }] of set.entries()) {
    const own = apart[at];
    const posed = own && (await poseTask(engine, own.view, own.task));
    if (!posed || "unfit" in posed) {
      leaveOut(source, question, posed ? unfitInWords(page, posed.unfit) : t.givesAway);
      continue;
    }
    const written = order.withText && source === order.lesson ? source.pages[own.page] : undefined;
    // A caption that puts the question does so for the screen, and for the teacher's own puzzle.
    const lessonText = written && !written.asks ? questionHtml(written, locale) : undefined;
    if (written?.asks) notes.add(t.usualWording);
    if (lessonText && student) notes.add(t.textOverVariants);
    if (source === order.lesson && !samePuzzle(own.view.doc, question.view.doc)) notes.add(t.setApart(own.page + 1));
    askings.push({ number: askings.length + 1, view: own.view, posed, lessonText });
  }
  if (askings.length === 0) throw new Unprintable([t.noQuestions, ...notes].join(" "));
  return askings;
}

function legendOf(page: Page, docs: readonly Doc[]): JSX.Element {
  return <SignList page={page} signs={docs.flatMap(({ kind, options }) => page.parts.puzzles[kind].legend(options))} />;
}

/** The title, a line for the name, and all that the questions take as known. */
async function opening(page: Page, title: string, askings: readonly Asking[], student?: Student): Promise<Block> {
  const [t, docs] = [page.say(words), askings.map(({ view }) => view.doc)];
  const paragraphs = await knownFor(
    page,
    askings.map(({ posed }) => posed),
  );
  return {
    rigid: true,
    draw: () => (
      <div class="opening">
        <div class="title">
          <h1>{title}</h1>
          <p class="answer-line">
            {t.name}
            <span class="blank">{student?.isNamed && student.id}</span>
          </p>
        </div>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {askings.length > 1 && <p>{t.standsAlone}</p>}
        {legendOf(page, docs)}
      </div>
    ),
  };
}

function titleOf(page: Page, lesson: Lesson | undefined): string {
  if (lesson) return textIn(lesson.title, page.preferences.locale.value) || page.say(words).worksheet;
  const own = page.say(page.puzzle.value.words);
  return `${own.name} · ${own.algorithms[page.workspace.doc.value.options.algorithm ?? ""]}`;
}

async function blocksFor(page: Page, askings: readonly Asking[], itemOf: typeof questionItem): Promise<Block[]> {
  const blocks: Block[] = [];
  for (const asking of askings) {
    const { doc } = asking.view;
    const size = page.say(page.parts.puzzles[doc.kind].words).size(sizeOf(page.workspace.engine, doc));
    blocks.push(...blocksOf(page, await itemOf(page, asking), size));
  }
  return blocks;
}

export async function draftWorksheet(drafting: Drafting, order: Order): Promise<Draft> {
  const { page } = drafting;
  const [t, title, sources] = [page.say(words), titleOf(page, order.lesson), await sourcesOf(page, order)];
  const students = order.students.length > 0 ? order.students : [undefined];
  const shared = order.variants && order.students.length > 0 ? undefined : await askingsOf(drafting, order, sources);
  const [sheets, key, docs]: [string[], Block[], Doc[]] = [
    [],
    shared ? await blocksFor(page, shared, answerItem) : [],
    [],
  ];
  for (const [done, student] of students.entries()) {
    await drafting.breathe(done / students.length);
    const askings = shared ?? (await askingsOf(drafting, order, sources, student));
    const name = student && (student.isNamed ? student.id : t.numbered(student.id));
    const blocks = [await opening(page, title, askings, student), ...(await blocksFor(page, askings, questionItem))];
    sheets.push(...(await drafting.set(blocks, name ? `${name} · ${title}` : title)));
    if (!shared) key.push(await studentAnswers(page, name ?? "", askings));
    docs.push(...askings.map(({ view }) => view.doc));
  }
  const sheet = { title, pages: sheets };
  if (order.hidesKey) return { sheet, notes: [...drafting.notes, t.keyHidden] };
  const keyTitle = `${t.key} · ${title}`;
  const keyOpening: Block = {
    rigid: true,
    draw: () => (
      <div class="opening">
        <h1>{keyTitle}</h1>
        {legendOf(page, docs)}
      </div>
    ),
  };
  return {
    sheet,
    key: { title: keyTitle, pages: await drafting.set([keyOpening, ...key], keyTitle) },
    notes: [...drafting.notes],
  };
}

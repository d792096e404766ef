// What a teacher should know of a homework before sending it.
import type { Engine } from "../../engine/engine.ts";
import { samePuzzle } from "../../model/doc.ts";
import { viewOfPage } from "../../model/lesson.ts";
import { asksToStep } from "../../model/task.ts";
import { captionedFor, type Homework, isCountedByHand } from "./homework.ts";
import { answeredBy, givesAway, hasCommonAnswer, isListingAsked, secretsOf } from "./leaks.ts";
import { isAboutPuzzle, questionsFor } from "./questions.ts";

const SAMPLE_STUDENTS = ["1", "2", "3"];

/** The gravest first. Each is named for its sentence. */
export const POINTS = ["telling", "byHand", "sameAnswer", "samePuzzle", "held", "noCode", "reworded"] as const;

/** The pages that each point is about, counted from 1. */
export type Advice = Record<(typeof POINTS)[number], number[]>;

export async function adviceOn(engine: Engine, homework: Homework): Promise<Advice> {
  const samples = await Promise.all(
    SAMPLE_STUDENTS.map(async (student) => {
      const questions = await questionsFor(engine, homework, student);
      return { questions, secrets: await secretsOf(engine, homework, questions) };
    }),
  );
  const advice: Advice = {
    telling: [],
    byHand: [],
    sameAnswer: [],
    samePuzzle: [],
    held: [],
    noCode: [],
    reworded: [],
  };
  for (const [at, shown] of homework.lesson.pages.entries()) {
    const [view, { task }, page] = [viewOfPage(engine, shown), shown, at + 1];
    const listsProgram = samples.every(({ questions }) => isListingAsked(view.doc, questions));
    if (!task) {
      if (samples.every(({ secrets }) => answeredBy(view.doc, secrets).length > 0)) advice.held.push(page);
      else if (listsProgram) advice.noCode.push(page);
      continue;
    }
    const own = samples.flatMap(({ questions, secrets }) =>
      questions.filter((question) => question.page === at).map((question) => ({ question, secrets })),
    );
    const tells = own.every(({ question, secrets }) => givesAway(engine, homework, question, secrets));
    if (tells || (asksToStep(task) && listsProgram)) advice.telling.push(page);
    if (isCountedByHand(task)) advice.byHand.push(page);
    if (captionedFor(homework, shown) !== shown) advice.reworded.push(page);
    if (!homework.variants || !isAboutPuzzle(task)) continue;
    if (own.every(({ question }) => samePuzzle(question.view.doc, view.doc))) advice.samePuzzle.push(page);
    else if (await hasCommonAnswer(engine, { page: at, view, task })) advice.sameAnswer.push(page);
  }
  return advice;
}

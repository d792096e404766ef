// What a teacher should know of a homework before sending it.

import type { Homework, Leaks, LessonPage } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { termsOf } from "../../model/task.ts";
import { captionedFor } from "./homework.ts";
import { leaksOf } from "./leaks.ts";
import { questionsFor } from "./questions.ts";

const SAMPLE_STUDENTS = ["1", "2", "3"];

/** The gravest first. Each is named for its sentence. */
export const POINTS = ["telling", "byHand", "sameAnswer", "samePuzzle", "held", "noCode", "reworded"] as const;

/** The pages that each point is about, counted from 1. */
export type Advice = Record<(typeof POINTS)[number], number[]>;

export async function adviceOn(engine: Engine, homework: Homework): Promise<Advice> {
  const samples = await Promise.all(
    SAMPLE_STUDENTS.map(async (student) => leaksOf(engine, homework, await questionsFor(engine, homework, student))),
  );
  const { variants, lesson } = homework;
  const pagesWhere = (test: (shown: LessonPage, at: number) => unknown): number[] =>
    lesson.pages.flatMap((shown, at) => (test(shown, at) ? [at + 1] : []));
  const forAll = (leak: keyof Leaks, except: number[] = []): number[] =>
    pagesWhere((_, at) => samples.every((leaks) => leaks[at]?.[leak]) && !except.includes(at + 1));
  return {
    telling: forAll("telling"),
    byHand: pagesWhere(({ task }) => task && termsOf(engine, task).isCountedByHand),
    sameAnswer: variants ? forAll("sameAnswer", forAll("samePuzzle")) : [],
    samePuzzle: variants ? forAll("samePuzzle") : [],
    held: forAll("held"),
    noCode: forAll("noCode", forAll("held")),
    reworded: pagesWhere((shown) => captionedFor(engine, homework, shown) !== shown),
  };
}

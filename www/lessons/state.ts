// The lesson in progress, and how a page of it drives the board.
import { batch, signal } from "@preact/signals";
import { BoardHandle, type Kind } from "../../lib/wasm/stepladder.js";
import { engine } from "../engine/engine.ts";
import { n } from "../messages/numbers.ts";
import { type Doc, parseDoc } from "../state/doc.ts";
import { END, type Position, START } from "../state/position.ts";
import { activity, comparison, tab, tool } from "../state/ui.ts";
import { open } from "../state/workspace.ts";
import { cityLessons } from "./city.ts";
import { ladderLessons } from "./ladder.ts";
import type { AnyStep, Figures, Lesson, Page, Place } from "./types.ts";

export const LESSONS: Record<Kind, Lesson[]> = { ladder: ladderLessons, city: cityLessons };

export interface Progress {
  kind: Kind;
  lesson: Lesson;
  index: number;
  page: Page;
  figures: Figures;
  /** What the page put on the board. */
  doc: Doc;
}

export const progress = signal<Progress | undefined>(undefined);
export const finished = signal<readonly string[]>([]);

/** Runs the page's puzzle apart from the board, which the learner is free to change. */
export function stepAt(kind: Kind, page: Page, place: Place): { position: Position; step: AnyStep | undefined } {
  const doc = parseDoc(kind, page.puzzle, page.options);
  return engine(() => {
    const board = new BoardHandle(doc);
    board.load(doc, "algorithm", START);
    const moment = board.seek(
      place === "end" ? END : place.reduce<Position>((from, move) => board.jump(from, move) ?? END, START),
      false,
    );
    board.free();
    return { position: moment?.position ?? START, step: moment?.step };
  });
}

function figuresOf(kind: Kind, page: Page): Figures {
  const { position, step } = stepAt(kind, page, "end");
  return {
    answer: step?.kind === "done" ? n(step.answer) : "",
    steps: n(BigInt(position) + 1n),
    totals: step?.totals ?? {},
  };
}

export function turnTo(kind: Kind, lesson: Lesson, index: number): void {
  const page = lesson.pages[index] ?? lesson.pages[0];
  const doc = parseDoc(kind, page.puzzle, page.options);
  batch(() => {
    activity.value = page.activity;
    comparison.value = page.comparison ?? 0;
    tab.value = page.tab ?? tab.value;
    tool.value = "draw";
    open(doc, stepAt(kind, page, page.place ?? []).position);
    progress.value = { kind, lesson, index, page, doc, figures: figuresOf(kind, page) };
  });
}

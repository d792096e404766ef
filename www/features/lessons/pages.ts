// How a page of a lesson drives the board.
import { useEffect, useState } from "preact/hooks";
import type { Kind } from "../../../lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { parseDoc } from "../../model/doc.ts";
import { END, type Position, START } from "../../model/position.ts";
import { habits } from "../../model/view.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { AnyStep, Figures, Lesson, LessonPage, Place } from "../../ui/lesson.ts";
import { n } from "../../ui/numbers.ts";
import { type Page, usePage } from "../../ui/page.ts";

/** Nothing until they have been fetched. */
export function useLessons(kind: Kind): readonly Lesson[] | undefined {
  const page = usePage();
  const [loaded, setLoaded] = useState<{ kind: Kind; lessons: readonly Lesson[] }>();
  useEffect(() => {
    page.parts.puzzles[kind].lessons().then(
      (lessons) => setLoaded({ kind, lessons }),
      () => tellNotLoaded(page),
    );
  }, [kind]);
  return loaded?.kind === kind ? loaded.lessons : undefined;
}

/** Runs the page's puzzle apart from the board, which the learner is free to change. */
export function stepAt(
  engine: Engine,
  kind: Kind,
  page: LessonPage,
  place: Place,
): { position: Position; step: AnyStep | undefined } {
  const doc = parseDoc(engine, kind, page.puzzle, page.options);
  return engine.call((wasm) => {
    const handle = new wasm.BoardHandle(doc);
    handle.load(doc, "algorithm", START);
    const wanted =
      place === "end" ? END : place.reduce<Position>((from, move) => handle.jump(from, move) ?? END, START);
    const frame = handle.seek(wanted, false);
    handle.free();
    return { position: frame?.position ?? START, step: frame?.step };
  });
}

export function figuresOf(engine: Engine, kind: Kind, page: LessonPage): Figures {
  const { position, step } = stepAt(engine, kind, page, "end");
  return {
    answer: step?.kind === "done" ? n(step.answer) : "",
    steps: n(BigInt(position) + 1n),
    totals: step?.totals ?? {},
  };
}

export function turnTo({ workspace, parts }: Page, kind: Kind, lesson: Lesson, index: number): void {
  const page = lesson.pages[index] ?? lesson.pages[0];
  const pair = page.activity === "compare" ? parts.puzzles[kind].comparisons[page.comparison ?? 0] : undefined;
  const usual = habits(workspace.setting.value);
  workspace.open({
    doc: parseDoc(workspace.engine, kind, page.puzzle, page.options),
    position: stepAt(workspace.engine, kind, page, page.place ?? []).position,
    visit: "lesson",
    lesson: { id: lesson.id, page: index },
    activity: page.activity && { name: page.activity, state: {} },
    runs: pair?.map((options) => ({ options })),
    tab: page.tab ?? usual.tab,
    language: page.language ?? usual.language,
  });
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LessonPage } from "../../../js/lib/wasm/stepladder.js";
import type { Locale } from "../../../js/lib/words/catalogue.ts";
import { sameDoc } from "../../model/doc.ts";
import { textIn } from "../../model/lesson.ts";
import type { View } from "../../model/view.ts";
import { usePage } from "../../ui/page.ts";
import { everyFigureAs, figuresOf, type RunFigures } from "./figures.ts";
import { markdownHtml } from "./markdown.ts";
import "./lessons.css";

/** A page's own text, and then its hints. */
export const partsOf = ({ text }: LessonPage, locale: Locale): string[] =>
  textIn(text, locale).split(/^\[hint\][ \t]*/m);

function htmlOf(page: LessonPage, locale: Locale, figures: RunFigures | undefined, hidden: boolean): string {
  const shown = hidden ? everyFigureAs("?") : (figures ?? everyFigureAs("…"));
  return markdownHtml(partsOf(page, locale)[0] ?? "", shown, hidden && Boolean(page.reveal || page.task));
}

/** A task's page as safe HTML, for those who must find the answer: with no figure, and nothing after a `---`. */
export const questionHtml = (page: LessonPage, locale: Locale): string => htmlOf(page, locale, undefined, true);

/** A hard puzzle's come once the board's own search has ended. */
export function useFigures(view: View): RunFigures | undefined {
  const { engine, board, doc } = usePage().workspace;
  const quick = useMemo(() => figuresOf(engine, view), [view.doc, view.runs]);
  const solution = !quick && sameDoc(doc.value, view.doc) ? board.run.value.solution : undefined;
  return useMemo(() => quick ?? (solution && figuresOf(engine, view, solution)), [quick, solution]);
}

interface Props {
  page: LessonPage;
  figures: RunFigures | undefined;
  locale: Locale;
  hidden?: boolean;
}

export function PageText({ page, figures, locale, hidden = false }: Props): JSX.Element {
  const html = useMemo(() => htmlOf(page, locale, figures, hidden), [page, locale, figures, hidden]);
  const written = page.text[locale] ? locale : Object.keys(page.text)[0];
  // The parser has escaped all that the author wrote.
  return <div class="lesson-text" lang={written} dangerouslySetInnerHTML={{ __html: html }} />;
}

// Lessons that come in as files or links. Reading one stores nothing.
import { type Lesson, readDraft, readLessonFile, readLessonLink } from "../../model/lesson.ts";
import { type Arrival, formatOf } from "../../ui/documents.ts";
import type { Page } from "../../ui/page.ts";
import { edit, keepOnShelf } from "./keeping.ts";
import { openLesson } from "./reading.ts";
import { Refusals, tellRefusal } from "./refusals.ts";
import { words } from "./words.ts";

/** The first that can be read is opened. Any others are offered a place on the shelf. */
export async function takeLessons(page: Page, arrivals: readonly Arrival[]): Promise<void> {
  const { engine } = page.workspace;
  page.own(Refusals).round.value++;
  const read: Lesson[] = [];
  for (const { text, name } of arrivals) {
    try {
      const isLink = !formatOf(text) && text.includes("#lesson/");
      const lesson = isLink ? await readLessonLink(engine, text) : readLessonFile(engine, text);
      if (read.length === 0) await openLesson(page, lesson);
      read.push(lesson);
    } catch (error) {
      const draft = readDraft(text);
      tellRefusal(page, error, name, draft && { name: () => page.say(words).mend, run: () => edit(page, draft) });
    }
  }
  if (read.length < 2) return;
  const action = { name: () => page.say(words).keepAll, run: () => keepOnShelf(page, read) };
  page.notices.add({ text: () => page.say(words).several(read.length), action });
}

// Lessons that come in as files or links. Reading one stores nothing.
import type { Lesson } from "../../../js/lib/wasm/stepladder.js";
import type { Arrival } from "../../ui/documents.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import { edit, keepOnShelf } from "./keeping.ts";
import { openLesson } from "./reading.ts";
import { Refusals, tellRefusal } from "./refusals.ts";
import { words } from "./words.ts";

/** The first that can be read is opened. Any others are offered a place on the shelf. */
export async function takeLessons(page: Page, arrivals: readonly Arrival[]): Promise<void> {
  const call = await page.workspace.engine.extend().catch(() => tellNotLoaded(page));
  if (!call) return;
  page.own(Refusals).round.value++;
  const read: Lesson[] = [];
  for (const { text, name } of arrivals) {
    try {
      const lesson = call((wasm) => wasm.readLesson(text));
      if (read.length === 0) await openLesson(page, lesson);
      read.push(lesson);
    } catch (error) {
      // The editor can take some files that a reader is refused.
      const draft = call((wasm) => wasm.reviveLesson(text));
      const mend = draft?.pages[0] && { name: () => page.say(words).mend, run: () => edit(page, draft) };
      tellRefusal(page, error, name, mend);
    }
  }
  if (read.length < 2) return;
  const action = { name: () => page.say(words).keepAll, run: () => keepOnShelf(page, read) };
  page.notices.add({ text: () => page.say(words).several(read.length), action });
}

// Putting a lesson on the shelf, and taking one to the editor.
import { batch } from "@preact/signals";
import type { Lesson } from "../../../js/lib/wasm/stepladder.js";
import { limitsOf, newLesson, textIn, viewOfPage } from "../../model/lesson.ts";
import { entryOf, newLessonKey } from "../../model/storage/lessons.ts";
import { askToPersist } from "../../model/storage/store.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import { Editing } from "./editing.ts";
import { Manuscript } from "./editor/manuscript.ts";
import { showOnBoard } from "./editor/moment.ts";
import { words } from "./words.ts";

export const titleOf = (page: Page, { title }: Lesson): string =>
  textIn(title, page.preferences.locale.value).trim() || page.say(words).untitled;

/** The store itself says so if it is full or blocked. */
export function keepOnShelf(page: Page, lessons: readonly Lesson[]): void {
  const { store } = page;
  askToPersist();
  const keep = (lesson: Lesson): unknown =>
    store &&
    (entryOf(page.workspace.engine, store, lesson) ?? store.write(newLessonKey(), { lesson, savedAt: Date.now() }));
  if (lessons.every(keep)) page.notify(() => page.say(words).kept, { brief: true });
}

function openInEditor(page: Page, lesson: Lesson, key?: string): void {
  batch(() => {
    page.closeDialog();
    if (page.workspace.setting.value.lesson) {
      if (page.workspace.setting.value.visit === "activity") page.endVisit();
      page.endVisit();
    }
    page.presenting.value = false;
    if (key === undefined || key !== page.own(Editing).key.value) page.own(Manuscript).open(lesson, key);
  });
}

const fullEngine = (page: Page): Promise<unknown> => page.workspace.engine.extend().catch(() => tellNotLoaded(page));

/** With no `key`, the lesson is a new one. */
export async function edit(page: Page, lesson: Lesson, key?: string): Promise<void> {
  if (await fullEngine(page)) openInEditor(page, lesson, key);
}

/** A copy has its own id, so that hand-ins for the one are not taken for the other's. */
export async function editCopy(page: Page, { title, pages }: Lesson): Promise<void> {
  if (!(await fullEngine(page))) return;
  const renamed = (["en", "ko"] as const).flatMap((locale) => {
    const name = title[locale];
    return name ? [[locale, words[locale].copyOf(name).slice(0, limitsOf(page.workspace.engine).title)]] : [];
  });
  openInEditor(page, newLesson(Object.fromEntries(renamed), pages));
  const [first] = pages;
  if (!first) return;
  showOnBoard(page, viewOfPage(page.workspace.engine, first));
  page.own(Manuscript).choose(0);
}

export const editNew = (page: Page): void => void edit(page, newLesson());

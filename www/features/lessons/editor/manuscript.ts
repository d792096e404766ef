// The lesson that is being written: its changes, their undo, and autosave.
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Lesson, LessonPage } from "../../../../js/lib/wasm/stepladder.js";
import type { Locale } from "../../../../js/lib/words/catalogue.ts";
import { lessonFile, limitsOf, newLesson } from "../../../model/lesson.ts";
import { newLessonKey, readLesson } from "../../../model/storage/lessons.ts";
import { askToPersist } from "../../../model/storage/store.ts";
import type { Page } from "../../../ui/page.ts";
import { Editing } from "../editing.ts";

const MOST_UNDONE = 200;

interface State {
  lesson: Lesson;
  /** The page whose fields are open. */
  chosen: number | undefined;
}

export class Manuscript {
  readonly state = signal<State>({ lesson: newLesson(), chosen: undefined });
  readonly past = signal<readonly State[]>([]);
  readonly future = signal<readonly State[]>([]);
  /** The language of the title and captions on show. */
  readonly locale = signal<Locale>("en");
  /** The store refused the latest change, so this tab alone holds it. */
  readonly unsaved = signal(false);

  readonly #key;
  /** Changes in a row that have the same group, such as typing in one field, are one undo. */
  #group: string | undefined;
  /** Of the record as this tab last read or wrote it. */
  #savedAt: number | undefined;

  constructor(private readonly page: Page) {
    this.#key = page.own(Editing).key;
    const { store } = page;
    // This finds the lesson after a reload, and follows another tab that edits it, so neither writes over the other.
    effect(() => {
      store?.changes.value;
      untracked(() => {
        const key = this.#key.value;
        if (!store || !key) return;
        const saved = readLesson(page.workspace.engine, store, key);
        // A record that cannot be read may be a newer release's, and stays as it is.
        if (!saved && store.has(key)) this.#key.value = newLessonKey();
        if (!saved || saved.savedAt === this.#savedAt) return;
        if (this.#savedAt === undefined) this.#begin(saved.lesson);
        else this.#follow(saved.lesson);
        this.#savedAt = saved.savedAt;
      });
    });
    if (this.#savedAt === undefined) this.#begin(this.state.value.lesson);
  }

  get lesson(): Lesson {
    return this.state.value.lesson;
  }

  get isOpen(): boolean {
    return this.#key.value !== undefined;
  }

  get isFull(): boolean {
    return this.lesson.pages.length >= limitsOf(this.page.workspace.engine).pages;
  }

  /** With no `key` it is new, and an empty one takes no place on the shelf until it is changed. */
  open(lesson: Lesson, key?: string): void {
    const { store } = this.page;
    batch(() => {
      this.#key.value = key ?? newLessonKey();
      this.#savedAt = key && store ? readLesson(this.page.workspace.engine, store, key)?.savedAt : undefined;
      this.#begin(lesson);
      if (!key && lesson.pages.length > 0) this.#save();
    });
  }

  close(): void {
    this.#key.value = undefined;
  }

  choose(chosen: number | undefined): void {
    this.#group = undefined;
    this.state.value = { lesson: this.lesson, chosen };
  }

  setTitle(text: string): void {
    const [{ lesson, chosen }, locale] = [this.state.value, this.locale.value];
    this.#change({ lesson: { ...lesson, title: { ...lesson.title, [locale]: text } }, chosen }, `title ${locale}`);
  }

  setPage(at: number, change: Partial<LessonPage>, group?: string): void {
    const pages = this.lesson.pages.map((page, index) => (index === at ? { ...page, ...change } : page));
    this.#setPages(pages, this.state.value.chosen, group && `${group} ${at}`);
  }

  insert(at: number, page: LessonPage): void {
    if (!this.isFull) this.#setPages(this.lesson.pages.toSpliced(at, 0, page), at);
  }

  remove(at: number): void {
    this.#setPages(this.lesson.pages.toSpliced(at, 1), undefined);
  }

  move(from: number, to: number): void {
    const { pages } = this.lesson;
    const page = pages[from];
    if (page && pages[to] && from !== to) this.#setPages(pages.toSpliced(from, 1).toSpliced(to, 0, page), to);
  }

  travel(way: "undo" | "redo"): void {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const state = from.value.at(-1);
    if (!state) return;
    batch(() => {
      [from.value, to.value] = [from.value.slice(0, -1), [...to.value, this.state.value]];
      this.#group = undefined;
      this.state.value = state;
      this.#save();
    });
  }

  #begin(lesson: Lesson): void {
    const shown = this.page.preferences.locale.peek();
    const written = [lesson.title, ...lesson.pages.map(({ text }) => text)].flatMap(Object.keys) as Locale[];
    this.locale.value = written.includes(shown) ? shown : (written[0] ?? shown);
    this.state.value = { lesson, chosen: undefined };
    [this.past.value, this.future.value, this.unsaved.value, this.#group] = [[], [], false, undefined];
  }

  /** What another tab has changed, the title or the pages, is put in every step of Undo and Redo too. */
  #follow(theirs: Lesson): void {
    const file = (lesson: Lesson): string => lessonFile(this.page.workspace.engine, lesson);
    const parts = [{ title: theirs.title }, { pages: theirs.pages }];
    const changed = Object.assign(
      {},
      ...parts.filter((part) => file({ ...this.lesson, ...part }) !== file(this.lesson)),
    );
    const withTheirs = (state: State): State => ({ ...state, lesson: { ...state.lesson, ...changed } });
    const now = withTheirs(this.state.value);
    for (const steps of [this.past, this.future])
      steps.value = steps.value.map(withTheirs).filter(({ lesson }, at, all) => {
        const next = (all[at + 1] ?? now).lesson;
        return lesson.title !== next.title || lesson.pages !== next.pages;
      });
    [this.#group, this.state.value] = [undefined, now];
  }

  #setPages(pages: readonly LessonPage[], chosen: number | undefined, group?: string): void {
    this.#change({ lesson: { ...this.lesson, pages }, chosen }, group);
  }

  #change(state: State, group?: string): void {
    batch(() => {
      if (!group || group !== this.#group) this.past.value = [...this.past.value, this.state.value].slice(-MOST_UNDONE);
      [this.future.value, this.#group, this.state.value] = [[], group, state];
      this.#save();
    });
  }

  #save(): void {
    const [key, savedAt] = [this.#key.value, Math.max(Date.now(), (this.#savedAt ?? 0) + 1)];
    if (this.#savedAt === undefined) askToPersist();
    const saved = key !== undefined && this.page.store?.write(key, { lesson: this.lesson, savedAt });
    if (saved) this.#savedAt = savedAt;
    this.unsaved.value = !saved;
  }
}

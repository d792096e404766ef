// The homework that this browser has set, or has been brought for marking.
import { signal } from "@preact/signals";
import type { Homework, Lesson } from "../../../js/lib/wasm/stepladder.js";
import type { Page } from "../../ui/page.ts";
import { dropGiven, givenIn, keepGiven } from "./stored.ts";

export class Given {
  /** Newest first. */
  readonly all = signal<readonly Homework[]>([]);

  /** The ids of those that the browser refused to store. */
  readonly #unsaved = new Set<string>();

  constructor(private readonly page: Page) {}

  find(id: string | undefined): Homework | undefined {
    return this.all.value.find((homework) => homework.id === id);
  }

  /** All that a lesson has been set as. */
  versionsOf({ id }: Lesson): Homework[] {
    return this.all.value.filter(({ lesson }) => lesson.id === id);
  }

  /** Another tab may have set more, or removed some. */
  refresh(): void {
    const stored = this.page.store ? givenIn(this.page.workspace.engine, this.page.store) : [];
    const isUnsaved = ({ id }: Homework): boolean => this.#unsaved.has(id);
    this.all.value = [...this.all.value.filter(isUnsaved), ...stored.filter((each) => !isUnsaved(each))];
  }

  /** Remembers a homework, so that its hand-ins can be marked. */
  add(homework: Homework): void {
    if (this.page.store && keepGiven(this.page.store, homework)) this.#unsaved.delete(homework.id);
    else this.#unsaved.add(homework.id);
    this.all.value = [homework, ...this.all.value.filter(({ id }) => id !== homework.id)];
  }

  /** The same, with a way to take it back if it is new. */
  offer(homework: Homework): (() => void) | undefined {
    this.refresh();
    const isNew = !this.find(homework.id);
    this.add(homework);
    return isNew ? () => this.withdraw(homework) : undefined;
  }

  withdraw(homework: Homework): void {
    if (this.page.store) dropGiven(this.page.store, homework);
    this.#unsaved.delete(homework.id);
    this.all.value = this.all.value.filter(({ id }) => id !== homework.id);
  }
}

// The teacher's table: the hand-ins that have come back for one homework, and their marks.
import { batch, computed, signal } from "@preact/signals";
import type { Collected, Damaged, Homework } from "../../../js/lib/wasm/stepladder.js";
import { breather } from "../../engine/turn.ts";
import { keepInTab, readInTab } from "../../model/storage/tab.ts";
import { type Arrival, formatOf } from "../../ui/documents.ts";
import type { Page } from "../../ui/page.ts";
import { takeShelfFile } from "../shelf/notices.ts";
import { type Drop, emptyDrop, meantBy, type Refused, readDrop } from "./drop.ts";
import { Given } from "./given.ts";
import { markPaper, type Paper, rowsOf, sourceOf } from "./papers.ts";
import { ProgramQueue } from "./program-queue.ts";
import {
  collectedIn,
  countCollected,
  damagedIn,
  dropDamaged,
  dropHandIns,
  keepCollected,
  keepDamaged,
  watchMarking,
} from "./stored.ts";

const UNREAD = "unread-hand-ins";
/** A drop in another tab comes as one event for each hand-in. */
const GATHERING_MS = 100;

/** A whole hand-in that the engine failed to mark. */
export interface Failed extends Collected {
  error: unknown;
}

/** Each thing once, as it first came. */
function distinct<T>(all: readonly T[], keyOf: (each: T) => string): T[] {
  const seen = new Set<string>();
  return all.filter((each) => !seen.has(keyOf(each)) && seen.add(keyOf(each)));
}

const byKey = ({ key }: Collected): string => key;
const byId = ({ id }: { id: string }): string => id;

export class Register {
  readonly given: Given;
  readonly homework = signal<Homework | undefined>(undefined);
  readonly papers = signal<readonly Paper[]>([]);
  readonly rows = computed(() => rowsOf(this.page.workspace.engine, this.papers.value));
  /** What was brought while the engine that reads it could not be had. The tab keeps it through a reload. */
  readonly unread = signal<{ arrivals: readonly Arrival[]; error: unknown } | undefined>(undefined);
  readonly failed = signal<readonly Failed[]>([]);
  readonly damaged = signal<readonly Damaged[]>([]);
  readonly refused = signal<readonly Refused[]>([]);
  /** Those that came twice in one drop, to the letter. */
  readonly copies = signal<readonly Collected[]>([]);
  /** Those for other homework, which wait until it is shown. */
  readonly foreign = signal<readonly Collected[]>([]);
  readonly progress = signal<{ done: number; of: number } | undefined>(undefined);
  readonly programs: ProgramQueue;
  /** The cell that was opened last, to which the table comes back. */
  opened: { key: string; page: number } | undefined;

  /** The shown homework's hand-ins by their keys, marked or not. */
  readonly #collected = new Map<string, Collected>();
  /** The keys and ids of what this tab alone holds. For all else the store has the last word. */
  readonly #unsaved = new Set<string>();
  #pending: Promise<unknown> = Promise.resolve();

  constructor(private readonly page: Page) {
    this.given = page.own(Given);
    this.programs = new ProgramQueue(page);
  }

  /** Shows the homework that was being marked, or else the newest, and marks what is not marked yet. */
  readonly resume = (): Promise<void> => this.take([], true);

  /** Keeps the table as other tabs leave it. Gives the way to stop. */
  follow(): (() => void) | undefined {
    const { store, workspace } = this.page;
    let isDue = false;
    const catchUp = async (): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve, GATHERING_MS));
      isDue = false;
      this.given.refresh();
      await this.#show(this.#current());
    };
    const changed = (): void => {
      if (isDue || !workspace.engine.isExtended) return;
      isDue = true;
      this.#inTurn(catchUp);
    };
    return store && watchMarking(store, changed);
  }

  /** Once all that has come is in the table. */
  readonly settled = (): Promise<unknown> => this.#pending;

  choose(homework: Homework | undefined): Promise<void> {
    return this.#inTurn(() => this.#show(homework));
  }

  /** `keeps`: the table is on screen, so a stray hand-in for other homework does not take it away. */
  async take(arrivals: readonly Arrival[], keeps: boolean): Promise<void> {
    const { engine } = this.page.workspace;
    const failure = await engine.extend().then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
    const brought = [...(this.unread.peek()?.arrivals ?? ((readInTab(UNREAD) ?? []) as Arrival[])), ...arrivals];
    this.unread.value = failure && { ...failure, arrivals: brought };
    keepInTab(UNREAD, failure && brought);
    if (failure) return;
    return this.#inTurn(async () => {
      const shelves = brought.filter(({ text }) => formatOf(text) === "stepladder-shelf");
      for (const { text, name } of shelves) await takeShelfFile(this.page, text, name);
      if (shelves.length > 0) this.given.refresh();
      const drop = await readDrop(
        engine,
        brought.filter((each) => !shelves.includes(each)),
      );
      const brings = drop.homework.length > 0;
      // What this browser set is what counts, whatever else claims its id.
      for (const homework of drop.homework) if (!this.given.find(homework.id)) this.given.add(homework);
      const handIns = [...drop.handIns, ...(brings ? this.foreign.value : [])].map(({ handIn }) => handIn);
      const stays = keeps && this.#collected.size > 0 && !brings;
      const meant = stays ? undefined : meantBy(handIns, drop.homework, this.given.all.value);
      await this.#show(this.given.find(meant?.id) ?? this.#current(), drop);
    });
  }

  /** Counts this hand-in in place of the same student's others. */
  prefer(paper: Paper): void {
    const chosen = { ...paper, chosenAt: Date.now() };
    this.#keep(chosen);
    this.papers.value = this.papers.value.map((each) => (each === paper ? chosen : each));
    this.#runPrograms();
  }

  dismiss(damaged: Damaged): void {
    const [{ store }, homework] = [this.page, this.homework.value];
    if (store && homework) dropDamaged(store, homework, damaged);
    this.damaged.value = this.damaged.value.filter((each) => each !== damaged);
  }

  /** Takes the homework and its hand-ins out of this browser. Gives the way to put them back. */
  remove(homework: Homework): () => void {
    const removed = emptyDrop();
    this.#inTurn(async () => {
      this.#turnTo(homework);
      this.#collect(homework, emptyDrop());
      Object.assign(removed, { handIns: [...this.#collected.values()], damaged: this.damaged.value });
      if (this.page.store) dropHandIns(this.page.store, homework);
      this.given.withdraw(homework);
      await this.#show(this.#current());
    });
    return () =>
      this.#inTurn(() => {
        if (!this.given.find(homework.id)) this.given.add(homework);
        return this.#show(this.given.find(homework.id), removed);
      });
  }

  #current(): Homework | undefined {
    const [newest] = this.given.all.value;
    // A lesson that was changed and set again must not hide the hand-ins that it has had.
    const answered = (): Homework | undefined =>
      newest && this.given.versionsOf(newest.lesson).find((each) => countCollected(this.page.store, each) > 0);
    return this.given.find(this.homework.value?.id) ?? answered() ?? newest;
  }

  /** A second drop may come while the first is being marked. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#pending
      .then(() => this.given.refresh())
      .then(work)
      .catch((error: unknown) => this.page.notifyError(error))
      .finally(() => {
        this.progress.value = undefined;
      });
    this.#pending = done;
    return done;
  }

  async #show(homework: Homework | undefined, drop = emptyDrop()): Promise<void> {
    batch(() => {
      this.#turnTo(homework);
      this.#collect(homework, drop);
    });
    if (homework) await this.#mark(homework);
    this.#runPrograms();
  }

  #turnTo(homework: Homework | undefined): void {
    const shown = this.homework.value;
    if (JSON.stringify(homework) === JSON.stringify(shown)) return;
    // Even under the same id, its tasks may be on other pages.
    this.programs.stop();
    this.opened = undefined;
    for (const list of [this.papers, this.failed]) list.value = [];
    this.homework.value = homework;
    if (homework?.id === shown?.id) return;
    this.#collected.clear();
    // What came before any homework was known is taken to be for this one.
    if (shown) this.damaged.value = [];
    for (const list of [this.refused, this.copies]) list.value = [];
  }

  /** All is stored before any is marked. What an earlier drop brought is passed over, since a folder or a log grows. */
  #collect(homework: Homework | undefined, drop: Drop): void {
    const [{ store }, { engine }] = [this.page, this.page.workspace];
    this.#takeStored(homework && store ? collectedIn(engine, store, homework) : []);
    // A hand-in for another homework of this browser's is kept for that one's table.
    for (const each of drop.handIns) {
      const { homework: id } = each.handIn;
      if (id !== homework?.id && this.given.find(id) && store && !store.has(each.key)) keepCollected(store, each);
    }
    const [earlier, copies, foreign] = [new Set(this.#collected.keys()), [...this.copies.value], [] as Collected[]];
    const waiting = new Set(this.foreign.value.map(byKey));
    for (const each of [...this.foreign.value, ...drop.handIns.filter((each) => !waiting.has(each.key))]) {
      const { key } = each;
      if (each.handIn.homework !== homework?.id) foreign.push(each);
      else if (!this.#collected.has(key)) this.#keep(each);
      else if (!earlier.has(key)) copies.push(each);
    }
    this.copies.value = distinct(copies, byKey);
    this.foreign.value = foreign;
    this.refused.value = distinct([...this.refused.value, ...drop.refused], byId);
    const known = homework && store ? damagedIn(engine, store, homework) : [];
    const isKnown = ({ id }: Damaged): boolean => known.some((each) => each.id === id);
    const held = this.damaged.value.filter((each) => isKnown(each) || this.#unsaved.has(each.id));
    this.damaged.value = distinct([...held, ...known, ...drop.damaged], byId);
    for (const each of this.damaged.value)
      this.#noteSaved(each.id, isKnown(each) || (store && homework && keepDamaged(store, homework, each)));
  }

  /** Another tab may have added hand-ins, removed them, or chosen which of a student's counts. */
  #takeStored(stored: readonly Collected[]): void {
    for (const key of this.#collected.keys()) if (!this.#unsaved.has(key)) this.#collected.delete(key);
    for (const each of stored) if (!this.#collected.has(each.key)) this.#collected.set(each.key, each);
    this.failed.value = this.failed.value.filter(({ key }) => this.#collected.has(key));
    this.papers.value = this.papers.value.flatMap((paper) => {
      const now = this.#collected.get(paper.key);
      if (!now) return [];
      return now.chosenAt === paper.chosenAt ? paper : { ...paper, chosenAt: now.chosenAt };
    });
  }

  async #mark(homework: Homework): Promise<void> {
    const [{ engine }, breathe] = [this.page.workspace, breather()];
    const marked = new Set(this.papers.value.map(({ key }) => key));
    const waiting = [...this.#collected.values()].filter(({ key }) => !marked.has(key));
    if (waiting.length === 0) return;
    const [papers, failed]: [Paper[], Failed[]] = [[], []];
    for (const [done, collected] of waiting.entries()) {
      this.progress.value = { done, of: waiting.length };
      try {
        papers.push(await markPaper(engine, homework, collected));
      } catch (error) {
        failed.push({ ...collected, error });
      }
      await breathe();
    }
    batch(() => {
      this.papers.value = [...this.papers.value, ...papers];
      this.failed.value = failed;
    });
  }

  #runPrograms(): void {
    const sources = this.rows.peek().flatMap(({ paper }) => paper.cells.flatMap((cell) => sourceOf(cell) ?? []));
    this.programs.run(sources).catch((error: unknown) => this.page.notifyError(error));
  }

  /** After Stop, or once a runtime that failed to come may be had. */
  readonly runTheRest = (): void => {
    this.programs.forgetSetbacks();
    this.#runPrograms();
  };

  #keep(collected: Collected): void {
    this.#collected.set(collected.key, collected);
    this.#noteSaved(collected.key, this.page.store && keepCollected(this.page.store, collected));
  }

  #noteSaved(key: string, isSaved: boolean | undefined): void {
    if (isSaved) this.#unsaved.delete(key);
    else this.#unsaved.add(key);
  }
}

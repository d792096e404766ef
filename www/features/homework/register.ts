// The teacher's side: the homework that was set, the hand-ins that have come back, and their marks.
import { batch, computed, signal } from "@preact/signals";
import { nextTurn } from "../../engine/turn.ts";
import type { Arrival } from "../../ui/documents.ts";
import type { Page } from "../../ui/page.ts";
import { type Damage, type HandIn, handInsIn, type Origin } from "./hand-in.ts";
import { type Homework, readHomework } from "./homework.ts";
import { markPaper, type Paper, rowsOf, sourceOf } from "./papers.ts";
import { ProgramQueue } from "./program-queue.ts";
import { seemsHandIns, seemsHomework } from "./signs.ts";
import { type Collected, collectedIn, dropGiven, givenIn, keepGiven, keyOfHandIn } from "./stored.ts";

/** Work between two chances for the page to paint. */
const SLICE_MS = 15;

/** What came in and has no place in the table. */
export type Stray = { origin: Origin } & (
  | { damage: Damage; student?: string }
  /** A homework's own file or link, which could not be read. */
  | { refusal: unknown }
  /** One that is in the table already, to the letter. */
  | { copy: HandIn }
  | { foreign: HandIn }
);

export class Register {
  /** Newest first. */
  readonly given = signal<readonly Homework[]>([]);
  readonly homework = signal<Homework | undefined>(undefined);
  readonly papers = signal<readonly Paper[]>([]);
  readonly rows = computed(() => rowsOf(this.papers.value));
  readonly strays = signal<readonly Stray[]>([]);
  readonly progress = signal<{ done: number; of: number } | undefined>(undefined);
  readonly programs: ProgramQueue;
  /** The cell that was opened last, to which the table comes back. */
  opened: { key: string; page: number } | undefined;

  /** The keys of the hand-ins that have arrived since the homework was chosen. */
  readonly #arrived = new Set<string>();
  #pending: Promise<unknown> = Promise.resolve();
  #sliceEnds = 0;

  constructor(private readonly page: Page) {
    this.programs = new ProgramQueue(page.workspace.engine);
  }

  /** Remembers a homework, so that its hand-ins can be marked. */
  give(homework: Homework): void {
    if (this.page.store) keepGiven(this.page.store, { homework, savedAt: Date.now() });
    this.given.value = [homework, ...this.given.peek().filter(({ id }) => id !== homework.id)];
    if (this.homework.peek()?.id === homework.id) this.homework.value = homework;
  }

  /** The same, with a way to take it back if it is new. */
  offer(homework: Homework): (() => void) | undefined {
    this.#readGiven();
    const isNew = !this.given.value.some(({ id }) => id === homework.id);
    this.give(homework);
    return isNew ? () => this.#withdraw(homework) : undefined;
  }

  /** Shows the homework that was being marked, or else the newest. */
  resume(): Promise<void> {
    return this.#inTurn(async () => {
      this.#readGiven();
      await this.#show(this.homework.value ?? this.given.value[0]);
    });
  }

  choose(homework: Homework | undefined): Promise<void> {
    return this.#inTurn(() => this.#show(homework));
  }

  /** `keeps`: the table is on screen, so a stray hand-in for other homework does not take it away. */
  take(arrivals: readonly Arrival[], keeps: boolean): Promise<void> {
    return this.#inTurn(async () => {
      this.#readGiven();
      const { handIns, brought, strays } = await this.#read(arrivals);
      const stays = keeps && this.papers.value.length > 0 && brought.length === 0;
      const waiting = this.strays.value.flatMap((stray) => ("foreign" in stray ? stray.foreign : []));
      const named = [...handIns.map(({ handIn }) => handIn), ...(brought.length > 0 ? waiting : [])];
      const chosen = stays ? undefined : this.#mostNamed(named, brought);
      await this.#show(chosen ?? this.homework.value ?? this.given.value[0], handIns, strays);
    });
  }

  /** Counts this hand-in in place of the same student's others. */
  prefer(paper: Paper): void {
    const chosen = { ...paper, chosenAt: Date.now() };
    this.#keep(paper.key, chosen);
    this.papers.value = this.papers.value.map((each) => (each === paper ? chosen : each));
    this.runPrograms();
  }

  /** Takes the homework and its hand-ins out of this browser. Gives the way to put them back. */
  remove(homework: Homework): () => void {
    const [{ store }, papers] = [this.page, this.papers.value];
    for (const { key } of papers) store?.remove(key);
    this.#withdraw(homework);
    this.choose(this.given.value[0]);
    return () => {
      this.give(homework);
      this.#inTurn(() => this.#show(homework, papers));
    };
  }

  readonly runPrograms = (): void => {
    const sources = this.rows.peek().flatMap(({ paper }) => paper.cells.flatMap((cell) => sourceOf(cell) ?? []));
    this.programs.run(sources).catch((error: unknown) => this.page.notifyError(error));
  };

  #withdraw(homework: Homework): void {
    if (this.page.store) dropGiven(this.page.store, homework);
    this.given.value = this.given.value.filter(({ id }) => id !== homework.id);
  }

  /** A second drop may come while the first is being marked. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#pending
      .then(work)
      .catch((error: unknown) => this.page.notifyError(error))
      .finally(() => {
        this.progress.value = undefined;
      });
    this.#pending = done;
    return done;
  }

  /** Another tab may have set more. */
  #readGiven(): void {
    const stored = this.page.store ? givenIn(this.page.store).map(({ homework }) => homework) : [];
    this.given.value = [...this.given.value.filter(({ id }) => !stored.some((each) => each.id === id)), ...stored];
  }

  async #read(arrivals: readonly Arrival[]): Promise<{ handIns: Collected[]; brought: Homework[]; strays: Stray[] }> {
    const [handIns, brought, strays]: [Collected[], Homework[], Stray[]] = [[], [], []];
    for (const { text, name: file } of arrivals) {
      const isHomework = seemsHomework(text);
      try {
        const homework = isHomework && (await readHomework(this.page.workspace.engine, text));
        // What this browser set is what counts, whatever else claims its id.
        if (homework && !this.given.value.some(({ id }) => id === homework.id)) this.give(homework);
        if (homework) brought.push(homework);
      } catch (refusal) {
        strays.push({ origin: { file }, refusal });
      }
      if (isHomework && !seemsHandIns(text)) continue;
      for await (const received of handInsIn(text, file)) {
        if ("handIn" in received) handIns.push(received);
        else strays.push(received);
        await this.#breathe(0, handIns.length);
      }
    }
    return { handIns, brought, strays };
  }

  #mostNamed(handIns: readonly HandIn[], brought: readonly Homework[]): Homework | undefined {
    const votes = ({ id }: Homework): number =>
      handIns.filter(({ homework }) => homework === id).length + (brought.some((each) => each.id === id) ? 0.5 : 0);
    return this.given.value.filter((each) => votes(each) > 0).sort((a, b) => votes(b) - votes(a))[0];
  }

  /** Brings a homework's table up to date with what is stored, what was waiting for it, and what has just come. */
  async #show(homework?: Homework, handIns: readonly Collected[] = [], refused: readonly Stray[] = []): Promise<void> {
    if (homework?.id !== this.homework.value?.id) this.#turnTo(homework);
    const waiting = this.strays.value.flatMap((each) =>
      "foreign" in each ? { handIn: each.foreign, origin: each.origin } : [],
    );
    const strays = [...this.strays.value.filter((each) => !("foreign" in each)), ...refused];
    const stored = homework && this.page.store ? collectedIn(this.page.store, homework) : [];
    const unmarked = new Map(stored.map((each) => [keyOfHandIn(each.handIn), each]));
    const fresh = new Set<string>();
    for (const collected of [...waiting, ...handIns]) {
      const [{ handIn, origin }, key] = [collected, keyOfHandIn(collected.handIn)];
      if (handIn.homework !== homework?.id) strays.push({ origin, foreign: handIn });
      else if (this.#arrived.has(key)) strays.push({ origin, copy: handIn });
      else if (this.#arrived.add(key) && !unmarked.has(key)) {
        unmarked.set(key, collected);
        fresh.add(key);
      }
    }
    this.strays.value = strays;
    const papers = [...this.papers.value];
    for (const { key } of papers) unmarked.delete(key);
    let done = 0;
    for (const [key, collected] of unmarked) {
      if (fresh.has(key)) this.#keep(key, collected);
      papers.push(await markPaper(this.page.workspace.engine, homework as Homework, key, collected));
      await this.#breathe(++done, unmarked.size);
    }
    if (done > 0) this.papers.value = papers;
    this.runPrograms();
  }

  #turnTo(homework: Homework | undefined): void {
    this.programs.stop();
    this.#arrived.clear();
    this.opened = undefined;
    batch(() => {
      if (this.homework.value) this.strays.value = this.strays.value.filter((each) => "foreign" in each);
      this.homework.value = homework;
      this.papers.value = [];
    });
  }

  #keep(key: string, { handIn, origin: { file, line }, chosenAt }: Collected): void {
    this.page.store?.write(key, { handIn, origin: { file, line }, chosenAt });
  }

  async #breathe(done: number, of: number): Promise<void> {
    if (performance.now() < this.#sliceEnds) return;
    this.progress.value = { done, of };
    await nextTurn();
    this.#sliceEnds = performance.now() + SLICE_MS;
  }
}

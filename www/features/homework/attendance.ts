// Homework that is open in this tab: who is doing it, and how they come and go.

import { batch, signal } from "@preact/signals";
import type { HandIn, Homework } from "../../../js/lib/wasm/stepladder.js";
import { languageUnderDebris } from "../../../js/runtimes/debris.ts";
import { languageOfFile } from "../../../js/runtimes/source.ts";
import { limitsOf, viewOfPage } from "../../model/lesson.ts";
import type { Work } from "../../model/storage/work.ts";
import { takesCode } from "../../model/task.ts";
import { type Arrival, formatOf } from "../../ui/documents.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import { followReveal } from "../lessons/range.ts";
import { Arriving } from "../program/arriving.ts";
import { sourceOrTell } from "../program/notebook.ts";
import { Guest } from "./guest.ts";
import { answersNow } from "./homework.ts";
import { leaksOf } from "./leaks.ts";
import { questionsFor } from "./questions.ts";
import { seemsHandIns, seemsHomework } from "./signs.ts";
import { Sitting } from "./sitting.ts";
import { dropWork, isGiven, keepWork, seat, studentsAt, workOf } from "./stored.ts";
import { studentKey } from "./student.ts";
import { words } from "./words.ts";

interface Refused {
  name: string | undefined;
  isDamaged: boolean;
}

function refusedInWords(page: Page, refused: readonly Refused[]): string {
  const t = page.say(words);
  const about = (isDamaged: boolean, why: string): string[] => {
    const these = refused.filter((each) => each.isDamaged === isDamaged);
    const names = [...new Set(these.flatMap(({ name }) => name ?? []))].join(", ");
    return these.length === 0 ? [] : [names ? `${names}: ${why}` : why];
  };
  return [...about(true, t.damaged), ...about(false, t.onlyOwn)].join(" ");
}

const NOTHING: { arrivals: readonly Arrival[]; handIns: readonly HandIn[] } = { arrivals: [], handIns: [] };

export class Attendance {
  readonly guest: Guest;
  readonly sitting = signal<Sitting | undefined>(undefined);
  /** Hand-ins for this homework, and what they came in. A name on one is no reason to sign anyone in. */
  readonly brought = signal(NOTHING);

  constructor(
    readonly host: Page,
    readonly homework: Homework,
    private readonly reopen: () => void,
  ) {
    const [first = { view: "", text: {} }] = homework.lesson.pages;
    this.guest = new Guest(host, viewOfPage(host.workspace.engine, first));
    followReveal(this.guest, () => {
      const sheet = this.sitting.value?.sheet.value;
      return sheet?.aids ? { shown: homework.lesson.pages[sheet.index], view: sheet.view } : undefined;
    });
  }

  students(): string[] {
    const { store } = this.host;
    store?.changes.value;
    return store ? studentsAt(this.host.workspace.engine, store, this.homework).sort() : [];
  }

  readonly begin = async (typed: string): Promise<void> => {
    const { guest, homework, host } = this;
    const { engine } = host.workspace;
    const questions = await questionsFor(engine, homework, typed).catch(() => tellNotLoaded(guest));
    const leaks = questions && (await leaksOf(engine, homework, questions).catch(() => tellNotLoaded(guest)));
    if (!questions || !leaks) return;
    seat(homework, typed);
    guest.notices.shown.value = [];
    this.sitting.value = new Sitting(guest, host.store, homework, typed, questions, leaks);
  };

  readonly stepOut = (): void => {
    seat(this.homework, undefined);
    batch(() => {
      this.guest.workspace.player.pause();
      this.guest.closeDialog();
      this.guest.notices.shown.value = [];
      this.sitting.value = undefined;
      this.brought.value = NOTHING;
    });
  };

  readonly forget = (): void => {
    const [{ guest, homework }, { store }, student = ""] = [this, this.host, this.sitting.value?.student];
    const { engine } = guest.workspace;
    const work = store && workOf(engine, store, homework, student);
    this.stepOut();
    if (!work) return;
    dropWork(engine, store, homework, student);
    const run = (): void => {
      // They may have gone on in another tab.
      const since = workOf(engine, store, homework, student)?.answers;
      keepWork(engine, store, homework, { ...work, answers: { ...work.answers, ...since } });
    };
    const action = { name: () => guest.say(words).undo, run };
    guest.notices.add({ text: () => guest.say(words).forgotten(student), action });
  };

  readonly leave = (): void => {
    const { host } = this;
    host.cover.value = undefined;
    // The usual page lists no homework, and the button that leaves is beside the one that goes on.
    const action = { name: () => host.say(words).goBack, run: this.reopen };
    if (this.sitting.value) host.notices.add({ text: () => host.say(words).left, action });
  };

  /** A student's own hand-in brings their work to another computer, and a source file answers a program's task. */
  readonly take = async (arrivals: readonly Arrival[]): Promise<void> => {
    const { guest, host, homework } = this;
    const [handIns, refused]: [HandIn[], Refused[]] = [[], []];
    let program: Work["answers"] | undefined;
    for (const arrival of arrivals) {
      const { name } = arrival;
      const text = sourceOrTell(guest, arrival.text, name);
      if (text === undefined) continue;
      const written = program ? undefined : this.#programIn({ text, name });
      program ??= written;
      for (const read of written ? [] : host.workspace.engine.callFull((wasm) => wasm.handInsIn(text, name))) {
        if ("handIn" in read && read.handIn.homework === homework.id) handIns.push(read.handIn);
        else refused.push({ name, isDamaged: "damage" in read && read.damage.code !== "not-a-hand-in" });
      }
    }
    const sitting = this.sitting.value;
    if (handIns.length > 0) {
      // A teacher may paste a class's codes one by one.
      const before = this.brought.value;
      this.brought.value = { arrivals: [...before.arrivals, ...arrivals], handIns: [...before.handIns, ...handIns] };
    }
    const own = sitting && this.#latestOf(sitting.student, handIns);
    if (sitting && (own || program)) this.#putIn(sitting, { ...own, ...program });
    else if (sitting && handIns.length > 0) {
      const action = this.isTeachers() ? { name: () => guest.say(words).mark, run: this.mark } : undefined;
      guest.notices.add({ text: () => guest.say(words).onlyOwn, action });
    }
    if (refused.length > 0) guest.notices.add({ text: () => refusedInWords(guest, refused) });
  };

  /** Whose hand-ins have been brought, each once. */
  senders(): string[] {
    const { engine } = this.host.workspace;
    const names = this.brought.value.handIns.map(({ student }) => [studentKey(engine, student), student] as const);
    return [...new Map(names).values()];
  }

  /** Marking shows the right answers, and any student can make hand-ins, so bringing some is not enough. */
  isTeachers(): boolean {
    return isGiven(this.host.store, this.homework);
  }

  readonly goOnFromHandIn = async (student: string): Promise<void> => {
    const answers = this.#latestOf(student, this.brought.value.handIns);
    await this.begin(student);
    if (answers && this.sitting.value) this.#putIn(this.sitting.value, answers);
  };

  /** Leaves for the class's table, with this homework and all that has been brought. */
  readonly mark = (): void => {
    const { host, homework } = this;
    host.cover.value = undefined;
    host.parts.documents
      ?.find(({ takesWholeDrop }) => takesWholeDrop)
      ?.open(host, [{ text: JSON.stringify(homework) }, ...this.brought.value.arrivals]);
  };

  #latestOf(student: string, handIns: readonly HandIn[]): Work["answers"] | undefined {
    const { engine } = this.host.workspace;
    const own = handIns.filter((each) => studentKey(engine, each.student) === studentKey(engine, student));
    const [latest] = own.sort((a, b) => b.madeAt - a.madeAt);
    return latest && answersNow(this.homework, latest.tasks);
  }

  #putIn(sitting: Sitting, answers: Work["answers"]): void {
    const { guest } = this;
    const before = Object.fromEntries(Object.keys(answers).map((page) => [page, sitting.answers.value[Number(page)]]));
    sitting.replace(answers);
    const action = { name: () => guest.say(words).undo, run: () => sitting.replace(before) };
    guest.notices.add({ text: () => guest.say(words).taken, action });
  }

  #programIn({ text, name }: Arrival): Work["answers"] | undefined {
    const sheet = this.sitting.value?.sheet.value;
    if (!sheet?.task || !takesCode(sheet.task) || !text || text.length > limitsOf(this.host.workspace.engine).source)
      return undefined;
    // A hand-in holds a program, and a lesson may quote one, so either can look like one.
    const isDocument = formatOf(text) || seemsHandIns(text) || seemsHomework(text);
    const language = (name && languageOfFile(name)) || (isDocument ? undefined : languageUnderDebris(text));
    // The teacher's page could not run it.
    if (language === "java") return undefined;
    return (
      language && {
        [sheet.index]: { program: { language, source: this.guest.own(Arriving).announce(language, text) } },
      }
    );
  }
}

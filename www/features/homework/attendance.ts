// Homework that is open in this tab: who is doing it, and how they come and go.
import { batch, signal } from "@preact/signals";
import { languageUnderDebris } from "../../../js/runtimes/debris.ts";
import { languageOfFile } from "../../../js/runtimes/source.ts";
import { limitsOf, viewOfPage } from "../../model/lesson.ts";
import { type Arrival, formatOf } from "../../ui/documents.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import { followReveal } from "../lessons/range.ts";
import { Arriving } from "../program/arriving.ts";
import { sourceOrTell } from "../program/notebook.ts";
import { Guest } from "./guest.ts";
import { answersNow, type Homework } from "./homework.ts";
import { leaksOf } from "./leaks.ts";
import { questionsFor } from "./questions.ts";
import { seemsHandIns, seemsHomework } from "./signs.ts";
import { Sitting } from "./sitting.ts";
import { dropWork, keepWork, seat, studentsAt, type Work, workOf } from "./stored.ts";
import { studentKey } from "./student.ts";
import { words } from "./words.ts";

export class Attendance {
  readonly guest: Guest;
  readonly sitting = signal<Sitting | undefined>(undefined);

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
  readonly take = async ([arrival]: readonly Arrival[]): Promise<void> => {
    const { guest } = this;
    const text = arrival && sourceOrTell(guest, arrival.text, arrival.name);
    if (!arrival || text === undefined) return;
    const answers = this.#programIn({ ...arrival, text }) ?? (await this.#answersIn(arrival));
    const sitting = this.sitting.value;
    if (!answers || !sitting) return guest.notices.add({ text: () => guest.say(words).onlyOwn });
    const before = Object.fromEntries(Object.keys(answers).map((page) => [page, sitting.answers.value[Number(page)]]));
    sitting.replace(answers);
    const action = { name: () => guest.say(words).undo, run: () => sitting.replace(before) };
    guest.notices.add({ text: () => guest.say(words).taken, action });
  };

  #programIn({ text, name }: Arrival): Work["answers"] | undefined {
    const sheet = this.sitting.value?.sheet.value;
    if (sheet?.task?.kind !== "program" || !text || text.length > limitsOf(this.host.workspace.engine).source)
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

  async #answersIn({ text, name }: Arrival): Promise<Work["answers"] | undefined> {
    const { engine } = this.host.workspace;
    const [read] = engine.callFull((wasm) => wasm.handInsIn(text, name));
    if (!read || !("handIn" in read) || read.handIn.homework !== this.homework.id) return undefined;
    const { student, tasks } = read.handIn;
    if (!this.sitting.value) await this.begin(student);
    if (studentKey(engine, student) !== studentKey(engine, this.sitting.value?.student ?? "")) return undefined;
    return answersNow(this.homework, tasks);
  }
}

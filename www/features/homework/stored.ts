// What this browser keeps: homework that was set, hand-ins that came back, and students' work. See `docs/formats.md`.
import type { Store } from "../../model/storage/store.ts";
import { keepInTab, readInTab } from "../../model/storage/tab.ts";
import { type Answer, readAnswer } from "../../model/task.ts";
import { digestName } from "./digest.ts";
import { type HandIn, type Origin, reviveHandIn } from "./hand-in.ts";
import { type Homework, reviveHomework } from "./homework.ts";
import { studentKey } from "./student.ts";

export interface Given {
  homework: Homework;
  savedAt: number;
}

export interface Collected {
  handIn: HandIn;
  origin: Origin;
  /** When the teacher chose it over the same student's others. */
  chosenAt?: number;
}

export interface Work {
  student: string;
  /** The page that was open. */
  page: number;
  /** By the index of the page. */
  answers: Readonly<Record<number, Answer | undefined>>;
}

/** Newest first. */
export function givenIn(store: Store): Given[] {
  const revive = ({ homework, savedAt }: Record<string, unknown>): Given => ({
    homework: reviveHomework(homework),
    savedAt: Number(savedAt) || 0,
  });
  return store
    .keysUnder("homework/")
    .flatMap((key) => store.read(key, revive) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const keepGiven = (store: Store, given: Given): boolean => store.write(`homework/${given.homework.id}`, given);

export const dropGiven = (store: Store, { id }: Homework): void => store.remove(`homework/${id}`);

/** The same for a file and its code. */
export const keyOfHandIn = (handIn: HandIn): string =>
  `hand-in/${handIn.homework}/${digestName(JSON.stringify(handIn))}`;

export function collectedIn(store: Store, { id }: Homework): Collected[] {
  const revive = ({ handIn, origin, chosenAt }: Record<string, unknown>): Collected | undefined => {
    const [read, { file, line }] = [reviveHandIn(handIn), Object(origin) as Record<string, unknown>];
    if (!("handIn" in read)) return undefined;
    return {
      handIn: read.handIn,
      origin: { file: typeof file === "string" ? file : undefined, line: Number(line) || undefined },
      chosenAt: Number(chosenAt) || undefined,
    };
  };
  return store.keysUnder(`hand-in/${id}/`).flatMap((key) => store.read(key, revive) ?? []);
}

const workKey = ({ id }: Homework, student: string): string => `work/${id}/${studentKey(student)}`;

function reviveWork({ student, page, answers }: Record<string, unknown>): Work | undefined {
  if (typeof student !== "string" || !Number.isInteger(page)) return undefined;
  const read = Object.entries(Object(answers)).map(([at, answer]) => [at, readAnswer(answer)]);
  return { student, page: Number(page), answers: Object.fromEntries(read) };
}

export const workOf = (store: Store, homework: Homework, student: string): Work | undefined =>
  store.read(workKey(homework, student), reviveWork);

export const studentsAt = (store: Store, { id }: Homework): string[] =>
  store.keysUnder(`work/${id}/`).flatMap((key) => store.read(key, reviveWork)?.student ?? []);

export function keepWork(store: Store, homework: Homework, work: Work): boolean {
  const key = workKey(homework, work.student);
  return !store.isFromNewerRelease(key) && store.write(key, { ...work, savedAt: Date.now() });
}

export const dropWork = (store: Store, homework: Homework, student: string): void =>
  store.remove(workKey(homework, student));

/** Who is working in this tab. A reload goes on as them, and another tab asks again. */
export function seatedAt({ id }: Homework): string | undefined {
  const student = readInTab(`student/${id}`);
  return typeof student === "string" ? student : undefined;
}

export const seat = ({ id }: Homework, student: string | undefined): void => keepInTab(`student/${id}`, student);

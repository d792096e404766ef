// What this browser keeps: homework that was set, hand-ins that came back, and students' work. See `docs/formats.md`.
import type { Store } from "../../model/storage/store.ts";
import { keepInTab, readInTab } from "../../model/storage/tab.ts";
import { type Answer, readAnswer } from "../../model/task.ts";
import { digestName } from "./digest.ts";
import { type Damage, type Damaged, type HandIn, type Origin, PLAIN_DAMAGE, reviveHandIn } from "./hand-in.ts";
import { type Homework, reviveHomework } from "./homework.ts";
import { studentKey } from "./student.ts";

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
export function givenIn(store: Store): Homework[] {
  const revive = ({ homework, savedAt }: Record<string, unknown>) => ({
    homework: reviveHomework(homework),
    savedAt: Number(savedAt) || 0,
  });
  return store
    .keysUnder("homework/")
    .flatMap((key) => store.read(key, revive) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ homework }) => homework);
}

export function keepGiven(store: Store, homework: Homework): boolean {
  // One drop may bring several within a millisecond, and their order must outlast a reload.
  const times = store.keysUnder("homework/").map((key) => store.read(key, ({ savedAt }) => Number(savedAt)) || 0);
  const savedAt = Math.max(Date.now(), ...times.map((time) => time + 1));
  return store.write(`homework/${homework.id}`, { homework, savedAt });
}

export const dropGiven = (store: Store, { id }: Homework): void => store.remove(`homework/${id}`);

/** The same for a file and its code. */
export const keyOfHandIn = (handIn: HandIn): string =>
  `hand-in/${handIn.homework}/${digestName(JSON.stringify(handIn))}`;

const textOr = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

function reviveOrigin(origin: unknown): Origin {
  const { file, line, sender } = Object(origin) as Record<string, unknown>;
  return { file: textOr(file), line: Number(line) || undefined, sender: textOr(sender) };
}

export function collectedIn(store: Store, { id }: Homework): Collected[] {
  const revive = ({ handIn, origin, chosenAt }: Record<string, unknown>): Collected | undefined => {
    const read = reviveHandIn(handIn);
    if (!("handIn" in read)) return undefined;
    return { handIn: read.handIn, origin: reviveOrigin(origin), chosenAt: Number(chosenAt) || undefined };
  };
  return store.keysUnder(`hand-in/${id}/`).flatMap((key) => store.read(key, revive) ?? []);
}

export const keepCollected = (
  store: Store,
  key: string,
  { handIn, origin: { file, line }, chosenAt }: Collected,
): boolean => store.write(key, { handIn, origin: { file, line }, chosenAt });

function reviveDamage(damage: unknown): Damage | undefined {
  const { code, version, name, page } = Object(damage) as Record<string, unknown>;
  if (code === "too-new") return { code, version: Number(version) };
  if (code === "field") return { code, name: String(name), page: typeof page === "number" ? page : undefined };
  const plain = PLAIN_DAMAGE.find((each) => each === code);
  return plain && { code: plain };
}

export function damagedIn(store: Store, homework: Homework): Damaged[] {
  const revive = ({ id, origin, damage: written, student }: Record<string, unknown>): Damaged | undefined => {
    const damage = reviveDamage(written);
    return damage && { id: String(id), origin: reviveOrigin(origin), damage, student: textOr(student) };
  };
  return store.keysUnder(`damaged/${homework.id}/`).flatMap((key) => store.read(key, revive) ?? []);
}

/** Any other file that lay in the folder is no student's, and is not worth remembering. */
export function keepDamaged(store: Store, { id }: Homework, damaged: Damaged): void {
  if (damaged.damage.code !== "not-a-hand-in") store.write(`damaged/${id}/${damaged.id}`, damaged);
}

export const dropDamaged = (store: Store, { id }: Homework, damaged: Damaged): void =>
  store.remove(`damaged/${id}/${damaged.id}`);

export function dropHandIns(store: Store, { id }: Homework): void {
  for (const key of [...store.keysUnder(`hand-in/${id}/`), ...store.keysUnder(`damaged/${id}/`)]) store.remove(key);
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

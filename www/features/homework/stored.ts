// What this browser keeps: homework that was set, hand-ins that came back, and students' work. See `docs/formats.md`.
import type { Collected, Damaged, Homework } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import type { FullWasm } from "../../engine/modules.ts";
import type { Store } from "../../model/storage/store.ts";
import { keepInTab, readInTab } from "../../model/storage/tab.ts";
import { reviveWork, type Work } from "../../model/storage/work.ts";
import { answersNow, firstPageOf } from "./homework.ts";
import { studentKey } from "./student.ts";

type Revive<T> = (wasm: FullWasm, record: Record<string, unknown>) => T | undefined;

const recordAt = <T>({ callFull }: Engine, store: Store, key: string, revive: Revive<T>): T | undefined =>
  store.read(key, (record) => callFull((wasm) => revive(wasm, record)));

const recordsUnder = <T>(engine: Engine, store: Store, folder: string, revive: Revive<T>): T[] =>
  store.keysUnder(folder).flatMap((key) => recordAt(engine, store, key, revive) ?? []);

/** Newest first. */
export function givenIn(engine: Engine, store: Store): Homework[] {
  const given = recordsUnder(engine, store, "homework/", (wasm, { homework: written = null, savedAt }) => {
    const homework = wasm.reviveHomework(JSON.stringify(written));
    return homework && { homework, savedAt: Number(savedAt) || 0 };
  });
  return given.sort((a, b) => b.savedAt - a.savedAt).map(({ homework }) => homework);
}

export function keepGiven(store: Store, homework: Homework): boolean {
  // One drop may bring several within a millisecond, and their order must outlast a reload.
  const times = store.keysUnder("homework/").map((key) => store.read(key, ({ savedAt }) => Number(savedAt)) || 0);
  const savedAt = Math.max(Date.now(), ...times.map((time) => time + 1));
  return store.write(`homework/${homework.id}`, { homework, savedAt });
}

export const isGiven = (store: Store | undefined, { id }: Homework): boolean => store?.has(`homework/${id}`) ?? false;

export const dropGiven = (store: Store, { id }: Homework): void => store.remove(`homework/${id}`);

export const collectedIn = (engine: Engine, store: Store, { id }: Homework): Collected[] =>
  recordsUnder(engine, store, `hand-in/${id}/`, (wasm, record) => wasm.reviveCollected(JSON.stringify(record)));

export const countCollected = (store: Store | undefined, { id }: Homework): number =>
  store?.keysUnder(`hand-in/${id}/`).length ?? 0;

export const keepCollected = (store: Store, { key, handIn, origin: { file, line }, chosenAt }: Collected): boolean =>
  store.write(key, { handIn, origin: { file, line }, chosenAt });

export const damagedIn = (engine: Engine, store: Store, { id }: Homework): Damaged[] =>
  recordsUnder(engine, store, `damaged/${id}/`, (wasm, record) => wasm.reviveDamaged(JSON.stringify(record)));

/** Any other file that lay in the folder is no student's, and is not worth remembering. */
export const keepDamaged = (store: Store, { id }: Homework, damaged: Damaged): boolean =>
  damaged.damage.code !== "not-a-hand-in" && store.write(`damaged/${id}/${damaged.id}`, damaged);

export const dropDamaged = (store: Store, { id }: Homework, damaged: Damaged): void =>
  store.remove(`damaged/${id}/${damaged.id}`);

export function dropHandIns(store: Store, { id }: Homework): void {
  for (const key of [...store.keysUnder(`hand-in/${id}/`), ...store.keysUnder(`damaged/${id}/`)]) store.remove(key);
}

export const watchMarking = (store: Store, changed: () => void): (() => void) =>
  store.watch(["homework/", "hand-in/", "damaged/"], changed);

const workKey = (engine: Engine, { id }: Homework, student: string): string =>
  `work/${id}/${studentKey(engine, student)}`;

export function workOf(engine: Engine, store: Store, homework: Homework, student: string): Work | undefined {
  const work = recordAt(engine, store, workKey(engine, homework, student), reviveWork);
  const given = Object.entries(work?.answers ?? {}).map(([page, answer]) => ({ page: Number(page), answer }));
  return work && { ...work, answers: answersNow(homework, given) };
}

export const studentsAt = (engine: Engine, store: Store, { id }: Homework): string[] =>
  recordsUnder(engine, store, `work/${id}/`, reviveWork).map(({ student }) => student);

export function keepWork(engine: Engine, store: Store, homework: Homework, work: Work): boolean {
  const key = workKey(engine, homework, work.student);
  const given = Object.entries(work.answers).map(([page, answer]) => [firstPageOf(homework, Number(page)), answer]);
  const record = { ...work, answers: Object.fromEntries(given), savedAt: Date.now() };
  return !store.isFromNewerRelease(key) && store.write(key, record);
}

export const dropWork = (engine: Engine, store: Store, homework: Homework, student: string): void =>
  store.remove(workKey(engine, homework, student));

/** Who is working in this tab. A reload goes on as them, and another tab asks again. */
export function seatedAt({ id }: Homework): string | undefined {
  const student = readInTab(`student/${id}`);
  return typeof student === "string" ? student : undefined;
}

export const seat = ({ id }: Homework, student: string | undefined): void => keepInTab(`student/${id}`, student);

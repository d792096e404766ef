// How far someone has come in one of our lessons, or their code in a teacher's. `docs/formats.md` specifies the record.
import type { Language } from "../../../js/runtimes/runtime.ts";
import { isDate } from "./entries.ts";
import { asLanguage } from "./programs.ts";
import type { Store } from "./store.ts";

export interface Progress {
  page: number;
  /** The pages whose tasks are done. */
  done: readonly number[];
  /** By page, or in a teacher's lesson by task. */
  programs: Readonly<Record<string, { language: Language; source: string }>>;
  savedAt: number;
}

export const PROGRESS = "progress/";

const isPage = (page: unknown): page is number => Number.isInteger(page) && Number(page) >= 0;

export function reviveProgress({ page, done, programs, savedAt }: Record<string, unknown>): Progress | undefined {
  if (!isPage(page) || !Array.isArray(done) || !isDate(savedAt)) return undefined;
  const sound = Object.entries<Record<string, unknown> | null>(Object(programs)).flatMap(([at, program]) => {
    const [language, source] = [asLanguage(program?.language), program?.source];
    return language && typeof source === "string" ? [[at, { language, source }] as const] : [];
  });
  return { page, done: done.filter(isPage), programs: Object.fromEntries(sound), savedAt };
}

export const progressIn = (store: Store | undefined, id: string): Progress =>
  store?.read(PROGRESS + id, reviveProgress) ?? { page: 0, done: [], programs: {}, savedAt: 0 };

/** The change goes over whatever another tab has stored. */
export function noteProgress(store: Store | undefined, id: string, change: (now: Progress) => Partial<Progress>): void {
  const now = progressIn(store, id);
  if (!store?.isFromNewerRelease(PROGRESS + id))
    store?.write(PROGRESS + id, { ...now, ...change(now), savedAt: Date.now() });
}

// The user's own programs. `docs/formats.md` specifies the record.
import type { Kind } from "../../../js/lib/wasm/stepladder.js";
import { LANGUAGES, type Language } from "../../../js/runtimes/runtime.ts";
import { crowdOut, isDate, newestFirst, newKey, type Saved } from "./entries.ts";
import type { Store } from "./store.ts";

const FOLDER = "program/";

export interface Program {
  kind: Kind;
  language: Language;
  source: string;
}

export interface SavedProgram extends Program, Pick<Saved, "imported"> {
  key: string;
  /** The texts of puzzles that it has got wrong, newest first. */
  failed: string[];
  savedAt: number;
}

export const asLanguage = (name: unknown): Language | undefined => LANGUAGES.find((known) => known === name);

export function reviveProgram(record: Record<string, unknown>): Omit<SavedProgram, "key"> | undefined {
  const [{ kind, source, failed, savedAt, imported }, language] = [record, asLanguage(record.language)];
  if (!language || typeof kind !== "string" || typeof source !== "string" || !isDate(savedAt)) return undefined;
  const texts = Array.isArray(failed) ? failed.filter((text) => typeof text === "string") : [];
  return { kind: kind as Kind, language, source, failed: texts, savedAt, ...(imported === true && { imported }) };
}

const read = (store: Store, key: string): Omit<SavedProgram, "key"> | undefined => store.read(key, reviveProgram);

export const programsIn = (store: Store): SavedProgram[] => newestFirst(store, FOLDER, (key) => read(store, key));

export const unreadablePrograms = (store: Store): string[] =>
  store.keysUnder(FOLDER).filter((key) => !read(store, key));

/** Writes over `last`, unless another tab has changed that since. Gives the record as it now stands. */
export function saveProgram(
  store: Store,
  program: Program,
  failed: string[],
  last?: SavedProgram,
): SavedProgram | undefined {
  const own = last && read(store, last.key)?.source === last.source ? last : undefined;
  const known = own ?? programsIn(store).find(({ source }) => source === program.source);
  const { kind, language, source } = program;
  const [key, record] = [known?.key ?? newKey(FOLDER), { kind, language, source, failed, savedAt: Date.now() }];
  if (!store.write(key, record)) return last;
  if (!known) crowdOut(store, programsIn(store));
  return { key, ...record };
}

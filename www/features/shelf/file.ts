// The file that carries all that a person has made between browsers. `docs/formats.md` specifies it.
import type { Engine } from "../../engine/engine.ts";
import { lessonFile } from "../../model/lesson.ts";
import { fromLink } from "../../model/link.ts";
import { isDate, newKey, reviveSaved } from "../../model/storage/entries.ts";
import { PROGRESS, reviveProgress } from "../../model/storage/lesson-progress.ts";
import { reviveSavedLesson } from "../../model/storage/lessons.ts";
import { reviveProgram } from "../../model/storage/programs.ts";
import { askToPersist, type Store, VERSION } from "../../model/storage/store.ts";
import { reviveWork } from "../../model/storage/work.ts";

const FORMAT = "stepladder-shelf";

type Fields = Record<string, unknown>;

/** A sound record, with the key that it must have, or else with what tells it from the others in its folder. */
type Sound = { record: object } & ({ key: string } | { identity: string });

interface Section {
  folder: string;
  /** The file's name for the part of the key that follows the folder, where the record lacks it. */
  owner?: string;
  /** Its newest record opens by itself, and its oldest make way for new ones. */
  isRecent?: true;
  /** It may throw for a damaged one. */
  read(engine: Engine, fields: Fields): Sound | undefined;
  /** The record that is here with what the file adds to it, if that is anything. */
  merge?(here: Fields, brought: Fields): object | undefined;
  /** Whether the file says otherwise about something that is here. */
  differs?(here: Fields, brought: Fields): boolean;
}

const isId = (id: unknown): id is string => typeof id === "string" && /^[\w-]{1,64}$/.test(id);

const views = (folder: string): Section => ({
  folder,
  read(engine, fields) {
    const record = reviveSaved(fields);
    return record && fromLink(engine, record.link) && { record, identity: JSON.stringify([record.name, record.link]) };
  },
});

const SECTIONS = {
  lessons: {
    folder: "lesson/",
    read(engine, fields) {
      const record = reviveSavedLesson(engine.callFull, fields);
      return record && { record, identity: lessonFile(engine, record.lesson) };
    },
  },
  homework: {
    folder: "homework/",
    read({ callFull }, { homework: written = null, savedAt }) {
      const homework = callFull((wasm) => wasm.reviveHomework(JSON.stringify(written)));
      return homework && isDate(savedAt)
        ? { record: { homework, savedAt }, key: `homework/${homework.id}` }
        : undefined;
    },
  },
  handIns: {
    folder: "hand-in/",
    read({ callFull }, fields) {
      const { key, ...record } = callFull((wasm) => wasm.reviveCollected(JSON.stringify(fields))) ?? {};
      return key ? { record, key } : undefined;
    },
    merge: (here, { chosenAt }) => (Number(chosenAt) > Number(here.chosenAt ?? 0) ? { ...here, chosenAt } : undefined),
  },
  damaged: {
    folder: "damaged/",
    owner: "homework",
    read({ callFull }, fields) {
      const record = callFull((wasm) => wasm.reviveDamaged(JSON.stringify(fields)));
      return record && isId(fields.homework) ? { record, key: `damaged/${fields.homework}/${record.id}` } : undefined;
    },
  },
  work: {
    folder: "work/",
    owner: "homework",
    read(engine, fields) {
      const [work, { homework, savedAt }] = [engine.callFull((wasm) => reviveWork(wasm, fields)), fields];
      if (!work || !isId(homework) || !isDate(savedAt)) return undefined;
      const student = engine.callFull((wasm) => wasm.studentKey(work.student));
      return { record: { ...work, savedAt }, key: `work/${homework}/${student}` };
    },
    merge(here, brought) {
      const given = Object(here.answers);
      const more = Object.entries(Object(brought.answers)).filter(([page, answer]) => answer && !given[page]);
      return more.length > 0 ? { ...here, answers: { ...given, ...Object.fromEntries(more) } } : undefined;
    },
    differs: (here, brought) =>
      Object.entries(Object(brought.answers)).some(([page, answer]) => {
        const own = Object(here.answers)[page];
        return own && answer && JSON.stringify(own) !== JSON.stringify(answer);
      }),
  },
  programs: {
    folder: "program/",
    isRecent: true,
    read(_, fields) {
      const record = reviveProgram(fields);
      return record && { record, identity: JSON.stringify([record.kind, record.language, record.source]) };
    },
  },
  puzzles: views("shelf/"),
  drawings: { ...views("draft/"), isRecent: true },
  sketches: { ...views("sketch/"), isRecent: true },
  finished: {
    folder: "finished/",
    owner: "lesson",
    read: (_, { lesson, savedAt }) =>
      isId(lesson) && isDate(savedAt) ? { record: { savedAt }, key: `finished/${lesson}` } : undefined,
  },
  progress: {
    folder: PROGRESS,
    owner: "lesson",
    read(_, fields) {
      const record = reviveProgress(fields);
      return record && isId(fields.lesson) ? { record, key: PROGRESS + fields.lesson } : undefined;
    },
    merge(here, brought) {
      const [own, other] = [reviveProgress(here), reviveProgress(brought)];
      const both = own &&
        other && {
          ...own,
          done: [...new Set([...own.done, ...other.done])],
          programs: { ...other.programs, ...own.programs },
        };
      return JSON.stringify(both) === JSON.stringify(own) ? undefined : both;
    },
  },
} satisfies Record<string, Section>;

export type SectionName = keyof typeof SECTIONS;
const sections = Object.entries(SECTIONS) as [SectionName, Section][];

/** Newest first. */
function recordsOf(store: Store, { folder, owner }: Section): Fields[] {
  const entryAt = (key: string): Fields | undefined =>
    store.read<Fields>(key, ({ version: _, imported: _imported, ...fields }) =>
      owner ? { [owner]: key.split("/")[1], ...fields } : fields,
    );
  return store
    .keysUnder(folder)
    .map(entryAt)
    .filter((entry) => entry !== undefined)
    .sort((a, b) => Number(b.savedAt ?? 0) - Number(a.savedAt ?? 0));
}

/** The records go out as they stand, so this needs no engine. */
export function shelfFile(store: Store, only?: readonly SectionName[]): string {
  const lists = sections
    .filter(([name]) => only?.includes(name) ?? true)
    .map(([name, section]) => [name, recordsOf(store, section)] as const);
  const held = Object.fromEntries(lists.filter(([, records]) => records.length > 0));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, puzzles: [], ...held }, null, 2)}\n`;
}

export const holdsAnswers = (store: Store): boolean =>
  [SECTIONS.handIns, SECTIONS.work].some(({ folder }) => store.keysUnder(folder).length > 0);

export type Tally = Record<"added" | "known" | "other" | "damaged" | "unsaved", number>;
export type Imported = "too-new" | "not-a-shelf" | [SectionName, Tally][];

function addNew(engine: Engine, store: Store, section: Section, brought: unknown[]): Tally {
  const read = (fields: unknown): Sound | undefined => {
    try {
      return section.read(engine, Object(fields));
    } catch {
      return undefined;
    }
  };
  const here = (brought.length > 0 ? recordsOf(store, section) : []).map(read);
  const present = new Set(here.map((each) => each && "identity" in each && each.identity));
  const tally = { added: 0, known: 0, other: 0, damaged: 0, unsaved: 0 };
  const add = (sound: Sound | undefined): keyof Tally => {
    if (!sound) return "damaged";
    const write = (key: string, record: object): keyof Tally => (store.write(key, record) ? "added" : "unsaved");
    if ("identity" in sound) {
      if (present.has(sound.identity)) return "known";
      present.add(sound.identity);
      return write(newKey(section.folder), { ...sound.record, imported: section.isRecent });
    }
    if (!store.has(sound.key)) return write(sound.key, sound.record);
    const [kept, inFile] = [store.read<Fields>(sound.key, (fields) => fields), { ...sound.record }];
    if (kept && section.differs?.(kept, inFile)) tally.other++;
    const merged = kept && section.merge?.(kept, inFile);
    return merged ? write(sound.key, merged) : "known";
  };
  for (const fields of brought) tally[add(read(fields))]++;
  return tally;
}

/** Adds a file's entries to this browser's, and replaces nothing. It needs the full module. */
export function importShelf(engine: Engine, store: Store, text: string): Imported {
  let file: Fields;
  try {
    file = Object(JSON.parse(text));
  } catch {
    return "not-a-shelf";
  }
  if (file.format === FORMAT && typeof file.version === "number" && file.version > VERSION) return "too-new";
  if (file.format !== FORMAT || file.version !== VERSION || !Array.isArray(file.puzzles)) return "not-a-shelf";
  askToPersist();
  return sections.map(([name, section]) => [name, addNew(engine, store, section, [file[name] ?? []].flat())]);
}

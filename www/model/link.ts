// A view as a URL fragment. Rust packs the document and the position; `docs/formats.md` specifies the rest.
import { RUN_NAMES, readRuns, under } from "../../js/lib/link-fields.ts";
import type { Engine } from "../engine/engine.ts";
import { makeDoc } from "./doc.ts";
import type { Position } from "./position.ts";
import { isLanguage, type Setting, VISITS, type View } from "./view.ts";

type Field = [key: string, value: string | undefined];

const prefixed = (prefix: string, record: object): Field[] =>
  Object.entries(record).map(([key, value]) => [`${prefix}.${key}`, value]);

function writeSetting({ runs = [], activity, lesson, visit, tab, language, overlay, hideAnswer }: Setting): string {
  const fields: Field[] = [
    ["visit", visit],
    ["lesson", lesson?.id],
    ["page", lesson && String(lesson.page)],
    ["lesson.source", lesson?.source],
    ["activity", activity?.name],
    ...(activity ? prefixed(activity.name, activity.state) : []),
    ["boards", runs.length > 0 ? String(runs.length) : undefined],
    ...runs.flatMap(({ options, mistake, program }, at) =>
      prefixed(RUN_NAMES[at] ?? "", { ...options, mistake, program: program ? "own" : undefined }),
    ),
    ["tab", tab],
    ["language", language],
    ["overlay", overlay],
    ["answer", hideAnswer ? "hidden" : undefined],
  ];
  return fields.flatMap(([key, value]) => (value === undefined ? [] : `${key}=${value}`)).join("&");
}

/** What it does not know, it leaves out: the puzzle and the step still open. */
function readSetting(written: string): Setting {
  const fields = new URLSearchParams(written);
  const { visit, lesson, page, activity, tab, language, overlay, answer } = Object.fromEntries(fields);
  const source = fields.get("lesson.source");
  const runs = readRuns(fields);
  return {
    // A lesson and other runs are always visits, and so always have a way out.
    visit: VISITS.find((known) => known === visit) ?? (lesson ? "lesson" : runs.length > 0 ? "activity" : undefined),
    lesson: lesson
      ? { id: lesson, page: /^\d{1,4}$/.test(page ?? "") ? Number(page) : 0, ...(source && { source }) }
      : undefined,
    activity: activity ? { name: activity, state: under(activity, fields) } : undefined,
    runs: runs.length > 0 ? runs : undefined,
    tab,
    language: isLanguage(language) ? language : undefined,
    overlay: overlay === "answer" && answer !== "hidden" ? overlay : undefined,
    hideAnswer: answer === "hidden" || undefined,
  };
}

/** The fragment, with no `#`. */
export function toLink(engine: Engine, { doc: { kind, puzzle, options }, position, ...setting }: View): string {
  return engine.call((wasm) => wasm.encodeLink(kind, puzzle, options, position, writeSetting(setting)));
}

/** The same link at another position, without packing the puzzle again. */
export function atPosition(link: string, position: Position): string {
  return link.replace(/^((?:[^/]*\/){3})[^/]*/, (_, before) => before + position);
}

export function fromLink(engine: Engine, fragment: string): View {
  const { kind, puzzle, options, position, setting: written = "" } = engine.call((wasm) => wasm.decodeLink(fragment));
  const setting = readSetting(written);
  // A run that cannot be made is refused here, before anything is put aside for it.
  for (const run of setting.runs ?? []) makeDoc(engine, kind, puzzle, { ...options, ...run.options });
  return { ...setting, doc: { kind, puzzle, options }, position };
}

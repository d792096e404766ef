import type { RunSpec } from "../../js/lib/link-fields.ts";
import type { Language } from "../../js/lib/wasm/stepladder.js";
import type { Doc } from "./doc.ts";
import type { Position } from "./position.ts";

export type { RunSpec };

/** Why the user's drawing has been put aside. */
export const VISITS = ["example", "lesson", "activity"] as const;
export type Visit = (typeof VISITS)[number];

/** What an activity needs to come back as it was. Keys and values are letters, digits, `_`, `-` and `.`. */
export type ActivityState = Readonly<Record<string, string | undefined>>;

/** How a document is being looked at. Whatever is absent is as a new visitor finds it. */
export interface Setting {
  /** One or two boards. */
  runs?: readonly RunSpec[];
  activity?: { name: string; state: ActivityState };
  /** `page` counts from 0. A lesson that is not one of ours travels with the view, packed, as `source`. */
  lesson?: { id: string; page: number; source?: string };
  visit?: Visit;
  tab?: string;
  language?: Language;
  /** The solution stands on the board in place of the step. */
  overlay?: "answer";
  hideAnswer?: boolean;
}

/** All that a person is looking at. A link, a shelf entry and the browser's history each hold one. */
export interface View extends Setting {
  doc: Doc;
  position: Position;
}

export const LANGUAGES: Record<Language, { name: string; extension: string }> = {
  python: { name: "Python", extension: "py" },
  cpp: { name: "C++", extension: "cpp" },
  java: { name: "Java", extension: "java" },
};

export const isLanguage = (name: unknown): name is Language => Object.hasOwn(LANGUAGES, String(name));

/** The part of a setting that follows the user from one puzzle to the next. */
export function habits({ tab, language, hideAnswer }: Setting): Setting {
  return { tab, language, hideAnswer };
}
